package dev.madang.physics.internal.geometry;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds where a convex solid touches a mesh, with one patch for each direction. A triangle taken alone has edges that a
 * sliding body would trip on, so a contact on an edge or corner counts only if no neighbour stands higher along it.
 */
final class MeshContacts extends MeshWalk {
    /** The sine of the angle by which a neighbour may stand higher, for rounding. */
    private static final float LEVEL = 2e-3f;

    /** The same for a flat face that rests on a ridge, and rocks a little. */
    private static final float ROCKING = 0.03f;

    /** The sine of the angle from which a neighbour that falls away makes a ridge. */
    private static final float RIDGE = 0.25f;

    /** How much deeper than all that are kept a dropped contact may be. */
    private static final float TANGLED = 0.01f;

    private static final float NEAR_FACE = 0.99f;
    private static final float SAME_NORMAL = 0.99999f;

    private final ConvexContacts convex = new ConvexContacts();
    private final List<Patch> patches = new ArrayList<>();
    private int count;

    private Polytope core = Polytope.point();
    private float radius, margin;

    /** Of the neighbours of the touched edge or corner: the most that one rises along the axis, and falls from the face. */
    private float rise, fall;

    /** The gaps of the deepest contact that was kept, and of the deepest that was dropped. */
    private float keptGap, droppedGap;

    private int droppedTriangle;

    /** Returns the number of patches. The core is in the mesh's frame. */
    int collide(Polytope placed, float placedRadius, Solid mesh, float reach) {
        core = placed;
        radius = placedRadius;
        margin = reach;
        count = 0;
        box.enclose(core.vertices, core.vertexCount).grow(radius + margin);
        keptGap = Float.POSITIVE_INFINITY;
        droppedGap = Float.POSITIVE_INFINITY;
        walk(mesh, 0, 0, 0, 0);
        // Deep in a fold, each triangle may defer to a neighbour, and something must still push the solid out.
        if (droppedGap < Math.min(keptGap - TANGLED, 0)) {
            triangles().load(droppedTriangle, scale(), triangle);
            if (touchesTriangle()) {
                keep(droppedTriangle);
            }
        }
        return count;
    }

    Patch patch(int index) {
        return patches.get(index);
    }

    @Override
    float visitLoaded(int index, float maxDistance) {
        if (touchesTriangle()) {
            if (keepOrMend(index)) {
                keep(index);
            } else if (convex.gap < droppedGap) {
                droppedGap = convex.gap;
                droppedTriangle = index;
            }
        }
        return maxDistance;
    }

    private boolean touchesTriangle() {
        triangle.fitPlanes();
        return convex.collide(core, radius, triangle, 0, margin);
    }

    private void keep(int index) {
        keptGap = Math.min(keptGap, convex.patch.deepest);
        patchFacing(convex.patch).merge(convex.patch, index);
    }

    private boolean keepOrMend(int index) {
        float x = convex.axisX, y = convex.axisY, z = convex.axisZ;
        if (Math.abs(triangle.facing(0, x, y, z)) > 1 - 1e-6f) {
            return true;
        }
        int face = faceTowardsCore();
        boolean nearFace = triangle.facing(face, x, y, z) > NEAR_FACE;
        measureNeighbours(index, face);
        if (rise <= (radius > 0 || nearFace ? LEVEL : ROCKING)) {
            return true;
        }
        // The edge is not really there, but the solid may still rest on the face, or have sunk into it.
        if (convex.gap < 0 && fall < RIDGE) {
            return convex.clipToFaceOfB(face);
        }
        return nearFace
                && convex.clipToFaceOfB(face)
                && convex.patch.deepest > convex.gap - 10 * ConvexContacts.FACE_ERROR;
    }

    private int faceTowardsCore() {
        float height = 0;
        for (int i = 0; i < core.vertexCount; i++) {
            height += triangle.facing(0, core.x(i), core.y(i), core.z(i)) - triangle.planes[3];
        }
        return height >= 0 ? 0 : 1;
    }

    private void measureNeighbours(int index, int face) {
        float x = convex.axisX, y = convex.axisY, z = convex.axisZ;
        int top = triangle.support(x, y, z);
        int next = (top + 1) % 3, last = (top + 2) % 3;
        int second = triangle.rise(next, last, x, y, z) > 0 ? last : next;
        float ex = triangle.x(second) - triangle.x(top);
        float ey = triangle.y(second) - triangle.y(top);
        float ez = triangle.z(second) - triangle.z(top);
        float length = (float) Math.sqrt(ex * ex + ey * ey + ez * ez);
        float slack = radius > 0 ? 1e-4f * length : 2 * Separation.BIAS;
        boolean onEdge = triangle.rise(second, top, x, y, z) <= slack;
        // Across an edge, only the part of a neighbour that is square to the edge counts.
        float unit = onEdge ? 1 / length : 0;
        Triangles mesh = triangles();
        int vertex = mesh.corners[3 * index + top], end = mesh.corners[3 * index + second];
        rise = 0;
        fall = 0;
        for (int at = mesh.fanStart[vertex]; at < mesh.fanStart[vertex + 1]; at++) {
            int neighbour = mesh.fans[at];
            if (neighbour != index && (!onEdge || mesh.hasCorner(neighbour, end))) {
                for (int i = 3 * neighbour; i < 3 * neighbour + 3; i++) {
                    if (mesh.corners[i] != vertex && mesh.corners[i] != end) {
                        measure(vertex, mesh.corners[i], ex * unit, ey * unit, ez * unit, face);
                    }
                }
            }
        }
    }

    private void measure(int from, int to, float edgeX, float edgeY, float edgeZ, int face) {
        float[] v = triangles().vertices;
        float x = (v[3 * to] - v[3 * from]) * scale().x();
        float y = (v[3 * to + 1] - v[3 * from + 1]) * scale().y();
        float z = (v[3 * to + 2] - v[3 * from + 2]) * scale().z();
        float alongEdge = x * edgeX + y * edgeY + z * edgeZ;
        x -= alongEdge * edgeX;
        y -= alongEdge * edgeY;
        z -= alongEdge * edgeZ;
        float length = Math.max((float) Math.sqrt(x * x + y * y + z * z), Float.MIN_NORMAL);
        rise = Math.max(rise, (x * convex.axisX + y * convex.axisY + z * convex.axisZ) / length);
        fall = Math.max(fall, -triangle.facing(face, x, y, z) / length);
    }

    private Patch patchFacing(Patch like) {
        for (int i = 0; i < count; i++) {
            Patch patch = patches.get(i);
            if (patch.normalX * like.normalX + patch.normalY * like.normalY + patch.normalZ * like.normalZ
                    > SAME_NORMAL) {
                return patch;
            }
        }
        if (count == patches.size()) {
            patches.add(new Patch());
        }
        Patch patch = patches.get(count++);
        patch.begin(like.normalX, like.normalY, like.normalZ, margin);
        return patch;
    }
}
