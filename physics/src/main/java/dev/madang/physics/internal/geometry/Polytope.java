package dev.madang.physics.internal.geometry;

import dev.madang.math.Vec3;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/**
 * The corners, edges and faces of something convex. That may be a point or a segment, which are the cores of a sphere
 * and a capsule, or a triangle with a face on each side. One that a solid holds never changes; others are scratch.
 */
public final class Polytope {
    private static final int[][] NO_FACES = {};
    private static final int[][] TRIANGLE_FACES = {{0, 1, 2}, {2, 1, 0}};
    private static final int[][] BOX_FACES = {
        {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}
    };
    private static final int[] BOX_EDGES = edgesOf(BOX_FACES);

    /** X, y and z of each corner. */
    float[] vertices;

    int vertexCount;

    /** The corners of each face, counter-clockwise from outside. */
    int[][] faces;

    /** The outward normal of each face, and its distance from the origin. */
    float[] planes;

    /** The two ends of each edge, and then a further corner of each face that meets there. */
    int[] edges;

    private Polytope(float[] vertices, int[][] faces, int[] edges) {
        this.vertices = vertices;
        this.vertexCount = vertices.length / 3;
        this.faces = faces;
        this.edges = edges;
        this.planes = new float[4 * faces.length];
        fitPlanes();
    }

    static Polytope of(float[] vertices, int[][] faces) {
        return new Polytope(vertices, faces, edgesOf(faces));
    }

    static Polytope point() {
        return new Polytope(new float[3], NO_FACES, new int[0]);
    }

    static Polytope segment(float halfLength) {
        return new Polytope(new float[] {0, -halfLength, 0, 0, halfLength, 0}, NO_FACES, new int[] {0, 1, 0, 0});
    }

    static Polytope triangle() {
        return of(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, TRIANGLE_FACES);
    }

    static Polytope box(float halfX, float halfY, float halfZ) {
        float[] corners = new float[24];
        for (int i = 0; i < 8; i++) {
            corners[3 * i] = (i & 1) == 0 ? -halfX : halfX;
            corners[3 * i + 1] = (i & 2) == 0 ? -halfY : halfY;
            corners[3 * i + 2] = (i & 4) == 0 ? -halfZ : halfZ;
        }
        return new Polytope(corners, BOX_FACES, BOX_EDGES);
    }

    private static int[] edgesOf(int[][] faces) {
        IntArrayList edges = new IntArrayList();
        Long2IntOpenHashMap seen = new Long2IntOpenHashMap();
        for (int[] face : faces) {
            for (int i = 0; i < face.length; i++) {
                int from = face[i], to = face[(i + 1) % face.length];
                int across = face[(i + 1 + face.length / 2) % face.length];
                int twin = seen.getOrDefault((long) to << 32 | from, -1);
                if (twin >= 0) {
                    edges.set(twin + 3, across);
                } else {
                    seen.put((long) from << 32 | to, edges.size());
                    edges.addElements(edges.size(), new int[] {from, to, across, across});
                }
            }
        }
        return edges.toIntArray();
    }

    Polytope scaled(Vec3 scale) {
        float[] stretched = new float[3 * vertexCount];
        for (int at = 0; at < stretched.length; at += 3) {
            stretched[at] = vertices[at] * scale.x();
            stretched[at + 1] = vertices[at + 1] * scale.y();
            stretched[at + 2] = vertices[at + 2] * scale.z();
        }
        if (scale.x() * scale.y() * scale.z() > 0) {
            return new Polytope(stretched, faces, edges);
        }
        // A mirror turns each face inside out.
        int[][] reversed = new int[faces.length][];
        for (int f = 0; f < faces.length; f++) {
            reversed[f] = new int[faces[f].length];
            for (int i = 0; i < faces[f].length; i++) {
                reversed[f][i] = faces[f][faces[f].length - 1 - i];
            }
        }
        return new Polytope(stretched, reversed, edges);
    }

