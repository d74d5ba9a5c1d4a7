package dev.madang.net.internal.wire;

import dev.madang.internal.codec.StateType;
import dev.madang.internal.rope.LargeValues;
import dev.madang.internal.rope.Rope;
import dev.madang.internal.rope.RopeStore;
import org.jspecify.annotations.Nullable;

/** A place in captured words. With no words it reads as the all-zero value of any type, the baseline of a new value. */
final class WordCursor {
    private final int @Nullable [] words;
    private int at;

    WordCursor(int @Nullable [] words, int at) {
        this.words = words;
        this.at = at;
    }

    static WordCursor zeros() {
        return new WordCursor(null, 0);
    }

    /** Tells whether the list that starts here is a rope. */
    boolean isAtRope() {
        return peek(0) < 0;
    }

    /** Reads a list as a rope, whether or not it is one. */
    Rope nextRope(RopeStore ropes, StateType.Repeated type) {
        Rope rope =
                words == null ? Rope.of(type.element(), 0, new int[0], 0) : LargeValues.ropeAt(ropes, type, words, at);
        skip(type);
        return rope;
    }

    WordCursor copy() {
        return new WordCursor(words, at);
    }

    boolean sameValue(StateType type, WordCursor other) {
        int length = lengthOf(type);
        boolean same = length == other.lengthOf(type);
        for (int i = 0; same && i < length; i++) {
            same = peek(i) == other.peek(i);
        }
        return same;
    }

    /** Enters a tagged baseline if it has the same tag; else passes it, and returns zeros. */
    WordCursor enterCase(StateType type, int tag) {
        if (peek(0) == tag) {
            next();
            return this;
        }
        skip(type);
        return zeros();
    }

    private int peek(int offset) {
        return words == null ? 0 : words[at + offset];
    }

    int next() {
        int word = peek(0);
        at++;
        return word;
    }

    long next(StateType.Scalar type) {
        return type.words() == 1 ? next() : Integer.toUnsignedLong(next()) | (long) next() << 32;
    }

    /** Returns the number of words in the value that starts here. */
    int lengthOf(StateType type) {
        return words == null ? lengthOfZero(type) : type.skip(words, at) - at;
    }

    void skip(StateType type) {
        at += lengthOf(type);
    }

    private static int lengthOfZero(StateType type) {
        if (type instanceof StateType.Scalar scalar) {
            return scalar.words();
        }
        if (type instanceof StateType.Union union) {
            return 1 + lengthOfZero(union.cases().get(0));
        }
        if (type instanceof StateType.Struct struct) {
            int length = 0;
            for (StateType.Member member : struct.members()) {
                length += lengthOfZero(member.type());
            }
            return length;
        }
        return 1;
    }
}
