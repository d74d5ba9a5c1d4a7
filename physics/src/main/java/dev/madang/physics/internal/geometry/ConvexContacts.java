package dev.madang.physics.internal.geometry;

import org.jspecify.annotations.Nullable;

/** Finds where two convex solids touch. Each is a core and a radius, in one frame; if only one has faces, it is B. */
final class ConvexContacts {
    /** The cosine above which a contact is taken to be on a face, which gives steadier points than an edge. */
    static final float ON_FACE = 0.9998f;

    /** How much shallower than the true contact a face's points may be, and still stand in for it. */
    static final float FACE_ERROR = 2e-3f;

    /** Keeps the corners of equal faces from being cut on one tick and not on the next. */
    private static final float CLIP_SLACK = 5e-4f;

    private static final int NEAREST = -1, ALONG_EDGE = -2, CROSSING = -3;

    final Patch patch = new Patch();

    /** The true direction from B to A and the gap along it, from which the patch's may differ a little. */
    float axisX, axisY, axisZ, gap;

    private final ClosestPoints closest = new ClosestPoints();
    private final Separation separation = new Separation();
    private final Clipper clipper = new Clipper();

    private Polytope a = Polytope.point(), b = a;
    private float radiusA, radiusB, margin;

    /** Fills the patch, and tells whether it has any points. */
    boolean collide(Polytope a, float radiusA, Polytope b, float radiusB, float margin) {
        this.a = a;
        this.b = b;
        this.radiusA = radiusA;
        this.radiusB = radiusB;
        this.margin = margin;
        patch.count = 0;
        if (a.faces.length == 0) {
            collideRound();
        } else if (separation.find(a, b, margin)) {
            collideFaceted();
        }
        return patch.count > 0;
    }

    private void collideRound() {
        if (findNearest()) {
            if (gap <= margin && (a.vertexCount == 1 || !(restOnFace() || restOnEdge()))) {
                addNearest();
            }
        } else if (b.faces.length == 0) {
            separateCrossedCores();
        } else {
            separation.find(a, b, Float.POSITIVE_INFINITY);
            takeAxis();
            if (separation.kind == Separation.Kind.EDGES || !clipToFaceOfB(separation.face)) {
                addDeepest();
            }
        }
    }

    private void collideFaceted() {
        takeAxis();
        if (separation.kind == Separation.Kind.EDGES) {
            if (restOnFace()) {
                return;
            }
        } else {
            boolean found = separation.kind == Separation.Kind.FACE_OF_B
                    ? clipToFaceOfB(separation.face)
                    : clipToFaceOfA(separation.face);
            if (found && (gap <= 0 || patch.deepest <= gap + FACE_ERROR)) {
                return;
            }
        }
        // Solids that are apart may be nearest at corners, which no face or pair of edges tells of.
        if (gap > 0 && findNearest()) {
            addNearest();
        } else {
            addDeepest();
        }
    }

    private void takeAxis() {
        setAxis(separation.normalX, separation.normalY, separation.normalZ, separation.distance);
    }

    private void setAxis(float x, float y, float z, float betweenCores) {
        axisX = x;
        axisY = y;
        axisZ = z;
        gap = betweenCores - radiusA - radiusB;
    }

    private boolean findNearest() {
        float distance = (float) closest.distance(a, 0, 0, 0, b);
        if (distance > 0) {
            setAxis(closest.normalX, closest.normalY, closest.normalZ, distance);
        }
        return distance > 0;
    }

    private void addNearest() {
        patch.begin(axisX, axisY, axisZ, margin);
        patch.add(closest.x, closest.y, closest.z, radiusB + gap / 2, gap, NEAREST);
    }

    /** Adds the one point that the separating axis tells of. */
    private void addDeepest() {
        patch.begin(axisX, axisY, axisZ, margin);
        if (separation.kind == Separation.Kind.EDGES) {
            addCrossing(separation.edgeA, separation.edgeB);
        } else if (separation.kind == Separation.Kind.FACE_OF_B) {
            int corner = a.support(-axisX, -axisY, -axisZ);
            patch.add(a.x(corner), a.y(corner), a.z(corner), -radiusA - gap / 2, gap, NEAREST);
        } else {
            int corner = b.support(axisX, axisY, axisZ);
            patch.add(b.x(corner), b.y(corner), b.z(corner), gap / 2, gap, NEAREST);
        }
    }

    /** Adds the point at which two edges cross, as seen along the axis. */
    private void addCrossing(int edgeA, int edgeB) {
        int p = a.edges[edgeA], pEnd = a.edges[edgeA + 1], q = b.edges[edgeB], qEnd = b.edges[edgeB + 1];
        float vx = b.x(qEnd) - b.x(q), vy = b.y(qEnd) - b.y(q), vz = b.z(qEnd) - b.z(q);
        float sx = vy * axisZ - vz * axisY, sy = vz * axisX - vx * axisZ, sz = vx * axisY - vy * axisX;
        float run = a.rise(p, pEnd, sx, sy, sz);
        float t = run == 0 ? 0.5f : (b.along(q, sx, sy, sz) - a.along(p, sx, sy, sz)) / run;
        t = Math.max(0, Math.min(1, t));
        patch.add(
                a.x(p) + t * (a.x(pEnd) - a.x(p)),
                a.y(p) + t * (a.y(pEnd) - a.y(p)),
                a.z(p) + t * (a.z(pEnd) - a.z(p)),
                -radiusA - gap / 2,
                gap,
                Patch.feature(Patch.feature(CROSSING, edgeA), edgeB));
    }

