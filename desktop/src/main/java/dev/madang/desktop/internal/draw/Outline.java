package dev.madang.desktop.internal.draw;

import dev.madang.math.Vec2;
import java.util.Arrays;
import java.util.List;

/** The corners of one shape, in order. It is refilled for each shape. No corner repeats the one before it. */
public final class Outline {
    private float[] coordinates = new float[64];
    private int size;

    public Outline clear() {
        size = 0;
        return this;
    }

    public Outline add(float x, float y) {
        if (size > 0 && x == x(size - 1) && y == y(size - 1)) {
            return this;
        }
        if (2 * size == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, 2 * coordinates.length);
        }
        coordinates[2 * size] = x;
        coordinates[2 * size + 1] = y;
        size++;
        return this;
    }

    public Outline through(List<Vec2> corners) {
        clear();
        // An iterator would be an allocation.
        for (int i = 0; i < corners.size(); i++) {
            add(corners.get(i).x(), corners.get(i).y());
        }
        return this;
    }

    public Outline box(float x, float y, float width, float height) {
        float left = x - width / 2;
        float right = x + width / 2;
        float bottom = y - height / 2;
        float top = y + height / 2;
        return clear().add(left, bottom).add(right, bottom).add(right, top).add(left, top);
    }

    public Outline star(int tips, float outerRadius, float innerRadius) {
        if (tips < 2) {
            throw new IllegalArgumentException("A star needs at least 2 tips, not " + tips);
        }
        clear();
        for (int i = 0; i < 2 * tips; i++) {
            double angle = Math.PI * i / tips;
            float radius = i % 2 == 0 ? outerRadius : innerRadius;
            add(radius * (float) -Math.sin(angle), radius * (float) Math.cos(angle));
        }
        return this;
    }

    int size() {
        return size;
    }

    /** Returns the size without a last corner that only repeats the first. */
    int closedSize() {
        return size > 1 && x(0) == x(size - 1) && y(0) == y(size - 1) ? size - 1 : size;
    }

    float x(int corner) {
        return coordinates[2 * corner];
    }

    float y(int corner) {
        return coordinates[2 * corner + 1];
    }

    /** Returns twice the area of three corners: positive if they turn left. */
    double turn(int a, int b, int c) {
        return ((double) x(b) - x(a)) * ((double) y(c) - y(a)) - ((double) y(b) - y(a)) * ((double) x(c) - x(a));
    }
}
