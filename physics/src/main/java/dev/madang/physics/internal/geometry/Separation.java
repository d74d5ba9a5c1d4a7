package dev.madang.physics.internal.geometry;

/** Finds the axis along which two polytopes are furthest apart, or overlap least, among their faces and edge pairs. */
final class Separation {
    enum Kind {
        FACE_OF_B,
        FACE_OF_A,
        EDGES
    }

    /** By how much a later kind of axis must win, so that rounding does not change the choice from tick to tick. */
    static final float BIAS = 1e-3f;

    Kind kind = Kind.FACE_OF_B;
    int face;

    /** Where the two edges begin in their polytopes' lists. */
    int edgeA, edgeB;

    /** Points from B to A. */
    float normalX, normalY, normalZ;

    float distance;

    /** Returns false as soon as an axis shows them to be more than {@code limit} apart. B must have faces. */
    boolean find(Polytope a, Polytope b, float limit) {
        distance = Float.NEGATIVE_INFINITY;
        tryFaces(b, a, Kind.FACE_OF_B, 0, limit);
        if (distance <= limit) {
            tryFaces(a, b, Kind.FACE_OF_A, BIAS, limit);
        }
        if (distance <= limit) {
            tryEdges(a, b);
        }
        return distance <= limit;
    }

    private void tryFaces(Polytope owner, Polytope other, Kind faceKind, float bias, float limit) {
        float toBeat = distance + bias;
        float sign = faceKind == Kind.FACE_OF_B ? 1 : -1;
        for (int f = 0; f < owner.faces.length && distance <= limit; f++) {
            float nx = owner.planes[4 * f], ny = owner.planes[4 * f + 1], nz = owner.planes[4 * f + 2];
            float gap = other.along(other.support(-nx, -ny, -nz), nx, ny, nz) - owner.planes[4 * f + 3];
            if (gap > toBeat) {
                toBeat = gap;
                face = f;
                set(faceKind, gap, sign * nx, sign * ny, sign * nz);
            }
        }
    }

    private void tryEdges(Polytope a, Polytope b) {
        float toBeat = distance + BIAS;
        for (int i = 0; i < a.edges.length; i += 4) {
            int p = a.edges[i], pEnd = a.edges[i + 1];
            float ux = a.x(pEnd) - a.x(p), uy = a.y(pEnd) - a.y(p), uz = a.z(pEnd) - a.z(p);
            float parallel = 1e-6f * (ux * ux + uy * uy + uz * uz);
            for (int j = 0; j < b.edges.length; j += 4) {
                int q = b.edges[j], qEnd = b.edges[j + 1];
                float vx = b.x(qEnd) - b.x(q), vy = b.y(qEnd) - b.y(q), vz = b.z(qEnd) - b.z(q);
                float nx = uy * vz - uz * vy, ny = uz * vx - ux * vz, nz = ux * vy - uy * vx;
                // The axis counts only if both edges are outermost on it: B's faces fall away, and A's rise.
                float left = b.rise(q, b.edges[j + 2], nx, ny, nz), right = b.rise(q, b.edges[j + 3], nx, ny, nz);
                if (left * right < 0) {
                    continue;
                }
                float sign = left + right > 0 ? -1 : 1;
                float squared = nx * nx + ny * ny + nz * nz;
                if (sign * a.rise(p, a.edges[i + 2], nx, ny, nz) < 0
                        || sign * a.rise(p, a.edges[i + 3], nx, ny, nz) < 0
                        || squared <= parallel * (vx * vx + vy * vy + vz * vz)) {
                    continue;
                }
                float unit = sign / (float) Math.sqrt(squared);
                float gap = unit * (nx * (a.x(p) - b.x(q)) + ny * (a.y(p) - b.y(q)) + nz * (a.z(p) - b.z(q)));
                if (gap > toBeat) {
                    toBeat = gap;
                    edgeA = i;
                    edgeB = j;
                    set(Kind.EDGES, gap, nx * unit, ny * unit, nz * unit);
                }
            }
        }
    }

    private void set(Kind newKind, float gap, float nx, float ny, float nz) {
        kind = newKind;
        distance = gap;
        normalX = nx;
        normalY = ny;
        normalZ = nz;
    }
}
