package dev.madang.physics.internal.geometry;

import java.util.Arrays;

/** The shape of a {@link BoundsTree}: which boxes hold which. It keeps their surface small, since that is what rays meet. */
final class TreeNodes {
    static final int NONE = -1;

    /** The least and the greatest corner of each node. */
    float[] boxes = new float[0];

    /** Two for each node; {@link #NONE} for a leaf. */
    int[] children = new int[0];

    int root = NONE;

    /** A free node's parent is the next free one. */
    private int[] parents = new int[0];

    private int[] heights = new int[0];
    private int free = NONE;

    int capacity() {
        return parents.length;
    }

    int height() {
        return root == NONE ? 0 : heights[root];
    }

    /** Returns a leaf that is not yet in the tree. */
    int allocate() {
        if (free == NONE) {
            int old = capacity(), size = Math.max(16, 2 * old);
            boxes = Arrays.copyOf(boxes, 6 * size);
            children = Arrays.copyOf(children, 2 * size);
            parents = Arrays.copyOf(parents, size);
            heights = Arrays.copyOf(heights, size);
            for (int node = size - 1; node >= old; node--) {
                release(node);
            }
        }
        int node = free;
        free = parents[node];
        children[2 * node] = NONE;
        heights[node] = 0;
        return node;
    }

    void release(int node) {
        parents[node] = free;
        free = node;
    }

    void attach(int leaf) {
        if (root == NONE) {
            root = leaf;
            parents[leaf] = NONE;
            return;
        }
        int sibling = siblingFor(leaf);
        int branch = allocate();
        replace(sibling, branch);
        adopt(branch, 0, sibling);
        adopt(branch, 1, leaf);
        refitFrom(branch);
    }

    void detach(int leaf) {
        if (leaf == root) {
            root = NONE;
            return;
        }
        int branch = parents[leaf];
        int sibling = children[2 * branch] + children[2 * branch + 1] - leaf;
        replace(branch, sibling);
        release(branch);
        refitFrom(parents[sibling]);
    }

    /** Walks down the way that grows least, and returns the node on it beside which a leaf adds the least surface. */
    private int siblingFor(int leaf) {
        int best = root;
        float least = Float.POSITIVE_INFINITY, inherited = 0;
        int node = root;
        while (true) {
            float joined = area(node, leaf);
            if (inherited + joined <= least) {
                least = inherited + joined;
                best = node;
            }
            inherited += joined - area(node, node);
            if (children[2 * node] == NONE || inherited + area(leaf, leaf) > least) {
                return best;
            }
            int first = children[2 * node], second = children[2 * node + 1];
            float lead = leastCost(first, leaf) - leastCost(second, leaf);
            // Ties go to the lower side, so that equal boxes do not make a chain.
            node = lead < 0 || (lead == 0 && heights[first] <= heights[second]) ? first : second;
        }
    }

    /** Returns the least that it could cost to put a leaf beside or below a node. */
    private float leastCost(int node, int leaf) {
        float joined = area(node, leaf);
        return children[2 * node] == NONE ? joined : joined + Math.min(0, area(leaf, leaf) - area(node, node));
    }

    private void replace(int old, int node) {
        int parent = parents[old];
        if (parent == NONE) {
            root = node;
            parents[node] = NONE;
        } else {
            adopt(parent, children[2 * parent] == old ? 0 : 1, node);
        }
    }

    private void adopt(int parent, int side, int child) {
        children[2 * parent + side] = child;
        parents[child] = parent;
    }

    private void refitFrom(int start) {
        for (int node = start; node != NONE; node = parents[node]) {
            rotate(node);
            fit(node);
        }
    }

    /** Swaps a child with a grandchild on the other side, if that makes that side smaller. */
    private void rotate(int node) {
        int bestSide = NONE, bestPlace = 0;
        float most = 0;
        for (int side = 0; side < 2; side++) {
            int child = children[2 * node + side], other = children[2 * node + 1 - side];
            for (int place = 0; place < 2 && children[2 * other] != NONE; place++) {
                float saved = area(other, other) - area(child, children[2 * other + 1 - place]);
                if (saved > most) {
                    most = saved;
                    bestSide = side;
                    bestPlace = place;
                }
            }
        }
        if (bestSide != NONE) {
            int child = children[2 * node + bestSide], other = children[2 * node + 1 - bestSide];
            adopt(node, bestSide, children[2 * other + bestPlace]);
            adopt(other, bestPlace, child);
            fit(other);
        }
    }

    private void fit(int node) {
        int first = children[2 * node], second = children[2 * node + 1];
        for (int axis = 0; axis < 3; axis++) {
            boxes[6 * node + axis] = Math.min(boxes[6 * first + axis], boxes[6 * second + axis]);
            boxes[6 * node + axis + 3] = Math.max(boxes[6 * first + axis + 3], boxes[6 * second + axis + 3]);
        }
        heights[node] = 1 + Math.max(heights[first], heights[second]);
    }

    /** Returns half the surface of the box around two nodes. */
    private float area(int first, int second) {
        int a = 6 * first, b = 6 * second;
        float x = Math.max(boxes[a + 3], boxes[b + 3]) - Math.min(boxes[a], boxes[b]);
        float y = Math.max(boxes[a + 4], boxes[b + 4]) - Math.min(boxes[a + 1], boxes[b + 1]);
        float z = Math.max(boxes[a + 5], boxes[b + 5]) - Math.min(boxes[a + 2], boxes[b + 2]);
        return x * y + y * z + z * x;
    }
}
