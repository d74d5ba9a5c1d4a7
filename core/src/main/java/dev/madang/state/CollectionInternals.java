package dev.madang.state;

import dev.madang.internal.collections.CollectionBridge;
import dev.madang.internal.collections.TrackedList;
import dev.madang.internal.collections.TrackedMap;

/** Opens the collections to their codecs. */
final class CollectionInternals implements CollectionBridge {
    @Override
    public <E> TrackedList<E> storageOf(StateList<E> list) {
        return list.elements;
    }

    @Override
    public <K, V> TrackedMap<K, V> storageOf(StateMap<K, V> map) {
        return map.entries;
    }

    @Override
    public <T> TrackedList<T> cellsOf(StateGrid<T> grid) {
        return grid.cells;
    }

    @Override
    public <T> StateGrid<T> emptyGrid() {
        return new StateGrid<>();
    }

    @Override
    public void setWidth(StateGrid<?> grid, int width) {
        if (grid.width != width && grid.width != 0) {
            grid.cells.log().allChanged();
        }
        grid.width = width;
    }
}
