package dev.madang.physics.internal.query;

import dev.madang.math.Vec3;
import dev.madang.physics.Edge;
import dev.madang.physics.internal.geometry.Bounds;
import dev.madang.physics.internal.geometry.Wireframe;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.Fixture;
import dev.madang.physics.internal.index.Node;
import java.util.ArrayList;
import java.util.List;

/** Finds the edges of the colliders around a place. */
public final class Outlines {
    /** No shape has fewer edges than a triangle. */
    private static final int LEAST_EDGES = 3;

    private Outlines() {}

    public static List<Edge> of(ColliderIndex index, Vec3 near, int most) {
        index.refresh();
        List<Fixture> all = new ArrayList<>();
        index.tree.query(new Bounds().grow(Float.MAX_VALUE), all::add);
        List<Edge> edges = new ArrayList<>();
        for (int chosen : Wireframe.nearest(all.size(), i -> distance(all.get(i).padded, near), most / LEAST_EDGES)) {
            Fixture fixture = all.get(chosen);
            if (fixture.enabled && edges.size() < most) {
                Edge.Kind kind = kindOf(fixture);
                // A terrain must leave room for what stands on it.
                int share = (most - edges.size()) / 2;
                new Wireframe(fixture.pose, (from, to) -> edges.add(new Edge(from, to, kind)))
                        .trace(fixture.solid, near, share);
            }
        }
        return List.copyOf(edges.subList(0, Math.min(edges.size(), Math.max(0, most))));
    }

    private static Edge.Kind kindOf(Fixture fixture) {
        Node node = fixture.node;
        if (fixture.trigger) {
            return Edge.Kind.TRIGGER;
        }
        if (node.awake || !node.movers.isEmpty()) {
            return Edge.Kind.AWAKE;
        }
        return node.dynamic ? Edge.Kind.ASLEEP : Edge.Kind.STATIC;
    }

    private static double distance(Bounds box, Vec3 point) {
        float x = Math.max(0, Math.max(box.minX - point.x(), point.x() - box.maxX));
        float y = Math.max(0, Math.max(box.minY - point.y(), point.y() - box.maxY));
        float z = Math.max(0, Math.max(box.minZ - point.z(), point.z() - box.maxZ));
        return Math.sqrt(x * x + y * y + z * z);
    }
}
