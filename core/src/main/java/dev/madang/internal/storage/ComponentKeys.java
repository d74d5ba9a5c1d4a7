package dev.madang.internal.storage;

import dev.madang.internal.storage.StoredClass.BuiltIn;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Follows the components of one class of actor through changes to its constructor. A component's key is its place in
 * the order of adding, and a final field finds its component by key, so keys must change as that order does.
 */
final class ComponentKeys {
    static final int DROPPED = -1;

    /** Server-only components count apart, from here up. */
    private static final int SERVER_ONLY = 1 << 30;

    private final Int2IntOpenHashMap builtIn = new Int2IntOpenHashMap();
    private final List<Integer> added = new ArrayList<>();
    /** How far the keys of components that were added later must move to stay clear of the constructor's. */
    private final int shift;

    private final int serverOnlyShift;

    /**
     * Takes the constructor's components as they were and as they are, both with this build's class hashes.
     *
     * @param formerNames gives those of a field
     */
    ComponentKeys(List<BuiltIn> stored, List<BuiltIn> current, Function<String, List<String>> formerNames) {
        List<BuiltIn> unpaired = new ArrayList<>(stored);
        List<BuiltIn> free = new ArrayList<>(current);
        stored.forEach(old -> builtIn.put(old.key(), DROPPED));
        int[] sources = Matching.sources(fieldsOf(stored), fieldsOf(current), formerNames);
        for (int i = 0; i < sources.length; i++) {
            BuiltIn now = current.get(i);
            if (!now.field().isEmpty()
                    && sources[i] != Matching.NONE
                    && stored.get(sources[i]).classHash() == now.classHash()) {
                pair(stored.get(sources[i]), now, unpaired, free);
            }
        }
        for (int classHash :
                current.stream().mapToInt(BuiltIn::classHash).distinct().toArray()) {
            boolean alone = ofClass(stored, classHash).size() == 1
                    && ofClass(current, classHash).size() == 1;
            pairByLikeness(ofClass(unpaired, classHash), ofClass(free, classHash), alone, unpaired, free);
        }
        free.forEach(part -> added.add(part.key()));
        shift = Math.max(0, count(current, false) - count(stored, false));
        serverOnlyShift = Math.max(0, count(current, true) - count(stored, true));
    }

    boolean wasBuiltIn(int storedKey) {
        return builtIn.containsKey(storedKey);
    }

    /** Returns the keys of the components that the constructor did not add before. */
    List<Integer> added() {
        return added;
    }

    /** Returns the key that a part has now, or {@link #DROPPED}. */
    int current(int storedKey) {
        if (storedKey <= 0) {
            return storedKey;
        }
        return builtIn.getOrDefault(storedKey, storedKey + (storedKey > SERVER_ONLY ? serverOnlyShift : shift));
    }

    /** Pairs those that are most alike first, and equally alike ones in order. Two fields' are two, unless the class has no others. */
    private void pairByLikeness(
            List<BuiltIn> olds, List<BuiltIn> news, boolean alone, List<BuiltIn> unpaired, List<BuiltIn> free) {
        record Candidate(BuiltIn old, BuiltIn now, long sharedTraits) {}
        List<Candidate> candidates = new ArrayList<>();
        for (BuiltIn old : olds) {
            Set<Integer> traits = new LinkedHashSet<>(old.traits());
            for (BuiltIn now : news) {
                if (alone || old.field().isEmpty() || now.field().isEmpty()) {
                    candidates.add(new Candidate(
                            old,
                            now,
                            now.traits().stream().filter(traits::contains).count()));
                }
            }
        }
        candidates.sort(Comparator.comparingLong(Candidate::sharedTraits).reversed());
        for (Candidate candidate : candidates) {
            if (builtIn.get(candidate.old.key()) == DROPPED && free.contains(candidate.now)) {
                pair(candidate.old, candidate.now, unpaired, free);
            }
        }
    }

    private void pair(BuiltIn old, BuiltIn now, List<BuiltIn> unpaired, List<BuiltIn> free) {
        builtIn.put(old.key(), now.key());
        unpaired.remove(old);
        free.remove(now);
    }

    private static List<String> fieldsOf(List<BuiltIn> parts) {
        return parts.stream().map(BuiltIn::field).toList();
    }

    static List<BuiltIn> ofClass(List<BuiltIn> parts, int classHash) {
        return parts.stream().filter(part -> part.classHash() == classHash).toList();
    }

    private static int count(List<BuiltIn> parts, boolean serverOnly) {
        return (int) parts.stream()
                .filter(part -> part.key() > SERVER_ONLY == serverOnly)
                .count();
    }
}