    /** Works out the planes from the corners. */
    void fitPlanes() {
        float[] v = vertices;
        for (int f = 0; f < faces.length; f++) {
            int[] face = faces[f];
            int first = 3 * face[0];
            double nx = 0, ny = 0, nz = 0;
            for (int i = 2; i < face.length; i++) {
                int p = 3 * face[i - 1], q = 3 * face[i];
                double ux = v[p] - v[first], uy = v[p + 1] - v[first + 1], uz = v[p + 2] - v[first + 2];
                double wx = v[q] - v[first], wy = v[q + 1] - v[first + 1], wz = v[q + 2] - v[first + 2];
                nx += uy * wz - uz * wy;
                ny += uz * wx - ux * wz;
                nz += ux * wy - uy * wx;
            }
            double length = Math.max(Math.sqrt(nx * nx + ny * ny + nz * nz), Double.MIN_NORMAL);
            float x = (float) (nx / length), y = (float) (ny / length), z = (float) (nz / length);
            planes[4 * f] = x;
            planes[4 * f + 1] = y;
            planes[4 * f + 2] = z;
            planes[4 * f + 3] = along(support(x, y, z), x, y, z);
        }
    }

    /** Becomes a copy of {@code source} at a pose. */
    void place(Polytope source, Pose pose) {
        vertexCount = source.vertexCount;
        faces = source.faces;
        edges = source.edges;
        if (vertices.length < 3 * vertexCount) {
            vertices = new float[3 * vertexCount];
        }
        if (planes.length < 4 * faces.length) {
            planes = new float[4 * faces.length];
        }
        for (int at = 0; at < 3 * vertexCount; at += 3) {
            float x = source.vertices[at], y = source.vertices[at + 1], z = source.vertices[at + 2];
            vertices[at] = pose.x + pose.rotateX(x, y, z);
            vertices[at + 1] = pose.y + pose.rotateY(x, y, z);
            vertices[at + 2] = pose.z + pose.rotateZ(x, y, z);
        }
        for (int at = 0; at < 4 * faces.length; at += 4) {
            float x = source.planes[at], y = source.planes[at + 1], z = source.planes[at + 2];
            float nx = pose.rotateX(x, y, z), ny = pose.rotateY(x, y, z), nz = pose.rotateZ(x, y, z);
            planes[at] = nx;
            planes[at + 1] = ny;
            planes[at + 2] = nz;
            planes[at + 3] = source.planes[at + 3] + nx * pose.x + ny * pose.y + nz * pose.z;
        }
    }

    float x(int vertex) {
        return vertices[3 * vertex];
    }

    float y(int vertex) {
        return vertices[3 * vertex + 1];
    }

    float z(int vertex) {
        return vertices[3 * vertex + 2];
    }

    float along(int vertex, float dx, float dy, float dz) {
        return x(vertex) * dx + y(vertex) * dy + z(vertex) * dz;
    }

    /** Returns how much further one corner is in a direction than another. */
    float rise(int from, int to, float dx, float dy, float dz) {
        return (x(to) - x(from)) * dx + (y(to) - y(from)) * dy + (z(to) - z(from)) * dz;
    }

    /** Returns the corner that is furthest in a direction. */
    int support(double dx, double dy, double dz) {
        int best = 0;
        double furthest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < vertexCount; i++) {
            double reach = x(i) * dx + y(i) * dy + z(i) * dz;
            if (reach > furthest) {
                furthest = reach;
                best = i;
            }
        }
        return best;
    }

    /** Returns the cosine between a face's normal and a direction. */
    float facing(int face, float dx, float dy, float dz) {
        return planes[4 * face] * dx + planes[4 * face + 1] * dy + planes[4 * face + 2] * dz;
    }

    /** Returns the face that looks most nearly in a direction, of those at the corner that is furthest that way. */
    int faceTowards(float dx, float dy, float dz) {
        int corner = support(dx, dy, dz);
        int best = 0;
        float most = -2;
        for (int f = 0; f < faces.length; f++) {
            float cosine = facing(f, dx, dy, dz);
            if (cosine > most && contains(faces[f], corner)) {
                most = cosine;
                best = f;
            }
        }
        return best;
    }

    private static boolean contains(int[] face, int corner) {
        for (int vertex : face) {
            if (vertex == corner) {
                return true;
            }
        }
        return false;
    }

    public int fingerprint() {
        return Fingerprints.of(vertices, edges);
    }
}
