package dev.madang.state;

import dev.madang.internal.collections.TrackedMap;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The map that can be state. It holds no nulls, and iterates in the order of insertion, which is the same on every peer
 * and after a restore. However large it is, a tick, the history and the network pay only for its edits, unless its keys
 * or values hold arrays or collections of their own. Use it on the world's thread.
 */
public final class StateMap<K, V> extends AbstractMap<K, V> {
    final TrackedMap<K, V> entries = new TrackedMap<>();

    /** Creates an empty map. */
    public StateMap() {}

    @Override
    public @Nullable V get(Object key) {
        return entries.get(key);
    }

    @Override
    public boolean containsKey(Object key) {
        return entries.get(key) != null;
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
    public int size() {
        return entries.size();
    }

    @Override
    public void clear() {
        entries.setAll(List.of());
    }

    @Override
    public Set<K> keySet() {
        Set<K> keys = super.keySet();
        return new AbstractSet<>() {
            @Override
            public Iterator<K> iterator() {
                return keys.iterator();
            }

            @Override
            public int size() {
                return entries.size();
            }

            @Override
            public boolean contains(Object key) {
                return containsKey(key);
            }

            @Override
            public boolean remove(Object key) {
                return entries.remove(key) != null;
            }
        };
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<K, V>> iterator() {
                return entries.iterator();
            }

            @Override
            public int size() {
                return entries.size();
            }
        };
    }
}
