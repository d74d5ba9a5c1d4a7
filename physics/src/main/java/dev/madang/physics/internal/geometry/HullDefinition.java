package dev.madang.physics.internal.geometry;

import dev.madang.math.Vec3;
import dev.madang.state.Definition;
import java.util.List;

/** What a convex hull holds, out of the sight of games. */
public abstract class HullDefinition extends Definition {
    final Polytope polytope;

    protected HullDefinition(String name, List<Vec3> points) {
        super(name);
        polytope = HullBuilder.build(name, points);
    }

    @Override
    public final int fingerprint() {
        return Fingerprints.of(polytope.vertices, polytope.edges);
    }
}
