package dev.madang.physics.internal.geometry;

import dev.madang.internal.math.Elementary;
import dev.madang.math.Vec3;
import it.unimi.dsi.fastutil.longs.LongComparators;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.function.BiConsumer;
import java.util.function.IntToDoubleFunction;

/** Turns a solid at a pose into lines. */
public final class Wireframe {
    private static final int SIDES_IN_A_HALF_CIRCLE = 8;

    private final Pose pose;
    private final BiConsumer<Vec3, Vec3> lines;

    public Wireframe(Pose pose, BiConsumer<Vec3, Vec3> lines) {
        this.pose = pose;
        this.lines = lines;
    }

    /** Returns up to {@code most} of the numbers below {@code count}, those with the least distance first. */
    public static int[] nearest(int count, IntToDoubleFunction distance, int most) {
        LongHeapPriorityQueue farthestFirst = new LongHeapPriorityQueue(LongComparators.OPPOSITE_COMPARATOR);
        for (int i = 0; i < count && most > 0; i++) {
            // The bits of floats from 0 are in the order of their values.
            long entry = (long) Float.floatToIntBits((float) distance.applyAsDouble(i)) << Integer.SIZE | i;
            if (farthestFirst.size() < most) {
                farthestFirst.enqueue(entry);
            } else if (entry < farthestFirst.firstLong()) {
                farthestFirst.dequeueLong();
                farthestFirst.enqueue(entry);
            }
        }
        int[] chosen = new int[farthestFirst.size()];
        for (int i = chosen.length - 1; i >= 0; i--) {
            chosen[i] = (int) farthestFirst.dequeueLong();
        }
        return chosen;
    }

    /** Gives a solid's lines; of a mesh, only up to {@code mostOfAMesh}, which are the nearest to a place. */
    public void trace(Solid solid, Vec3 near, int mostOfAMesh) {
        if (solid.triangles != null) {
            traceMesh(solid.triangles, solid.scale, near, mostOfAMesh / 3);
        } else if (solid.kind == Solid.Kind.ROUND) {
            traceRound(solid.radius, solid.halfY);
        } else {
            int[] edges = solid.core.edges;
            for (int at = 0; at < edges.length; at += 4) {
                line(vertex(solid.core.vertices, edges[at]), vertex(solid.core.vertices, edges[at + 1]));
            }
        }
    }

    private void traceMesh(Triangles mesh, Vec3 scale, Vec3 near, int mostTriangles) {
        float x = near.x() - pose.x, y = near.y() - pose.y, z = near.z() - pose.z;
        Vec3 local = new Vec3(pose.unrotateX(x, y, z), pose.unrotateY(x, y, z), pose.unrotateZ(x, y, z));
        IntToDoubleFunction distance = triangle ->
                vertex(mesh.vertices, mesh.corners[3 * triangle]).times(scale).distanceTo(local);
        for (int triangle : nearest(mesh.corners.length / 3, distance, mostTriangles)) {
            for (int side = 0; side < 3; side++) {
                line(
                        vertex(mesh.vertices, mesh.corners[3 * triangle + side]).times(scale),
                        vertex(mesh.vertices, mesh.corners[3 * triangle + (side + 1) % 3])
                                .times(scale));
            }
        }
    }

    private void traceRound(float radius, float halfLength) {
        Vec3 top = Vec3.Y.times(halfLength);
        Vec3 bottom = top.times(-1);
        for (int sign = -1; sign <= 1; sign += 2) {
            for (Vec3 across : new Vec3[] {Vec3.X.times(radius), Vec3.Z.times(radius)}) {
                halfCircle(top.times(sign), across, Vec3.Y.times(sign * radius));
                if (halfLength > 0) {
                    line(top.plus(across.times(sign)), bottom.plus(across.times(sign)));
                }
            }
            halfCircle(top, Vec3.X.times(radius), Vec3.Z.times(sign * radius));
            if (halfLength > 0) {
                halfCircle(bottom, Vec3.X.times(radius), Vec3.Z.times(sign * radius));
            }
        }
    }

    private void halfCircle(Vec3 centre, Vec3 start, Vec3 middle) {
        Vec3 from = centre.plus(start);
        for (int side = 1; side <= SIDES_IN_A_HALF_CIRCLE; side++) {
            double angle = Math.PI * side / SIDES_IN_A_HALF_CIRCLE;
            Vec3 to = centre.plus(start.times((float) Elementary.cos(angle)))
                    .plus(middle.times((float) Elementary.sin(angle)));
            line(from, to);
            from = to;
        }
    }

    private void line(Vec3 from, Vec3 to) {
        lines.accept(toWorld(from), toWorld(to));
    }

    private Vec3 toWorld(Vec3 point) {
        float x = point.x(), y = point.y(), z = point.z();
        return new Vec3(pose.x + pose.rotateX(x, y, z), pose.y + pose.rotateY(x, y, z), pose.z + pose.rotateZ(x, y, z));
    }

    private static Vec3 vertex(float[] vertices, int index) {
        return new Vec3(vertices[3 * index], vertices[3 * index + 1], vertices[3 * index + 2]);
    }
}
