package dev.madang.inspector.internal;

import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateType.Maybe;
import dev.madang.internal.codec.StateType.Repeated;
import dev.madang.internal.codec.StateType.Struct;
import dev.madang.internal.codec.StateType.Union;
import java.util.ArrayList;
import java.util.List;

/** A field's value, or a part of it, where it lies among the field's words. A value that is not null stands for its case. */
@SuppressWarnings("ArrayRecordComponent")
record FieldValue(String name, StateType type, int[] words, int start) {
    static FieldValue of(String name, StateType type, int[] words, int start) {
        if (type instanceof Maybe maybe && words[start] != 0) {
            return of(name, maybe.value(), words, start + 1);
        }
        if (type instanceof Union union) {
            return new FieldValue(name, union.cases().get(words[start]), words, start + 1);
        }
        return new FieldValue(name, type, words, start);
    }

    /** Returns how many members or elements it has. */
    int size() {
        return type instanceof Struct struct ? struct.members().size() : type instanceof Repeated ? words[start] : 0;
    }

    /** Returns the first of its members or elements. */
    List<FieldValue> parts(int most) {
        List<FieldValue> parts = new ArrayList<>();
        int at = type instanceof Repeated ? start + 1 : start;
        for (int i = 0; i < Math.min(most, size()); i++) {
            StateType.Member member = type instanceof Struct struct
                    ? struct.members().get(i)
                    : new StateType.Member("[" + i + "]", ((Repeated) type).element());
            parts.add(of(member.name(), member.type(), words, at));
            at = member.type().skip(words, at);
        }
        return parts;
    }

    /** Returns all the words, with others in place of this value's. */
    int[] replacedBy(int[] replacement) {
        return splice(words, start, type.skip(words, start), replacement);
    }

    static int[] splice(int[] words, int from, int to, int[] replacement) {
        int[] spliced = new int[words.length - (to - from) + replacement.length];
        System.arraycopy(words, 0, spliced, 0, from);
        System.arraycopy(replacement, 0, spliced, from, replacement.length);
        System.arraycopy(words, to, spliced, from + replacement.length, words.length - to);
        return spliced;
    }
}
