package dev.madang.physics.internal.index;

import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Comparator;

/** Sorts without allocating, which the JDK does only for short arrays. */
public final class Sorting {
    private Sorting() {}

    /** Sorts the first elements of an array. It is not stable, so no two may compare as equal. */
    public static <T> void sort(T[] items, int count, Comparator<T> order) {
        for (int i = 1; i < count; i++) {
            if (order.compare(items[i - 1], items[i]) > 0) {
                ObjectArrays.quickSort(items, 0, count, order);
                return;
            }
        }
    }
}
