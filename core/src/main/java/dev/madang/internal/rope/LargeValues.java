package dev.madang.internal.rope;

import dev.madang.internal.codec.Packing;
import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateWriter;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** What can be done to an encoded value that may hold handles. Only its outermost lists, maps and arrays can be ropes. */
public final class LargeValues {
    private LargeValues() {}

    /** Copies a value with the chosen ropes written out in full, and returns the index after it. */
    public static int flatten(
            RopeStore ropes, StateType type, int[] words, int start, Predicate<Rope> chosen, StateWriter out) {
        int[] copied = {start};
        int end = forEachHandle(type, words, start, at -> {
            Rope rope = ropes.get(words[at]);
            if (chosen.test(rope)) {
                out.writeWords(words, copied[0], at);
                out.writeInt(rope.count());
                rope.copyTo(out, 0, rope.count());
                copied[0] = at + 1;
            }
        });
        out.writeWords(words, copied[0], end);
        return end;
    }

    /** Replaces, in place, each of a value's ropes with one whose floats are rounded. */
    public static void round(RopeStore ropes, StateType type, int[] words, int start, Packing packing) {
        if (!ropes.isEmpty()) {
            forEachHandle(type, words, start, at -> words[at] = ropes.handleOf(rounded(ropes.get(words[at]), packing)));
        }
    }

    /** Tells whether two values are equal, whether or not each of their parts is a rope. */
    public static boolean same(RopeStore ropes, StateType type, int[] a, int i, int[] b, int j) {
        if (type instanceof StateType.Repeated list && (a[i] < 0 || b[j] < 0)) {
            return a[i] == b[j] || same(ropeAt(ropes, list, a, i), ropeAt(ropes, list, b, j));
        } else if (type instanceof StateType.Struct struct) {
            int inA = i;
            int inB = j;
            for (StateType.Member member : struct.members()) {
                if (!same(ropes, member.type(), a, inA, b, inB)) {
                    return false;
                }
                inA = member.type().skip(a, inA);
                inB = member.type().skip(b, inB);
            }
            return true;
        } else if (type instanceof StateType.Union union) {
            return a[i] == b[j] && same(ropes, union.cases().get(a[i]), a, i + 1, b, j + 1);
        } else if (type instanceof StateType.Maybe maybe) {
            return a[i] == b[j] && (a[i] == 0 || same(ropes, maybe.value(), a, i + 1, b, j + 1));
        }
        return Arrays.equals(a, i, type.skip(a, i), b, j, type.skip(b, j));
    }

    /** Returns a list as a rope, which is made for the purpose if the list is flat. */
    public static Rope ropeAt(RopeStore ropes, StateType.Repeated type, int[] words, int at) {
        return words[at] < 0 ? ropes.get(words[at]) : Rope.of(type.element(), words[at], words, at + 1);
    }

    /** A prediction that is right is never restored, so the server's next versions are built on it, to keep sharing with it. */
    private static boolean same(Rope expected, Rope actual) {
        boolean same = RopeDiff.same(expected, actual);
        if (same && expected.lineage == actual.lineage) {
            expected.lineage.trunk = actual;
        }
        return same;
    }

    /** Rounds only what differs from the version that was rounded last. */
    private static Rope rounded(Rope rope, Packing packing) {
        Rope.Lineage lineage = rope.lineage;
        boolean known = lineage.roundingStep == packing.step();
        Rope result = known && lineage.rounded != null ? lineage.rounded : Rope.of(rope.element(), 0, new int[0], 0);
        List<Hunk> hunks = known && lineage.unrounded != null
                ? RopeDiff.between(lineage.unrounded, rope)
                : List.of(new Hunk(0, 0, 0, rope.count()));
        for (Hunk hunk : hunks) {
            int[] words = rope.toArray(hunk.newFrom(), hunk.newTo());
            for (int at = 0; at < words.length; at = rope.element().skip(words, at)) {
                packing.roundAll(rope.element(), words, at);
            }
            result = result.splice(hunk.newFrom(), hunk.newFrom() + hunk.oldCount(), hunk.newCount(), words, 0);
        }
        lineage.unrounded = rope;
        lineage.rounded = result;
        lineage.roundingStep = packing.step();
        return result;
    }

    /** Shows the index of each handle in a value, and returns the index after the value. */
    public static int forEachHandle(StateType type, int[] words, int start, IntConsumer visitor) {
        if (type instanceof StateType.Struct struct) {
            int at = start;
            for (StateType.Member member : struct.members()) {
                at = forEachHandle(member.type(), words, at, visitor);
            }
            return at;
        } else if (type instanceof StateType.Union union) {
            return forEachHandle(union.cases().get(words[start]), words, start + 1, visitor);
        } else if (type instanceof StateType.Maybe maybe && words[start] != 0) {
            return forEachHandle(maybe.value(), words, start + 1, visitor);
        } else if (type instanceof StateType.Repeated && words[start] < 0) {
            visitor.accept(start);
        }
        return type.skip(words, start);
    }
}
