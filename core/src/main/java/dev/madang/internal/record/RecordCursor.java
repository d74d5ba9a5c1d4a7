package dev.madang.internal.record;

import dev.madang.internal.codec.StateField;
import dev.madang.internal.codec.StateReader;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.rope.LargeValues;
import dev.madang.internal.rope.Rope;
import dev.madang.internal.rope.RopeStore;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Walks the parts of a record or projection, and the fields of each part. */
public final class RecordCursor {
    private final Catalog catalog;
    private final int[] words;
    private final int length;
    private final Recipient recipient;
    private @Nullable StateClass type;
    private List<StateField> fields = List.of();
    private int key;
    private int nextField;
    private int start;
    private int end;

    public RecordCursor(Catalog catalog, int[] words, Recipient recipient) {
        this(catalog, words, Records.FIRST_PART, Records.length(words), recipient);
    }

    private RecordCursor(Catalog catalog, int[] words, int from, int length, Recipient recipient) {
        this.catalog = catalog;
        this.words = words;
        this.length = length;
        this.recipient = recipient;
        end = from;
    }

    /** Returns a cursor at the part of {@code words} that matches this one's, or null if it has none. */
    public @Nullable RecordCursor samePartIn(int[] words, Recipient recipient) {
        RecordCursor other = new RecordCursor(catalog, words, recipient);
        while (other.nextPart()) {
            if (other.key == key && other.type == type) {
                return other;
            }
        }
        return null;
    }

    /** Returns a cursor at the matching part of a whole record, or else at the defaults of this part's class. */
    public RecordCursor samePartOrDefaults(int[] record) {
        RecordCursor same = samePartIn(record, Recipient.SERVER);
        if (same != null) {
            return same;
        }
        int[] defaults = type().defaults();
        RecordCursor cursor = new RecordCursor(catalog, defaults, 0, defaults.length, Recipient.SERVER);
        cursor.enter(type(), key);
        return cursor;
    }

    public boolean nextPart() {
        while (nextField()) {
            // Fields vary in length, so the next part is found by passing them.
        }
        if (end >= length) {
            return false;
        }
        end += Records.PART_PREFIX;
        enter(catalog.byHash(words[end - 2]), words[end - 1]);
        return true;
    }

    public boolean nextField() {
        if (nextField == fields.size()) {
            return false;
        }
        start = end;
        end = fields.get(nextField++).type().skip(words, start);
        return true;
    }

    public StateClass type() {
        return Objects.requireNonNull(type);
    }

    /** Returns 0 for the actor's own part, and a component's key for any other. */
    public int key() {
        return key;
    }

    public StateField field() {
        return fields.get(nextField - 1);
    }

    public int[] words() {
        return words;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** Returns the current field as an object. */
    public @Nullable Object value() {
        return field().codec().read(new StateReader(catalog, words, start));
    }

    public boolean sameValueAs(RecordCursor other) {
        return Arrays.equals(words, start, end, other.words, other.start, other.end)
                || (!catalog.ropes().isEmpty()
                        && LargeValues.same(catalog.ropes(), field().type(), words, start, other.words, other.start));
    }

    /** Tells whether the current field is too long to show in a message. */
    boolean isLarge() {
        return end - start > Rope.LARGE
                || (!catalog.ropes().isEmpty()
                        && Arrays.stream(words, start, end).anyMatch(RopeStore::mayBeHandle));
    }

    private void enter(StateClass type, int key) {
        this.type = type;
        this.key = key;
        fields = type.fields(recipient);
        nextField = 0;
    }
}
