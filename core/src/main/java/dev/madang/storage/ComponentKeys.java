package dev.madang.storage;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/**
 * Follows the components of one class of actor through changes to its constructor. A component's key is its place in
 * the order of adding, and a final field finds its component by key, so those that a constructor adds are paired by class.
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

    /** Takes the constructor's components as they were and as they are, both with this build's class hashes. */
    ComponentKeys(List<StoredClass.BuiltIn> stored, List<StoredClass.BuiltIn> current) {
        List<StoredClass.BuiltIn> free = new ArrayList<>(current);
        for (StoredClass.BuiltIn old : stored) {
            StoredClass.BuiltIn same = free.stream()
                    .filter(part -> part.classHash() == old.classHash())
                    .findFirst()
                    .orElse(null);
            free.remove(same);
            builtIn.put(old.key(), same == null ? DROPPED : same.key());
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

    private static int count(List<StoredClass.BuiltIn> parts, boolean serverOnly) {
        return (int) parts.stream()
                .filter(part -> part.key() > SERVER_ONLY == serverOnly)
                .count();
    }
}
