package dev.madang.state;

import dev.madang.internal.collections.TrackedList;
import java.util.AbstractList;
import java.util.Collection;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * The list that can be state; use it where you would use an {@code ArrayList}. Its elements are of any type that a
 * field may hold, and a null throws a {@link NullPointerException}. However long it is, a tick, the history and the network pay only for its edits, unless the elements
 * hold arrays or collections of their own. Use it on the world's thread.
 */
public final class StateList<E> extends AbstractList<E> implements RandomAccess {
    final TrackedList<E> elements = new TrackedList<>();

    /** Creates an empty list. */
    public StateList() {}

    /** Creates a list with a collection's elements, in its order. */
    public StateList(Collection<? extends E> initial) {
        addAll(initial);
    }

    @Override
    public int size() {
        return elements.size();
    }

    @Override
    public E get(int index) {
        return elements.get(index);
    }

    @Override
    public E set(int index, E element) {
        return elements.set(index, present(element));
    }

    @Override
    public void add(int index, E element) {
        elements.add(index, present(element));
        modCount++;
    }

    @Override
    public E remove(int index) {
        modCount++;
        return elements.remove(index);
    }

    @Override
    protected void removeRange(int from, int to) {
        modCount++;
        elements.removeRange(from, to);
    }

    private E present(E element) {
        return Objects.requireNonNull(element, "A StateList cannot hold null");
    }
}
