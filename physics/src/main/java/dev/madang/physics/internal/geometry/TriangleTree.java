package dev.madang.physics.internal.geometry;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.stream.IntStream;

/** A balanced tree of boxes over a mesh's triangles. Immutable, so worlds on several threads can share it. */
final class TriangleTree {
    interface Visitor {
        /** Returns how far the sweep still goes; a negative distance ends it. */
        float visit(int triangle, float maxDistance);
    }

    /** Keeps the box of a flat triangle from being missed by rounding. */
    private static final float PADDING = 1e-4f;

    private final float[] boxes;

    /** A branch's second child, the first being the next node; or the complement of a leaf's triangle. */
    private final int[] links;

    TriangleTree(float[] vertices, int[] corners) {
        int count = corners.length / 3;
        boxes = new float[6 * (2 * count - 1)];
        links = new int[2 * count - 1];
        float[] middles = new float[3 * count];
        for (int at = 0; at < corners.length; at++) {
            for (int axis = 0; axis < 3; axis++) {
                middles[at - at % 3 + axis] += vertices[3 * corners[at] + axis];
            }
        }
        split(0, IntStream.range(0, count).toArray(), new int[count], 0, count, middles);
        for (int node = links.length - 1; node >= 0; node--) {
            fit(node, vertices, corners);
        }
    }

    private void split(int node, int[] order, int[] spare, int from, int to, float[] middles) {
        if (to - from == 1) {
            links[node] = ~order[from];
            return;
        }
        int axis = widestAxis(order, from, to, middles);
        // Without a spare array, each sort would copy all of the order up to its range.
        System.arraycopy(order, from, spare, from, to - from);
        IntArrays.mergeSort(
                order, from, to, (a, b) -> Float.compare(middles[3 * a + axis], middles[3 * b + axis]), spare);
        int half = (to - from) / 2;
        links[node] = node + 2 * half;
        split(node + 1, order, spare, from, from + half, middles);
        split(links[node], order, spare, from + half, to, middles);
    }

    private static int widestAxis(int[] order, int from, int to, float[] middles) {
        int widest = 0;
        float most = 0;
        for (int axis = 0; axis < 3; axis++) {
            float min = Float.MAX_VALUE, max = -Float.MAX_VALUE;
            for (int i = from; i < to; i++) {
                min = Math.min(min, middles[3 * order[i] + axis]);
                max = Math.max(max, middles[3 * order[i] + axis]);
            }
            if (max - min > most) {
                most = max - min;
                widest = axis;
            }
        }
        return widest;
    }

    private void fit(int node, float[] vertices, int[] corners) {
        int link = links[node];
        for (int axis = 0; axis < 3; axis++) {
            int min = 6 * node + axis, max = min + 3;
            if (link >= 0) {
                boxes[min] = Math.min(boxes[min + 6], boxes[6 * link + axis]);
                boxes[max] = Math.max(boxes[max + 6], boxes[6 * link + axis + 3]);
            } else {
                float a = vertices[3 * corners[3 * ~link] + axis];
                float b = vertices[3 * corners[3 * ~link + 1] + axis];
                float c = vertices[3 * corners[3 * ~link + 2] + axis];
                boxes[min] = Math.nextDown(Math.min(a, Math.min(b, c)) - PADDING);
                boxes[max] = Math.nextUp(Math.max(a, Math.max(b, c)) + PADDING);
            }
        }
    }

    /** Visits the triangles whose boxes a sweep meets, nearer boxes first. */
    void sweep(Sweep sweep, float maxDistance, Visitor visitor) {
        float limit = Math.min(maxDistance, Sweep.FURTHEST);
        if (sweep.entry(boxes, 0) <= limit) {
            descend(0, sweep, limit, visitor);
        }
    }

    private float descend(int node, Sweep sweep, float maxDistance, Visitor visitor) {
        int first = node + 1, second = links[node];
        if (second < 0) {
            return visitor.visit(~second, maxDistance);
        }
        float toFirst = sweep.entry(boxes, 6 * first), toSecond = sweep.entry(boxes, 6 * second);
        boolean inOrder = toFirst <= toSecond;
        float limit = maxDistance;
        if (Math.min(toFirst, toSecond) <= limit) {
            limit = descend(inOrder ? first : second, sweep, limit, visitor);
        }
        if (Math.max(toFirst, toSecond) <= limit) {
            limit = descend(inOrder ? second : first, sweep, limit, visitor);
        }
        return limit;
    }
}
