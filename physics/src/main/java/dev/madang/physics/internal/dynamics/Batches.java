package dev.madang.physics.internal.dynamics;

import dev.madang.physics.internal.index.Node;
import dev.madang.physics.internal.index.Nodes;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/**
 * Splits a step's bodies into batches that can be solved apart. A small one stays in the processor's cache through all its
 * passes. Each has whole groups of dynamic bodies with one refinement, each group in order of id, and then all the
 * kinematic bodies.
 */
final class Batches {
    /** A batch is full with this many dynamic bodies, or with as many as there are kinematic ones if that is more. */
    private static final int FULL = 16;

    private static final int NONE = -1;

    private final SubstepRefinement refinements = new SubstepRefinement();
    private final Nodes batch = new Nodes();
    private final Nodes kinematic = new Nodes();

    /** By the number of each group's root, the place of its first body among the step's. */
    private int[] first = {};
    /** By a body's place, that of the next in its group. */
    private int[] next = {};

    /** Hands over each batch with its refinement. The last has that of the kinematic bodies, which is 1. */
    void forEach(Nodes bodies, DisjointSets groups, ObjIntConsumer<Nodes> solver) {
        link(bodies, groups);
        for (int refinement = refinements.assign(bodies, groups); refinement >= 1; refinement--) {
            for (int root = 0; root < bodies.size(); root++) {
                if (first[root] != NONE && bodies.get(first[root]).refinement == refinement) {
                    if (batch.size() >= Math.max(FULL, kinematic.size())) {
                        handOver(solver, refinement);
                    }
                    for (int place = first[root]; place != NONE; place = next[place]) {
                        batch.add(bodies.get(place));
                    }
                }
            }
            if (batch.size() > 0 || (refinement == 1 && kinematic.size() > 0)) {
                handOver(solver, refinement);
            }
        }
    }

    private void link(Nodes bodies, DisjointSets groups) {
        batch.clear();
        kinematic.clear();
        first = IntArrays.grow(first, bodies.size());
        next = IntArrays.grow(next, bodies.size());
        Arrays.fill(first, 0, bodies.size(), NONE);
        for (int place = bodies.size() - 1; place >= 0; place--) {
            Node node = bodies.get(place);
            if (node.dynamic) {
                int root = groups.rootOf(node.number);
                next[place] = first[root];
                first[root] = place;
            } else {
                kinematic.add(node);
            }
        }
    }

    private void handOver(ObjIntConsumer<Nodes> solver, int refinement) {
        for (int i = 0; i < kinematic.size(); i++) {
            batch.add(kinematic.get(i));
        }
        solver.accept(batch, refinement);
        batch.clear();
    }
}
