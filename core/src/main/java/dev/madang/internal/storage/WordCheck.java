package dev.madang.internal.storage;

import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateType.Choice;
import dev.madang.internal.codec.StateType.Maybe;
import dev.madang.internal.codec.StateType.Member;
import dev.madang.internal.codec.StateType.Repeated;
import dev.madang.internal.codec.StateType.Scalar;
import dev.madang.internal.codec.StateType.Struct;
import dev.madang.internal.codec.StateType.Union;

/** Checks words from a file against their stored types, after which {@link StateType#skip} may trust them. */
final class WordCheck {
    private static final int VALUES_PER_WORD = 64;
    private static final int SPARE_VALUES = 1024;

    private final int[] words;
    /** A record with no components takes no words, so only this bounds the work that a list of them makes. */
    private long valuesLeft;

    WordCheck(int[] words) {
        this.words = words;
        valuesLeft = (long) VALUES_PER_WORD * words.length + SPARE_VALUES;
    }

    /** Checks the value that begins at an index, and returns the index after it. */
    int check(StateType type, int start) {
        if (--valuesLeft < 0) {
            throw new FileProblem("a record goes beyond the limit of " + VALUES_PER_WORD + " values for each word");
        }
        if (type instanceof Struct struct) {
            int at = start;
            for (Member member : struct.members()) {
                at = check(member.type(), at);
            }
            return at;
        }
        int end = start + (type instanceof Scalar scalar ? scalar.words() : 1);
        FileProblem.requireSound(end <= words.length, "a record that ends too soon");
        int word = words[start];
        FileProblem.requireSound(allows(type, word), "a value that its type does not have");
        if (type instanceof Union union) {
            return check(union.cases().get(word), end);
        }
        if (type instanceof Maybe maybe && word == 1) {
            return check(maybe.value(), end);
        }
        if (type instanceof Repeated repeated) {
            for (int i = 0; i < word; i++) {
                end = check(repeated.element(), end);
            }
        }
        return end;
    }

    private static boolean allows(StateType type, int word) {
        if (type instanceof Scalar scalar) {
            return switch (scalar) {
                case BOOLEAN -> word == 0 || word == 1;
                case BYTE -> word == (byte) word;
                case SHORT -> word == (short) word;
                case CHAR -> word == (char) word;
                default -> true;
            };
        }
        if (type instanceof Choice choice) {
            return word >= 0 && word < choice.constants().size();
        }
        if (type instanceof Union union) {
            return word >= 0 && word < union.cases().size();
        }
        return type instanceof Maybe ? word == 0 || word == 1 : word >= 0;
    }
}
