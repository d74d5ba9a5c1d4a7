package dev.madang.physics.internal.geometry;

import dev.madang.math.Vec3;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.List;

/** A mesh's triangles, which of them meet, and their tree. Immutable. */
public final class Triangles {
    /** X, y and z of each vertex. No two are at the same place. */
    final float[] vertices;

    /** Three vertices for each triangle. */
    final int[] corners;

    /** The triangles around vertex {@code v} are in {@link #fans}, from {@code fanStart[v]} to {@code fanStart[v + 1]}. */
    final int[] fanStart;

    final int[] fans;
    final TriangleTree tree;

    public Triangles(String name, List<Vec3> points, int[] indices) {
        String mesh = "The mesh \"" + name + "\" ";
        if (indices.length % 3 != 0) {
            throw new IllegalArgumentException(
                    mesh + "has " + indices.length + " indices; give three for each triangle");
        }
        for (int index : indices) {
            if (index < 0 || index >= points.size()) {
                throw new IllegalArgumentException(
                        mesh + "has the index " + index + ", but only " + points.size() + " vertices");
            }
            if (!Float.isFinite(points.get(index).length())) {
                throw new IllegalArgumentException(mesh + "has a vertex that is not finite: " + points.get(index));
            }
        }
        Object2IntOpenHashMap<Vec3> welded = new Object2IntOpenHashMap<>();
        FloatArrayList places = new FloatArrayList();
        IntArrayList kept = new IntArrayList();
        for (int at = 0; at < indices.length; at += 3) {
            if (hasArea(points.get(indices[at]), points.get(indices[at + 1]), points.get(indices[at + 2]))) {
                for (int i = at; i < at + 3; i++) {
                    // Adding zero turns -0 into 0, which a record tells apart.
                    Vec3 point = points.get(indices[i]).plus(Vec3.ZERO);
                    if (!welded.containsKey(point)) {
                        welded.put(point, welded.size());
                        places.addElements(places.size(), new float[] {point.x(), point.y(), point.z()});
                    }
                    kept.add(welded.getInt(point));
                }
            }
        }
        if (kept.isEmpty()) {
            throw new IllegalArgumentException(mesh + "has no triangle with an area");
        }
        vertices = places.toFloatArray();
        corners = kept.toIntArray();
        fanStart = new int[welded.size() + 1];
        fans = new int[corners.length];
        fillFans();
        tree = new TriangleTree(vertices, corners);
    }

    public int fingerprint() {
        return Fingerprints.of(vertices, corners);
    }

    private static boolean hasArea(Vec3 a, Vec3 b, Vec3 c) {
        return b.minus(a).cross(c.minus(a)).length() > 1e-6f * a.distanceTo(b) * a.distanceTo(c);
    }

    private void fillFans() {
        for (int vertex : corners) {
            fanStart[vertex]++;
        }
        for (int v = 1; v < fanStart.length; v++) {
            fanStart[v] += fanStart[v - 1];
        }
        for (int at = corners.length - 1; at >= 0; at--) {
            fans[--fanStart[corners[at]]] = at / 3;
        }
    }

    boolean hasCorner(int triangle, int vertex) {
        int at = 3 * triangle;
        return corners[at] == vertex || corners[at + 1] == vertex || corners[at + 2] == vertex;
    }

    /** Writes a triangle's corners into a scratch triangle, and leaves its planes as they were. */
    void load(int triangle, Vec3 scale, Polytope out) {
        for (int i = 0; i < 3; i++) {
            int at = 3 * corners[3 * triangle + i];
            out.vertices[3 * i] = vertices[at] * scale.x();
            out.vertices[3 * i + 1] = vertices[at + 1] * scale.y();
            out.vertices[3 * i + 2] = vertices[at + 2] * scale.z();
        }
    }
}
