package dev.madang.desktop.internal.backend;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The driver's copies of objects on the heap. A copy is made at its first use, and freed once its original has been
 * collected, so a game never frees one itself. A copy must not refer to its original.
 */
public final class DriverCache<K, V> {
    private final Function<K, V> upload;
    private final Consumer<V> free;
    private final Map<K, V> copies = new WeakHashMap<>();
    private final Map<Reference<K>, V> watched = new HashMap<>();
    private final ReferenceQueue<K> collected = new ReferenceQueue<>();

    public DriverCache(Function<K, V> upload, Consumer<V> free) {
        this.upload = upload;
        this.free = free;
    }

    public V get(K original) {
        V copy = copies.get(original);
        if (copy == null) {
            copy = upload.apply(original);
            copies.put(original, copy);
            watched.put(new WeakReference<>(original, collected), copy);
        }
        return copy;
    }

    /** Frees the copies whose originals are gone. */
    public void sweep() {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            V copy = watched.remove(gone);
            if (copy != null) {
                free.accept(copy);
            }
        }
    }
}
