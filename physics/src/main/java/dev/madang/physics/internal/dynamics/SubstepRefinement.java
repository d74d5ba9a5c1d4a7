package dev.madang.physics.internal.dynamics;

import dev.madang.physics.internal.index.Node;
import dev.madang.physics.internal.index.Nodes;
import it.unimi.dsi.fastutil.floats.FloatArrays;
import java.util.Arrays;

/**
 * Decides how many times finer than usual each body's substeps are. A light body under a heavy one gives way in proportion
 * to the ratio of their masses and to the square of the substep. So dynamic bodies that may press on one another share a
 * refinement, which grows with the root of that ratio.
 */
final class SubstepRefinement {
    private static final int MOST = 12;

    /** The ratio of masses that the usual substeps bear well. */
    private static final float EASY_RATIO = 8;

    /** Both are by the number of each group's root. */
    private float[] lightest = {};

    private float[] heaviest = {};

    /** Sets the refinement of each body, and returns the highest. */
    int assign(Nodes bodies, DisjointSets groups) {
        lightest = FloatArrays.grow(lightest, bodies.size());
        heaviest = FloatArrays.grow(heaviest, bodies.size());
        Arrays.fill(lightest, 0, bodies.size(), Float.POSITIVE_INFINITY);
        Arrays.fill(heaviest, 0, bodies.size(), 0);
        for (int i = 0; i < bodies.size(); i++) {
            int root = groups.rootOf(bodies.get(i).number);
            float mass = bodies.get(i).dynamic ? bodies.get(i).body().mass() : 1;
            lightest[root] = Math.min(lightest[root], mass);
            heaviest[root] = Math.max(heaviest[root], mass);
        }
        int highest = 1;
        for (int i = 0; i < bodies.size(); i++) {
            Node node = bodies.get(i);
            int root = groups.rootOf(node.number);
            node.refinement = (int) Math.min(MOST, Math.ceil(Math.sqrt(heaviest[root] / lightest[root] / EASY_RATIO)));
            highest = Math.max(highest, node.refinement);
        }
        return highest;
    }
}
