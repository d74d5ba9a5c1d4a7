package dev.madang.internal.collections;

import dev.madang.internal.Bridges;
import dev.madang.state.StateGrid;
import dev.madang.state.StateList;
import dev.madang.state.StateMap;

/** Leads from each collection of the API to its storage. */
public interface CollectionBridge {
    CollectionBridge INSTANCE = Bridges.load(CollectionBridge.class, "dev.madang.state.CollectionInternals");

    <E> TrackedList<E> storageOf(StateList<E> list);

    <K, V> TrackedMap<K, V> storageOf(StateMap<K, V> map);

    <T> TrackedList<T> cellsOf(StateGrid<T> grid);

    <T> StateGrid<T> emptyGrid();

    /** Sets the width alone. The cells must be set to match. */
    void setWidth(StateGrid<?> grid, int width);
}
