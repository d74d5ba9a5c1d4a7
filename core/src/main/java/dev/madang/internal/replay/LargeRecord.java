package dev.madang.internal.replay;

import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.Records;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.rope.Hunk;
import dev.madang.internal.rope.LargeValues;
import dev.madang.internal.rope.Rope;
import dev.madang.internal.rope.RopeDiff;
import dev.madang.internal.rope.RopeStore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record that holds ropes, taken apart, so that its next version's patch is found without flattening either. */
@SuppressWarnings("ArrayRecordComponent")
record LargeRecord(int[] words, List<Integer> places, List<Rope> ropes) {
    /** Returns null if the record holds no rope. */
    static @Nullable LargeRecord of(Catalog catalog, int[] record) {
        if (catalog.ropes().isEmpty() || Arrays.stream(record).noneMatch(RopeStore::mayBeHandle)) {
            return null;
        }
        List<Integer> places = new ArrayList<>();
        for (RecordCursor cursor = new RecordCursor(catalog, record, Recipient.SERVER); cursor.nextPart(); ) {
            while (cursor.nextField()) {
                LargeValues.forEachHandle(cursor.field().type(), record, cursor.start(), places::add);
            }
        }
        return new LargeRecord(
                Records.copy(record),
                places,
                places.stream().map(at -> catalog.ropes().get(record[at])).toList());
    }

    /** Returns what turns this, given flat, into another; or null if words have moved, as when a list grows. */
    @Nullable
    RecordPatch patchTo(LargeRecord next, int[] flat) {
        if (words.length != next.words.length
                || !places.equals(next.places)
                || !Records.isSameActor(words, next.words)) {
            return null;
        }
        RecordPatch patch = new RecordPatch();
        // The first word is the length, which is another in the flat record.
        int from = 1;
        int at = 1;
        for (int i = 0; i < places.size(); i++) {
            patch.compare(flat, at, next.words, from, places.get(i));
            at += places.get(i) - from + 1;
            from = places.get(i) + 1;
            if (!addEdits(ropes.get(i), next.ropes.get(i), flat, at, patch)) {
                return null;
            }
            at += (int) ropes.get(i).words();
        }
        patch.compare(flat, at, next.words, from, words.length);
        return patch;
    }

    private static boolean addEdits(Rope old, Rope now, int[] flat, int at, RecordPatch patch) {
        if (old == now) {
            return true;
        }
        int width = now.element().fixedWords();
        if (width == 0 || old.count() != now.count() || old.words() != now.words()) {
            return false;
        }
        for (Hunk hunk : RopeDiff.inPlace(old, now)) {
            int[] changed = now.toArray(hunk.newFrom(), hunk.newTo());
            patch.compare(flat, at + hunk.newFrom() * width, changed, 0, changed.length);
        }
        return true;
    }
}
