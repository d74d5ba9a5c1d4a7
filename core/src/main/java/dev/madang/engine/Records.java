package dev.madang.engine;

import dev.madang.state.codec.StateReader;
import dev.madang.state.codec.StateWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What can be done to a record or view by its schema alone. An array may be longer than the record that it holds. */
public final class Records {
    /** The record of an actor that does not exist. */
    public static final int[] NONE = {};

    /** The words before a part's fields: its class's hash and its key. */
    public static final int PART_PREFIX = 2;

    public static final int FIRST_PART = 3;

    // An actor's own part starts with these fields, which every viewer sees.
    private static final int BIRTH = FIRST_PART + PART_PREFIX;
    private static final int OWNER = BIRTH + 2;
    private static final int PARENT = OWNER + 2;
    private static final int TELEPORTS = PARENT + 2;

    private Records() {}

    public static int length(int[] record) {
        return record.length == 0 ? 0 : record[0];
    }

    public static boolean exists(int[] record) {
        return length(record) != 0;
    }

    public static long id(int[] record) {
        return StateReader.longAt(record, 1);
    }

    public static int classHash(int[] record) {
        return record[FIRST_PART];
    }

    public static long birthTick(int[] record) {
        return StateReader.longAt(record, BIRTH);
    }

    /** Returns the id of the player who owns the actor, or 0. */
    public static long owner(int[] record) {
        return StateReader.longAt(record, OWNER);
    }

    /** Tells whether an actor went from one record to the other with no teleport and no change of parent. */
    public static boolean isContinuous(int[] from, int[] to) {
        return exists(from)
                && classHash(from) == classHash(to)
                && Arrays.equals(from, PARENT, TELEPORTS + 1, to, PARENT, TELEPORTS + 1);
    }

    public static int[] copy(int[] record) {
        return Arrays.copyOf(record, length(record));
    }

    public static boolean same(int[] a, int[] b) {
        return Arrays.equals(a, 0, length(a), b, 0, length(b));
    }

    /** Starts a record; {@link #finish} ends it. */
    public static void begin(StateWriter out, long id) {
        out.seek(1);
        out.writeLong(id);
    }

    public static void beginPart(StateWriter out, StateClass type, int key) {
        out.writeInt(type.hash());
        out.writeInt(key);
    }

    /** Writes the length, and leaves the writer at the record's end. */
    public static void finish(StateWriter out) {
        int length = out.position();
        out.seek(0);
        out.writeInt(length);
        out.seek(length);
    }

    public static long hash(int[] record) {
        long hash = 0;
        for (int i = 0; i < length(record); i++) {
            hash = Mixing.mix(hash + record[i]);
        }
        return hash;
    }

    /** Returns what a viewer sees of a whole record. */
    public static int[] view(Catalog catalog, int[] record, Viewer viewer) {
        StateWriter out = new StateWriter();
        begin(out, id(record));
        for (RecordCursor cursor = new RecordCursor(catalog, record, Viewer.SERVER); cursor.nextPart(); ) {
            if (viewer.sees(cursor.type())) {
                beginPart(out, cursor.type(), cursor.key());
                while (cursor.nextField()) {
                    if (viewer.sees(cursor.field())) {
                        out.writeWords(record, cursor.start(), cursor.end());
                    }
                }
            }
        }
        finish(out);
        return out.toArray();
    }

    /**
     * Completes a view. Fields that never leave the server keep their values in {@code record}; those that are for
     * another audience go back to their defaults, so that a former owner keeps nothing stale.
     */
    public static int[] complete(Catalog catalog, int[] view, Viewer viewer, int[] record) {
        StateWriter out = new StateWriter();
        begin(out, id(view));
        for (RecordCursor seen = new RecordCursor(catalog, view, viewer); seen.nextPart(); ) {
            beginPart(out, seen.type(), seen.key());
            RecordCursor defaults = seen.samePartOrDefaults(NONE);
            for (RecordCursor kept = seen.samePartOrDefaults(record); kept.nextField() && defaults.nextField(); ) {
                RecordCursor hidden = kept.field().audience() == null ? kept : defaults;
                RecordCursor source = viewer.sees(kept.field()) && seen.nextField() ? seen : hidden;
                out.writeWords(source.words(), source.start(), source.end());
            }
        }
        finish(out);
        return out.toArray();
    }

    /** Names an actor as its {@code toString} does. */
    public static String describe(Catalog catalog, int[] record) {
        return ActorIds.describe(catalog.byHash(classHash(record)).simpleName(), id(record));
    }

    /** Names the first field in which two records of one actor differ, with both values; null if there is none. */
    public static @Nullable String difference(Catalog catalog, int[] expected, int[] actual, Viewer viewer) {
        if (same(expected, actual)) {
            return null;
        }
        if (!exists(expected) || !exists(actual)) {
            return exists(actual)
                    ? describe(catalog, actual) + " should not exist"
                    : describe(catalog, expected) + " is missing";
        }
        String actor = describe(catalog, expected);
        for (RecordCursor left = new RecordCursor(catalog, expected, viewer); left.nextPart(); ) {
            String part = left.key() == 0 ? actor : actor + "/" + left.type().simpleName();
            RecordCursor right = left.samePartIn(actual, viewer);
            if (right == null) {
                return part + " is missing";
            }
            while (left.nextField() && right.nextField()) {
                if (!left.sameValueAs(right)) {
                    return part + "." + left.field().name() + " is " + valueAt(right) + ", not " + valueAt(left);
                }
            }
        }
        return actor + " has a component too many";
    }

    private static String valueAt(RecordCursor cursor) {
        Object value = cursor.field().codec().read(new StateReader(cursor.words(), cursor.start()));
        String text = Arrays.deepToString(new Object[] {value});
        return text.substring(1, text.length() - 1);
    }
}