    /** Uses a face that is nearly square to the axis, if its points are as deep as the contact. */
    private boolean restOnFace() {
        if (b.faces.length > 0) {
            int face = b.faceTowards(axisX, axisY, axisZ);
            if (b.facing(face, axisX, axisY, axisZ) > ON_FACE && clipToFaceOfB(face) && isAsDeep()) {
                return true;
            }
        }
        if (a.faces.length > 0) {
            int face = a.faceTowards(-axisX, -axisY, -axisZ);
            return a.facing(face, -axisX, -axisY, -axisZ) > ON_FACE && clipToFaceOfA(face) && isAsDeep();
        }
        return false;
    }

    private boolean isAsDeep() {
        return Math.abs(patch.deepest - gap) <= FACE_ERROR;
    }

    /** Gives a capsule two points if it lies along an edge, or along another capsule. */
    private boolean restOnEdge() {
        float ux = a.x(1) - a.x(0), uy = a.y(1) - a.y(0), uz = a.z(1) - a.z(0);
        float squared = ux * ux + uy * uy + uz * uz;
        float surface = closest.x * axisX + closest.y * axisY + closest.z * axisZ;
        for (int edge = 0; edge < b.edges.length; edge += 4) {
            int from = b.edges[edge], to = b.edges[edge + 1];
            float vx = b.x(to) - b.x(from), vy = b.y(to) - b.y(from), vz = b.z(to) - b.z(from);
            float shared = ux * vx + uy * vy + uz * vz;
            if (shared * shared > ON_FACE * squared * (vx * vx + vy * vy + vz * vz)
                    && b.along(from, axisX, axisY, axisZ) > surface - FACE_ERROR
                    && b.along(to, axisX, axisY, axisZ) > surface - FACE_ERROR) {
                loadCorners(a, null);
                clipper.cut(vx, vy, vz, b.along(to, vx, vy, vz), 0);
                clipper.cut(-vx, -vy, -vz, -b.along(from, vx, vy, vz), 1);
                addClippedOfA(axisX, axisY, axisZ, surface, ALONG_EDGE);
                return patch.count == 2 && isAsDeep();
            }
        }
        return false;
    }

    /** Parts two round solids whose cores meet, along a direction that is square to both cores. */
    private void separateCrossedCores() {
        int endA = a.vertexCount - 1, endB = b.vertexCount - 1;
        float ux = a.x(endA) - a.x(0), uy = a.y(endA) - a.y(0), uz = a.z(endA) - a.z(0);
        // B's core is a point, or lies along Y, since this is B's frame.
        float across = (float) Math.sqrt(ux * ux + uz * uz);
        if (across > 1e-4f * Math.abs(uy)) {
            setAxis(-uz / across, 0, ux / across, 0);
        } else {
            setAxis(1, 0, 0, 0);
        }
        patch.begin(axisX, axisY, axisZ, margin);
        if (endA > 0 && endB > 0) {
            addCrossing(0, 0);
        } else {
            Polytope point = endA == 0 ? a : b;
            patch.add(point.x(0), point.y(0), point.z(0), radiusB + gap / 2, gap, NEAREST);
        }
    }

    /** Replaces the patch with the points of the last pair that are over one face of B. */
    boolean clipToFaceOfB(int face) {
        float nx = b.planes[4 * face], ny = b.planes[4 * face + 1], nz = b.planes[4 * face + 2];
        int incident = a.faces.length == 0 ? 0 : a.faceTowards(-nx, -ny, -nz);
        loadCorners(a, a.faces.length == 0 ? null : a.faces[incident]);
        clipper.cutTo(b, face, CLIP_SLACK);
        addClippedOfA(nx, ny, nz, b.planes[4 * face + 3], Patch.feature(2 * face, incident));
        return patch.count > 0;
    }

    private void addClippedOfA(float nx, float ny, float nz, float surface, int name) {
        patch.begin(nx, ny, nz, margin);
        for (int i = 0; i < clipper.count; i++) {
            float x = clipper.x(i), y = clipper.y(i), z = clipper.z(i);
            float height = x * nx + y * ny + z * nz - surface - radiusA - radiusB;
            patch.add(x, y, z, -radiusA - height / 2, height, Patch.feature(name, clipper.feature(i)));
        }
    }

    private boolean clipToFaceOfA(int face) {
        float nx = a.planes[4 * face], ny = a.planes[4 * face + 1], nz = a.planes[4 * face + 2];
        int incident = b.faceTowards(-nx, -ny, -nz);
        loadCorners(b, b.faces[incident]);
        clipper.cutTo(a, face, CLIP_SLACK);
        patch.begin(-nx, -ny, -nz, margin);
        int name = Patch.feature(2 * face + 1, incident);
        for (int i = 0; i < clipper.count; i++) {
            float x = clipper.x(i), y = clipper.y(i), z = clipper.z(i);
            float height = x * nx + y * ny + z * nz - a.planes[4 * face + 3];
            patch.add(x, y, z, height / 2, height, Patch.feature(name, clipper.feature(i)));
        }
        return patch.count > 0;
    }

    /** Starts the clipper with a face, or with a whole core that has none. */
    private void loadCorners(Polytope owner, int @Nullable [] face) {
        clipper.clear();
        for (int i = 0; i < (face == null ? owner.vertexCount : face.length); i++) {
            int corner = face == null ? i : face[i];
            clipper.add(owner.x(corner), owner.y(corner), owner.z(corner));
        }
    }
}
