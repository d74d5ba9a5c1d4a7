package dev.madang.state;

import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The map that can be state. It holds no nulls, and iterates in the order of insertion, which is the same on every peer
 * and after a restore. Use it on the world's thread.
 */
public final class StateMap<K, V> extends AbstractMap<K, V> {
    private final Map<K, V> entries = new LinkedHashMap<>();

    /** Creates an empty map. */
    public StateMap() {}

    @Override
    public @Nullable V get(Object key) {
        return entries.get(key);
    }

    @Override
    public boolean containsKey(Object key) {
        return entries.containsKey(key);
    }

    @Override
    public @Nullable V put(K key, V value) {
        return entries.put(
                Objects.requireNonNull(key, "A StateMap cannot hold a null key"),
                Objects.requireNonNull(value, "A StateMap cannot hold a null value"));
    }

    @Override
    public @Nullable V remove(Object key) {
        return entries.remove(key);
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return entries.entrySet();
    }
}
