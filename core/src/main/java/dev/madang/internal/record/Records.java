package dev.madang.internal.record;

import dev.madang.internal.codec.Packing;
import dev.madang.internal.codec.StateReader;
import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.codec.ValueCodecs;
import dev.madang.internal.math.Hashing;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.rope.LargeValues;
import dev.madang.internal.rope.Rope;
import dev.madang.internal.rope.RopeStore;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.state.StateGrid;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What can be done to a record or projection by its schema alone. An array may be longer than the record that it holds. */
public final class Records {
    /** The record of an actor that does not exist. */
    public static final int[] NONE = {};

    /** The words before a part's fields: its class's hash and its key. */
    public static final int PART_PREFIX = 2;

    public static final int FIRST_PART = 3;

    /**
     * The most ancestors that an actor can have. It also ends each walk along parents, since a client may see two halves
     * of a reparenting as a loop for a moment.
     */
    public static final int MAX_ANCESTORS = 256;

    // An actor's own part starts with these fields, which every recipient sees.
    private static final int BIRTH = FIRST_PART + PART_PREFIX;
    private static final int OWNER = BIRTH + 2;
    private static final int PARENT = OWNER + 2;
    private static final int TELEPORTS = PARENT + 2;

    /** Three floats, and then the rotation's four. */
    public static final int POSITION = TELEPORTS + 1;

    public static final int ROTATION = POSITION + 3;
    public static final int POSE_END = ROTATION + 4;
    public static final int SCALE_END = POSE_END + 3;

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

    /** Returns the id of the actor's parent, or 0. */
    public static long parent(int[] record) {
        return StateReader.longAt(record, PARENT);
    }

    /** Returns the position, which for a child is in its parent's space. */
    public static Vec3 position(int[] record) {
        return new Vec3(
                Float.intBitsToFloat(record[POSITION]),
                Float.intBitsToFloat(record[POSITION + 1]),
                Float.intBitsToFloat(record[POSITION + 2]));
    }

    public static Quat quatAt(int[] record, int at) {
        return new Quat(
                Float.intBitsToFloat(record[at]),
                Float.intBitsToFloat(record[at + 1]),
                Float.intBitsToFloat(record[at + 2]),
                Float.intBitsToFloat(record[at + 3]));
    }

    /** Tells whether two records with one id are of one actor. After a restore, an id can be given out again. */
    public static boolean isSameActor(int[] a, int[] b) {
        return exists(a) && exists(b) && classHash(a) == classHash(b) && birthTick(a) == birthTick(b);
    }

