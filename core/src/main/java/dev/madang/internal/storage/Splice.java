package dev.madang.internal.storage;

import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.registry.Catalog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Puts words in the place of others. A delta compares words by their place, so where a field's length changes, a splice
 * first brings all that follows it back into line.
 *
 * @param kept how many words come between the last splice and this one
 */
@SuppressWarnings("ArrayRecordComponent")
public record Splice(int kept, int removed, int[] added) {
    /** Returns one splice for each field whose length differs between two flat records of an actor. */
    public static List<Splice> aligning(Catalog catalog, int[] before, int[] after) {
        List<Splice> splices = new ArrayList<>();
        RecordCursor old = new RecordCursor(catalog, before, Recipient.SERVER);
        RecordCursor now = new RecordCursor(catalog, after, Recipient.SERVER);
        int done = 0;
        while (old.nextPart() && now.nextPart() && old.type() == now.type()) {
            while (old.nextField() && now.nextField()) {
                int oldLength = old.end() - old.start();
                int length = now.end() - now.start();
                int shorter = Math.min(oldLength, length);
                // The first word is usually the count, which differs anyway.
                int same = Math.min(1, shorter);
                while (oldLength != length
                        && same < shorter
                        && before[old.start() + same] == after[now.start() + same]) {
                    same++;
                }
                if (oldLength != length) {
                    int from = now.start() + same;
                    splices.add(new Splice(
                            old.start() + same - done,
                            oldLength - shorter,
                            Arrays.copyOfRange(after, from, from + length - shorter)));
                    done = old.start() + same + oldLength - shorter;
                }
            }
        }
        return splices;
    }

    static int[] apply(List<Splice> splices, int[] words) {
        StateWriter out = new StateWriter();
        int at = 0;
        for (Splice splice : splices) {
            FileProblem.requireSound(
                    (long) at + splice.kept + splice.removed <= words.length, "a splice beyond its record");
            out.writeWords(words, at, at + splice.kept);
            out.writeWords(splice.added, 0, splice.added.length);
            at += splice.kept + splice.removed;
        }
        out.writeWords(words, at, words.length);
        return out.toArray();
    }
}
