package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.geometry.HullBuilder;
import dev.madang.physics.internal.geometry.Polytope;
import dev.madang.state.Definition;
import java.util.List;

/**
 * The smallest solid without dents that holds some points, for {@link Shape#hull}. Immutable, and safe on any thread.
 * State refers to it by name, so keep it in a {@code static final} field of its own. A contact between two hulls costs
 * the product of their edge counts: keep to a few dozen corners.
 */
public final class ConvexHull extends Definition {
    final Polytope polytope;

    private ConvexHull(String name, List<Vec3> points) {
        super(name);
        polytope = HullBuilder.build(name, points);
    }

    /**
     * Wraps points, in metres. Those inside are dropped, and faces that lie in one plane become one.
     *
     * @throws IllegalArgumentException if a point is not finite, or all lie in one plane
     */
    public static ConvexHull of(String name, List<Vec3> points) {
        return new ConvexHull(name, points);
    }

    @Override
    public int fingerprint() {
        return polytope.fingerprint();
    }
}
