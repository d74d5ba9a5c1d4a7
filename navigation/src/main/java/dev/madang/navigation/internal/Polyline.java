package dev.madang.navigation.internal;

import java.util.Arrays;

/** A reused list of points. */
public final class Polyline {
    private float[] coordinates = new float[256];
    private int size;

    public int size() {
        return size;
    }

    public float x(int index) {
        return coordinates[2 * index];
    }

    public float y(int index) {
        return coordinates[2 * index + 1];
    }

    public void clear() {
        size = 0;
    }

    /** Adds a point, unless the line already ends there. */
    public void add(float x, float y) {
        if (size == 0 || x != x(size - 1) || y != y(size - 1)) {
            append(x, y);
        }
    }

    /** Adds a point that is known to differ from the last. */
    public void append(float x, float y) {
        if (2 * size == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, 4 * size);
        }
        coordinates[2 * size] = x;
        coordinates[2 * size + 1] = y;
        size++;
    }

    void copy(int from, int to) {
        coordinates[2 * to] = x(from);
        coordinates[2 * to + 1] = y(from);
    }

    void truncate(int size) {
        this.size = size;
    }
}
