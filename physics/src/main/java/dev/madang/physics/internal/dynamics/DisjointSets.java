package dev.madang.physics.internal.dynamics;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Union-find over the numbers from 0. */
final class DisjointSets {
    private final IntArrayList parents = new IntArrayList();

    void clear() {
        parents.clear();
    }

    /** Adds the next number, in a set of its own. */
    void add() {
        parents.add(parents.size());
    }

    void join(int a, int b) {
        parents.set(rootOf(a), rootOf(b));
    }

    int rootOf(int number) {
        int[] parent = parents.elements();
        int root = number;
        while (parent[root] != root) {
            parent[root] = parent[parent[root]];
            root = parent[root];
        }
        return root;
    }
}
