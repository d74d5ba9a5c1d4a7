package dev.madang.internal.collections;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The storage of a map, in the order of insertion. An edit is noted by the entry's position, which a linked map could only
 * find by counting. So the entries are in an array, where a removal leaves a gap, and a {@link FenwickTree} counts them.
 */
public final class TrackedMap<K, V> extends Tracked<Map.Entry<K, V>> {
    private final class Node implements Map.Entry<K, V> {
        final K key;
        V value;

        /** Its index in the array, or -1 once it is removed. */
        int slot;

        Node(K key, V value) {
            this.key = key;
            this.value = value;
        }

        @Override
        public K getKey() {
            return key;
        }

        @Override
        public V getValue() {
            return value;
        }

        @Override
        public V setValue(V next) {
            V old = value;
            value = requireNonNull(next, "A StateMap cannot hold a null value");
            if (old != next && slot >= 0 && notesEdits()) {
                note(counts().sumBefore(slot), 1, Map.entry(key, next));
            }
            return old;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Map.Entry<?, ?> entry
                    && key.equals(entry.getKey())
                    && value.equals(entry.getValue());
        }

        @Override
        public int hashCode() {
            return key.hashCode() ^ value.hashCode();
        }

        @Override
        public String toString() {
            return key + "=" + value;
        }
    }

    private final Map<K, Node> byKey = new LinkedHashMap<>();
    private final List<@Nullable Node> slots = new ArrayList<>();

    /** Has a 1 for each slot in use. It is built when a position is first needed. */
    private @Nullable FenwickTree counts;

    /** No entry comes before this slot, so a map that is used as a queue does not walk its gaps. */
    private int firstSlot;

    private int modifications;

    @Override
    public int size() {
        decode();
        return byKey.size();
    }

    public @Nullable V get(Object key) {
        decode();
        Node node = byKey.get(key);
        return node == null ? null : node.value;
    }

    public @Nullable V put(K key, V value) {
        decode();
        Node node = byKey.get(key);
        if (node != null) {
            return node.setValue(value);
        }
        if (notesEdits()) {
            note(byKey.size(), 0, Map.entry(key, value));
        }
        append(new Node(key, value));
        return null;
    }

    public @Nullable V remove(Object key) {
        decode();
        Node node = byKey.get(key);
        if (node == null) {
            return null;
        }
        noteRemoval(node);
        unlink(node);
        closeGapsIfMany();
        return node.value;
    }

    public Iterator<Map.Entry<K, V>> iterator() {
        decode();
        return new Iterator<>() {
            private int next = firstSlot;
            private int left = byKey.size();
            private int expected = modifications;
            private @Nullable Node last;

            @Override
            public boolean hasNext() {
                return left > 0;
            }

            @Override
            public Map.Entry<K, V> next() {
                if (expected != modifications) {
                    throw new ConcurrentModificationException();
                }
                if (left == 0) {
                    throw new NoSuchElementException();
                }
                Node node;
                do {
                    node = slots.get(next++);
                } while (node == null);
                left--;
                last = node;
                return node;
            }

            @Override
            public void remove() {
                if (last == null || last.slot < 0) {
                    throw new IllegalStateException();
                }
                // This leaves the gaps open, since closing them would move what is yet to come.
                noteRemoval(last);
                unlink(last);
                last = null;
                expected = modifications;
            }
        };
    }

    @Override
    public void forEach(Consumer<? super Map.Entry<K, V>> action) {
        decode();
        for (int slot = firstSlot; slot < slots.size(); slot++) {
            Node node = slots.get(slot);
            if (node != null) {
                action.accept(node);
            }
        }
    }

    /** All removals come first, since a key may have moved from a later range to an earlier one. */
    @Override
    void replace(List<Replacement<Map.Entry<K, V>>> replacements) {
        for (int r = replacements.size() - 1; r >= 0; r--) {
            for (int position = replacements.get(r).to() - 1;
                    position >= replacements.get(r).from();
                    position--) {
                unlink(requireNonNull(slots.get(counts().indexOfUnit(position))));
            }
        }
        int shift = 0;
        for (Replacement<Map.Entry<K, V>> each : replacements) {
            insert(each.from() + shift, each.elements());
            shift += each.elements().size() - (each.to() - each.from());
        }
        closeGapsIfMany();
    }

    @Override
    void reset(List<Map.Entry<K, V>> entries) {
        slots.stream().filter(Objects::nonNull).forEach(node -> node.slot = -1);
        byKey.clear();
        slots.clear();
        counts = null;
        firstSlot = 0;
        modifications++;

        entries.forEach(entry -> place(slots.size(), new Node(entry.getKey(), entry.getValue())));
    }

    /** Uses the gaps that removals have left. Where there are too few, it moves all that follows. */
    private void insert(int position, List<Map.Entry<K, V>> entries) {
        int slot = position == 0 ? 0 : counts().indexOfUnit(position - 1) + 1;
        if (position == 0 && !byKey.isEmpty()) {
            slot = Math.max(0, counts().indexOfUnit(0) - entries.size());
        }
        for (int i = 0; i < entries.size(); i++, slot++) {
            if (slot < slots.size() && slots.get(slot) != null) {
                slots.addAll(slot, Collections.nCopies(entries.size() - i, null));
                renumber();
            }
            place(slot, new Node(entries.get(i).getKey(), entries.get(i).getValue()));
        }
    }

    private void noteRemoval(Node node) {
        if (notesEdits()) {
            note(counts().sumBefore(node.slot), 1, null);
        }
    }

    private void append(Node node) {
        closeGapsIfMany();
        place(slots.size(), node);
    }

    private void place(int slot, Node node) {
        if (byKey.putIfAbsent(node.key, node) != null) {
            return;
        }
        if (slot >= slots.size()) {
            node.slot = slots.size();
            slots.add(node);
        } else {
            node.slot = slot;
            slots.set(slot, node);
        }
        firstSlot = Math.min(firstSlot, node.slot);
        modifications++;
        count(node.slot, 1);
    }

    private void unlink(Node node) {
        byKey.remove(node.key);
        slots.set(node.slot, null);
        count(node.slot, -1);
        node.slot = -1;
        modifications++;
        while (firstSlot < slots.size() && slots.get(firstSlot) == null) {
            firstSlot++;
        }
    }

    private void count(int slot, int change) {
        if (counts != null && slot < counts.size()) {
            counts.add(slot, change);
        } else {
            counts = null;
        }
    }

    private FenwickTree counts() {
        if (counts == null) {
            counts = new FenwickTree(2 * slots.size() + 1, slot -> slot < slots.size() && slots.get(slot) != null);
        }
        return counts;
    }

    private void closeGapsIfMany() {
        if (slots.size() > 2 * byKey.size() + 8) {
            slots.removeIf(Objects::isNull);
            renumber();
        }
    }

    private void renumber() {
        for (int slot = 0; slot < slots.size(); slot++) {
            Node node = slots.get(slot);
            if (node != null) {
                node.slot = slot;
            }
        }
        counts = null;
        firstSlot = 0;
    }
}