    public static boolean hasPart(Catalog catalog, int[] record, StateClass type) {
        for (RecordCursor parts = new RecordCursor(catalog, record, Recipient.SERVER); parts.nextPart(); ) {
            if (parts.type() == type) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether an actor went from one record to the other with no teleport and no change of parent. */
    public static boolean isContinuous(int[] from, int[] to) {
        return isSameActor(from, to) && Arrays.equals(from, PARENT, TELEPORTS + 1, to, PARENT, TELEPORTS + 1);
    }

    /** Tells whether two records or projections have the same parent and transform. */
    public static boolean sameTransform(int[] a, int[] b) {
        return Arrays.equals(a, PARENT, SCALE_END, b, PARENT, SCALE_END);
    }

    /** Gives a record or projection the parent and the transform of another. */
    public static void copyTransform(int[] from, int[] to) {
        System.arraycopy(from, PARENT, to, PARENT, SCALE_END - PARENT);
    }

    public static int[] copy(int[] record) {
        return Arrays.copyOf(record, length(record));
    }

    /** Copies into a spare array, if that is long enough. */
    public static int[] copy(int[] record, int[] spare) {
        if (spare.length < length(record)) {
            return copy(record);
        }
        System.arraycopy(record, 0, spare, 0, length(record));
        Arrays.fill(spare, length(record), spare.length, 0);
        return spare;
    }

    /** Compares the words alone, so equal values that are different ropes differ. {@link #difference} looks into those. */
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

    /** Returns a copy with no handles, which means the same in any world. */
    public static int[] flatten(Catalog catalog, int[] record, Recipient recipient) {
        return flatten(catalog, record, recipient, rope -> true);
    }

    /** Returns a copy with the chosen ropes written out in full. */
    public static int[] flatten(Catalog catalog, int[] record, Recipient recipient, Predicate<Rope> chosen) {
        if (catalog.ropes().isEmpty() || Arrays.stream(record).noneMatch(RopeStore::mayBeHandle)) {
            return copy(record);
        }
        StateWriter out = new StateWriter();
        begin(out, id(record));
        for (RecordCursor cursor = new RecordCursor(catalog, record, recipient); cursor.nextPart(); ) {
            beginPart(out, cursor.type(), cursor.key());
            while (cursor.nextField()) {
                LargeValues.flatten(catalog.ropes(), cursor.field().type(), record, cursor.start(), chosen, out);
            }
        }
        finish(out);
        return out.toArray();
    }

    /** The record must be flat. */
    public static long hash(int[] record) {
        long hash = 0;
        for (int i = 0; i < length(record); i++) {
            hash = Hashing.mix(hash + record[i]);
        }
        return hash;
    }

    /** Returns what a recipient sees of a whole record. */
    public static int[] project(Catalog catalog, int[] record, Recipient recipient) {
        StateWriter out = new StateWriter();
        begin(out, id(record));
        for (RecordCursor cursor = new RecordCursor(catalog, record, Recipient.SERVER); cursor.nextPart(); ) {
            if (recipient.sees(cursor.type())) {
                beginPart(out, cursor.type(), cursor.key());
                while (cursor.nextField()) {
                    if (recipient.sees(cursor.field())) {
                        out.writeWords(record, cursor.start(), cursor.end());
                        if (recipient.rounds() && cursor.field().packing().step() > 0) {
                            int start = out.position() - (cursor.end() - cursor.start());
                            Packing packing = cursor.field().packing();
                            packing.roundAll(cursor.field().type(), out.buffer(), start);
                            LargeValues.round(catalog.ropes(), cursor.field().type(), out.buffer(), start, packing);
                        }
                    }
                }
            }
        }
        finish(out);
        return out.toArray();
    }

    /**
     * Completes a projection. Fields that never leave the server keep their values in {@code record}; those that are for
     * another audience go back to their defaults, so that a former owner keeps nothing stale.
     */
    public static int[] complete(Catalog catalog, int[] projection, Recipient recipient, int[] record) {
        StateWriter out = new StateWriter();
        begin(out, id(projection));
        for (RecordCursor seen = new RecordCursor(catalog, projection, recipient); seen.nextPart(); ) {
            beginPart(out, seen.type(), seen.key());
            RecordCursor defaults = seen.samePartOrDefaults(NONE);
            for (RecordCursor kept = seen.samePartOrDefaults(record); kept.nextField() && defaults.nextField(); ) {
                RecordCursor hidden = kept.field().audience() == null ? kept : defaults;
                RecordCursor source = recipient.sees(kept.field()) && seen.nextField() ? seen : hidden;
                out.writeWords(source.words(), source.start(), source.end());
            }
        }
        finish(out);
        return out.toArray();
    }

    /** Makes the change from one record to another on a third, and leaves the third's other fields as they are. All are flat. */
    public static int[] patch(Catalog catalog, int[] current, int[] from, int[] to) {
        NavigableMap<Integer, int[]> parts = new TreeMap<>();
        for (RecordCursor now = new RecordCursor(catalog, current, Recipient.SERVER); now.nextPart(); ) {
            RecordCursor old = now.samePartIn(from, Recipient.SERVER);
            RecordCursor wanted = now.samePartIn(to, Recipient.SERVER);
            if (old == null || wanted != null) {
                parts.put(now.key(), patchedPart(now, old, wanted));
            }
        }
        for (RecordCursor wanted = new RecordCursor(catalog, to, Recipient.SERVER); wanted.nextPart(); ) {
            if (wanted.samePartIn(from, Recipient.SERVER) == null) {
                parts.put(wanted.key(), patchedPart(wanted, null, null));
            }
        }
        StateWriter out = new StateWriter();
        begin(out, id(current));
        parts.values().forEach(part -> out.writeWords(part, 0, part.length));
        finish(out);
        return out.toArray();
    }

    /** Returns a copy in which every timer that has been set is moved. */
    public static int[] shiftTimers(Catalog catalog, int[] source, long ticks) {
        int[] record = flatten(
                catalog, source, Recipient.SERVER, rope -> rope.element().contains(StateType.Scalar.TIMER));
        for (RecordCursor cursor = new RecordCursor(catalog, record, Recipient.SERVER); cursor.nextPart(); ) {
            while (cursor.nextField()) {
                cursor.field().type().visit(record, cursor.start(), (scalar, at) -> {
                    long end = scalar == StateType.Scalar.TIMER ? StateReader.longAt(record, at) : 0;
                    if (end != 0) {
                        record[at] = (int) (end + ticks);
                        record[at + 1] = (int) ((end + ticks) >>> 32);
                    }
                });
            }
        }
        return record;
    }

    private static int[] patchedPart(RecordCursor now, @Nullable RecordCursor old, @Nullable RecordCursor wanted) {
        StateWriter out = new StateWriter();
        beginPart(out, now.type(), now.key());
        while (now.nextField()) {
            if (old == null || wanted == null || !old.nextField() || !wanted.nextField() || old.sameValueAs(wanted)) {
                out.writeWords(now.words(), now.start(), now.end());
            } else if (!patchCells(now, old, wanted, out)) {
                out.writeWords(wanted.words(), wanted.start(), wanted.end());
            }
        }
        return out.toArray();
    }

    /** Patches a grid cell by cell, since many hands edit one. It returns false for any other field, or if a size differs. */
    private static boolean patchCells(RecordCursor now, RecordCursor old, RecordCursor wanted, StateWriter out) {
        if (!(now.field().type() instanceof StateType.Struct grid
                && grid.name().equals(ValueCodecs.GRID)
                && grid.members().get(grid.members().size() - 1).type() instanceof StateType.Repeated cells)) {
            return false;
        }
        // The width and the count come first.
        int inNow = now.start() + 2;
        int inOld = old.start() + 2;
        int inWanted = wanted.start() + 2;
        if (!Arrays.equals(now.words(), now.start(), inNow, old.words(), old.start(), inOld)
                || !Arrays.equals(now.words(), now.start(), inNow, wanted.words(), wanted.start(), inWanted)) {
            return false;
        }
        out.writeWords(now.words(), now.start(), inNow);
        while (inNow < now.end()) {
            int nowEnd = cells.element().skip(now.words(), inNow);
            int oldEnd = cells.element().skip(old.words(), inOld);
            int wantedEnd = cells.element().skip(wanted.words(), inWanted);
            if (Arrays.equals(old.words(), inOld, oldEnd, wanted.words(), inWanted, wantedEnd)) {
                out.writeWords(now.words(), inNow, nowEnd);
            } else {
                out.writeWords(wanted.words(), inWanted, wantedEnd);
            }
            inNow = nowEnd;
            inOld = oldEnd;
            inWanted = wantedEnd;
        }
        return true;
    }

    /** Names an actor as its {@code toString} does. */
    public static String describe(Catalog catalog, int[] record) {
        return ActorIds.describe(catalog.byHash(classHash(record)).simpleName(), id(record));
    }

    /** Tells whether two records of one actor differ in any value, and is quick to see that they do in their poses. */
    public static boolean differ(Catalog catalog, int[] a, int[] b, Recipient recipient) {
        return !same(a, b)
                && (catalog.ropes().isEmpty() || !sameTransform(a, b) || difference(catalog, a, b, recipient) != null);
    }

    /** Names the first field in which two records of one actor differ, with both values; null if there is none. */
    public static @Nullable String difference(Catalog catalog, int[] expected, int[] actual, Recipient recipient) {
        if (same(expected, actual)) {
            return null;
        }
        if (!exists(expected) || !exists(actual)) {
            return exists(actual)
                    ? describe(catalog, actual) + " should not exist"
                    : describe(catalog, expected) + " is missing";
        }
        String actor = describe(catalog, expected);
        for (RecordCursor left = new RecordCursor(catalog, expected, recipient); left.nextPart(); ) {
            String part = left.key() == 0 ? actor : actor + "/" + left.type().simpleName();
            RecordCursor right = left.samePartIn(actual, recipient);
            if (right == null) {
                return part + " is missing";
            }
            while (left.nextField() && right.nextField()) {
                if (!left.sameValueAs(right)) {
                    return part + "." + left.field().name()
                            + (left.isLarge() || right.isLarge() ? " differs" : contrast(left.value(), right.value()));
                }
            }
        }
        for (RecordCursor right = new RecordCursor(catalog, actual, recipient); right.nextPart(); ) {
            if (right.samePartIn(expected, recipient) == null) {
                return actor + " has a component too many";
            }
        }
        return null;
    }

    private static String contrast(@Nullable Object expected, @Nullable Object actual) {
        if (expected instanceof StateGrid<?> wanted && actual instanceof StateGrid<?> found) {
            for (int y = 0; y < Math.min(wanted.height(), found.height()); y++) {
                for (int x = 0; x < Math.min(wanted.width(), found.width()); x++) {
                    if (!Objects.equals(wanted.get(x, y), found.get(x, y))) {
                        return " at (" + x + ", " + y + ")" + contrast(wanted.get(x, y), found.get(x, y));
                    }
                }
            }
        }
        return " is " + textOf(actual) + ", not " + textOf(expected);
    }

    private static String textOf(@Nullable Object value) {
        String text = Arrays.deepToString(new @Nullable Object[] {value});
        return text.substring(1, text.length() - 1);
    }
}
