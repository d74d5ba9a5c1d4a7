package dev.madang.internal.storage;

import dev.madang.internal.codec.StateType.Member;
import dev.madang.internal.codec.StateType.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Pairs the names in a file with those in this build. */
final class Matching {
    static final int NONE = -1;

    private Matching() {}

    /**
     * Returns for each current name the index of its stored one, or {@link #NONE}. A name that occurs twice, as when a
     * subclass hides a field, is paired in order.
     */
    static int[] sources(List<String> stored, List<String> current, Function<String, List<String>> formerNames) {
        int[] sources = new int[current.size()];
        Arrays.fill(sources, NONE);
        List<@Nullable String> free = new ArrayList<>(stored);
        // Former names go first, since something new may have taken one over.
        for (int i = 0; i < sources.length; i++) {
            for (String former : formerNames.apply(current.get(i))) {
                if (sources[i] == NONE && !stored.contains(current.get(i))) {
                    sources[i] = take(free, former);
                }
            }
        }
        for (int i = 0; i < sources.length; i++) {
            sources[i] = sources[i] == NONE ? take(free, current.get(i)) : sources[i];
        }
        return sources;
    }

    /** Returns for each stored name the index of its current one, or {@link #NONE}. */
    static int[] targets(List<String> stored, List<String> current, Function<String, List<String>> formerNames) {
        int[] targets = new int[stored.size()];
        Arrays.fill(targets, NONE);
        int[] sources = sources(stored, current, formerNames);
        for (int i = 0; i < sources.length; i++) {
            if (sources[i] != NONE) {
                targets[sources[i]] = i;
            }
        }
        return targets;
    }

    static List<String> namesOf(Struct struct) {
        return struct.members().stream().map(Member::name).toList();
    }

    static List<String> namesOf(List<Struct> structs) {
        return structs.stream().map(Struct::name).toList();
    }

    private static int take(List<@Nullable String> free, String name) {
        int index = free.indexOf(name);
        if (index != NONE) {
            free.set(index, null);
        }
        return index;
    }
}
