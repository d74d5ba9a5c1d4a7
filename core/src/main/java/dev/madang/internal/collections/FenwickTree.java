package dev.madang.internal.collections;

import java.util.function.IntPredicate;

/** Counts the marked places before an index, and finds the n-th, each in logarithmic time. */
final class FenwickTree {
    /** Element i holds the count of the range that ends with place i - 1, and is as long as the lowest bit of i. */
    private final int[] sums;

    FenwickTree(int size, IntPredicate marked) {
        sums = new int[size + 1];
        for (int i = 1; i <= size; i++) {
            sums[i] += marked.test(i - 1) ? 1 : 0;
            int parent = i + Integer.lowestOneBit(i);
            if (parent <= size) {
                sums[parent] += sums[i];
            }
        }
    }

    int size() {
        return sums.length - 1;
    }

    void add(int index, int change) {
        for (int i = index + 1; i < sums.length; i += Integer.lowestOneBit(i)) {
            sums[i] += change;
        }
    }

    int sumBefore(int index) {
        int sum = 0;
        for (int i = index; i > 0; i -= Integer.lowestOneBit(i)) {
            sum += sums[i];
        }
        return sum;
    }

    /** Returns the index of the mark that has a number of others before it. */
    int indexOfUnit(int before) {
        int index = 0;
        int left = before;
        for (int step = Integer.highestOneBit(size()); step > 0; step >>= 1) {
            if (index + step < sums.length && sums[index + step] <= left) {
                index += step;
                left -= sums[index];
            }
        }
        return index;
    }
}
