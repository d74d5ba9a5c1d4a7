package dev.madang.net.internal.wire;

import static java.util.stream.Collectors.joining;

import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateType.Scalar;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;

/** What can be read off a value by its type alone. */
public final class TypeLayouts {
    private TypeLayouts() {}

    /** Returns the ids of the actors that a value refers to. */
    public static LongList references(StateType type, int[] words) {
        LongList ids = new LongArrayList();
        type.visit(words, 0, (scalar, at) -> {
            long value = scalar.bitsAt(words, at);
            if (scalar == Scalar.REF && value != 0) {
                ids.add(value);
            }
        });
        return ids;
    }

    /** Spells a type out, the same on every JVM. */
    static String describe(StateType type) {
        if (type instanceof StateType.Choice choice) {
            return choice.name() + choice.constants().stream().collect(joining("|", "{", "}"));
        }
        if (type instanceof StateType.Struct struct) {
            return struct.members().stream()
                    .map(member -> member.name() + ":" + describe(member.type()))
                    .collect(joining(",", struct.name() + "(", ")"));
        }
        if (type instanceof StateType.Union union) {
            return union.cases().stream().map(TypeLayouts::describe).collect(joining("|", "{", "}"));
        }
        if (type instanceof StateType.Repeated repeated) {
            return describe(repeated.element()) + "[]";
        }
        return type instanceof StateType.Maybe maybe ? describe(maybe.value()) + "?" : ((Scalar) type).name();
    }
}
