package dev.madang.physics.internal.geometry;

import static dev.madang.physics.internal.geometry.TreeNodes.NONE;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the items whose boxes are near a box or a ray. Each is kept in a fattened box, so that small moves cost nothing.
 * Which further items a search reports, and in what order, therefore depends on the tree's history: test each exactly,
 * and sort. A visitor may search the tree again, but must not change it.
 */
public final class BoundsTree<T> {
    public interface Visitor<T> {
        /** Returns false to end the search. */
        boolean visit(T item);
    }

    public interface SweepVisitor<T> {
        /**
         * Returns how far the sweep still goes: {@code maxDistance} to go on, less to shorten it, or a negative number to
         * end it. Items at exactly that distance are still visited.
         */
        float visit(T item, float maxDistance);
    }

    /** How far a leaf's box reaches beyond its item's. */
    static final float FATTENING = 0.05f;

    /** The scratch space of one search. */
    private static final class Search {
        final Sweep sweep = new Sweep();
        int[] waiting = new int[0];
        float[] entries = new float[0];
    }

    private final TreeNodes nodes = new TreeNodes();
    private final List<@Nullable T> items = new ArrayList<>();
    private final List<Search> searches = new ArrayList<>();
    private int nesting;

    /** Returns the item's handle, which is good until it is removed. */
    public int insert(Bounds bounds, T item) {
        int leaf = nodes.allocate();
        while (items.size() < nodes.capacity()) {
            items.add(null);
        }
        items.set(leaf, item);
        attach(leaf, bounds);
        return leaf;
    }

    /** Gives an item a new box, and tells whether its fattened box had to change. */
    public boolean move(int handle, Bounds bounds) {
        float[] box = nodes.boxes;
        int at = 6 * handle;
        if (fits(bounds.minX - box[at], box[at + 3] - bounds.maxX)
                && fits(bounds.minY - box[at + 1], box[at + 4] - bounds.maxY)
                && fits(bounds.minZ - box[at + 2], box[at + 5] - bounds.maxZ)) {
            return false;
        }
        nodes.detach(handle);
        attach(handle, bounds);
        return true;
    }

    /** Some room is always left, so that rounding never hides an item from a ray that grazes it. */
    private static boolean fits(float roomBelow, float roomAbove) {
        return roomBelow >= FATTENING / 50 && roomAbove >= FATTENING / 50 && roomBelow + roomAbove <= 8 * FATTENING;
    }

    public void remove(int handle) {
        nodes.detach(handle);
        nodes.release(handle);
        items.set(handle, null);
    }

    int height() {
        return nodes.height();
    }

    private void attach(int leaf, Bounds bounds) {
        float[] box = nodes.boxes;
        int at = 6 * leaf;
        box[at] = bounds.minX - FATTENING;
        box[at + 1] = bounds.minY - FATTENING;
        box[at + 2] = bounds.minZ - FATTENING;
        box[at + 3] = bounds.maxX + FATTENING;
        box[at + 4] = bounds.maxY + FATTENING;
        box[at + 5] = bounds.maxZ + FATTENING;
        nodes.attach(leaf);
    }

    /** Visits each item whose fattened box overlaps a box. */
    public void query(Bounds bounds, Visitor<? super T> visitor) {
        if (nodes.root == NONE) {
            return;
        }
        float minX = bounds.minX, minY = bounds.minY, minZ = bounds.minZ;
        float maxX = bounds.maxX, maxY = bounds.maxY, maxZ = bounds.maxZ;
        float[] box = nodes.boxes;
        int[] children = nodes.children;
        int[] waiting = begin().waiting;
        try {
            int count = 0;
            int node = nodes.root;
            while (true) {
                int at = 6 * node;
                boolean apart = box[at] > maxX
                        || box[at + 3] < minX
                        || box[at + 2] > maxZ
                        || box[at + 5] < minZ
                        || box[at + 1] > maxY
                        || box[at + 4] < minY;
                if (!apart) {
                    if (children[2 * node] != NONE) {
                        waiting[count++] = children[2 * node + 1];
                        node = children[2 * node];
                        continue;
                    }
                    if (!visitor.visit(item(node))) {
                        return;
                    }
                }
                if (count == 0) {
                    return;
                }
                node = waiting[--count];
            }
        } finally {
            nesting--;
        }
    }

    /** Visits each item whose fattened box a ray meets, taking the nearer of any two branches first. */
    public void raycast(
            float ox,
            float oy,
            float oz,
            float dx,
            float dy,
            float dz,
            float maxDistance,
            SweepVisitor<? super T> visitor) {
        Search search = begin();
        try {
            search.sweep.set(ox, oy, oz, ox, oy, oz, dx, dy, dz);
            follow(search, maxDistance, visitor);
        } finally {
            nesting--;
        }
    }

    /** Does the same as {@link #raycast} for a moving box. */
    public void sweep(Bounds from, float dx, float dy, float dz, float maxDistance, SweepVisitor<? super T> visitor) {
        Search search = begin();
        try {
            search.sweep.set(from.minX, from.minY, from.minZ, from.maxX, from.maxY, from.maxZ, dx, dy, dz);
            follow(search, maxDistance, visitor);
        } finally {
            nesting--;
        }
    }

    private void follow(Search search, float maxDistance, SweepVisitor<? super T> visitor) {
        if (nodes.root == NONE) {
            return;
        }
        float[] boxes = nodes.boxes, entries = search.entries;
        int[] children = nodes.children, waiting = search.waiting;
        Sweep sweep = search.sweep;
        float limit = Math.min(maxDistance, Sweep.FURTHEST);
        int count = 0;
        int node = nodes.root;
        float entry = sweep.entry(boxes, 6 * node);
        while (true) {
            if (entry <= limit) {
                int first = children[2 * node], second = children[2 * node + 1];
                if (first != NONE) {
                    float toFirst = sweep.entry(boxes, 6 * first), toSecond = sweep.entry(boxes, 6 * second);
                    node = toFirst <= toSecond ? first : second;
                    entry = Math.min(toFirst, toSecond);
                    waiting[count] = first + second - node;
                    entries[count] = Math.max(toFirst, toSecond);
                    count += entries[count] <= limit ? 1 : 0;
                    continue;
                }
                limit = Math.min(limit, visitor.visit(item(node), limit));
            }
            if (count == 0) {
                return;
            }
            node = waiting[--count];
            entry = entries[count];
        }
    }

    private Search begin() {
        if (nesting == searches.size()) {
            searches.add(new Search());
        }
        Search search = searches.get(nesting++);
        if (search.waiting.length < nodes.height() + 2) {
            search.waiting = IntArrays.grow(search.waiting, nodes.height() + 32);
            search.entries = FloatArrays.ensureCapacity(search.entries, search.waiting.length);
        }
        return search;
    }

    private T item(int leaf) {
        return Objects.requireNonNull(items.get(leaf));
    }

    public boolean isEmpty() {
        return nodes.root == NONE;
    }
}
