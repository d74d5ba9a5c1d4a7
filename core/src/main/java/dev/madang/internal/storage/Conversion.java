package dev.madang.internal.storage;

import dev.madang.internal.codec.StateType.Struct;
import dev.madang.internal.codec.StateWriter;
import java.util.List;

/** Rewrites one checked value from a stored type to this build's. It throws a {@link SchemaMismatch} if the value has no place. */
@FunctionalInterface
interface Conversion {
    void convert(int[] words, int start, StateWriter out);

    static Conversion constant(int[] value) {
        return (words, start, out) -> out.writeWords(value, 0, value.length);
    }

    static Conversion failing(SchemaMismatch misfit) {
        return (words, start, out) -> {
            throw misfit;
        };
    }

    /**
     * Converts a record.
     *
     * @param sources for each member that it has now, the index of the stored one to convert, or {@link Matching#NONE}
     */
    static Conversion ofMembers(Struct stored, int[] sources, List<Conversion> members) {
        return (words, start, out) -> {
            int[] starts = new int[stored.members().size() + 1];
            starts[0] = start;
            for (int i = 1; i < starts.length; i++) {
                starts[i] = stored.members().get(i - 1).type().skip(words, starts[i - 1]);
            }
            for (int i = 0; i < sources.length; i++) {
                members.get(i).convert(words, starts[Math.max(0, sources[i])], out);
            }
        };
    }
}
