package dev.madang.internal.rope;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** A node of a rope. Its children are all branches, or all leaves. A leaf is a bare array of its elements' words. */
final class Branch {
    static final int MOST_CHILDREN = 16;

    final Object[] children;

    /** For each child, the number of elements up to its end. Versions with the same shape share the array. */
    final int[] ends;

    Branch(Object[] children, int[] ends) {
        this.children = children;
        this.ends = ends;
    }

    int start(int child) {
        return child == 0 ? 0 : ends[child - 1];
    }

    int count() {
        return start(children.length);
    }

    /** Returns the child that has an element, or the last one for the place after all. */
    int childAt(int index) {
        int child = 0;
        while (child < ends.length - 1 && ends[child] <= index) {
            child++;
        }
        return child;
    }

    /** Gathers nodes of one height, in order. */
    static final class Builder {
        private final List<Object> nodes = new ArrayList<>();
        private final IntArrayList counts = new IntArrayList();

        void add(Object node, int count) {
            nodes.add(node);
            counts.add(count);
        }

        void addChild(Branch parent, int child) {
            add(parent.children[child], parent.ends[child] - parent.start(child));
        }

        int size() {
            return nodes.size();
        }

        Branch build() {
            return build(0, size());
        }

        /** Shares the nodes evenly among as few branches as can hold them, and adds those to the level above. */
        void groupInto(Builder above) {
            int groups = (size() + MOST_CHILDREN - 1) / MOST_CHILDREN;
            for (long group = 0; group < groups; group++) {
                Branch branch = build((int) (group * size() / groups), (int) ((group + 1) * size() / groups));
                above.add(branch, branch.count());
            }
        }

        private Branch build(int from, int to) {
            int[] ends = new int[to - from];
            for (int i = 0; i < ends.length; i++) {
                ends[i] = (i == 0 ? 0 : ends[i - 1]) + counts.getInt(from + i);
            }
            return new Branch(nodes.subList(from, to).toArray(), ends);
        }
    }
}
