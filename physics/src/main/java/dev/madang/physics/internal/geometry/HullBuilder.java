package dev.madang.physics.internal.geometry;

import dev.madang.math.Vec3;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * Wraps points in triangles, one point at a time. It decides on a grid of whole numbers, where the side of a plane that
 * a point is on is exact, so that rounding cannot tear the surface.
 */
public final class HullBuilder {
    /** Cells across the cloud: few enough for a product of three differences to fit a long. */
    private static final int GRID = 1 << 19;

    /** A point within this many cells of a plane is in it. */
    static final double FLAT = 16;

    /** A triangle of the surface, counter-clockwise from outside, with its plane on the grid. */
    record Facet(int a, int b, int c, long nx, long ny, long nz, long offset) {
        int corner(int i) {
            return i % 3 == 0 ? a : i % 3 == 1 ? b : c;
        }

        double doubleArea() {
            return Math.sqrt((double) nx * nx + (double) ny * ny + (double) nz * nz);
        }

        /** Returns the height of a point above the plane, times twice the area. */
        long side(long[] point) {
            return nx * point[0] + ny * point[1] + nz * point[2] - offset;
        }

        double height(long[] point) {
            return (double) side(point) / doubleArea();
        }
    }

    private final long[][] grid;
    private final List<Facet> facets = new ArrayList<>();

    private HullBuilder(List<Vec3> points) {
        Vec3 first = points.get(0);
        double reach = Float.MIN_NORMAL;
        for (Vec3 point : points) {
            reach = Math.max(reach, point.distanceTo(first));
        }
        double cells = GRID / (2 * reach);
        grid = new long[points.size()][];
        for (int i = 0; i < grid.length; i++) {
            Vec3 offset = points.get(i).minus(first);
            grid[i] = new long[] {
                Math.round(offset.x() * cells), Math.round(offset.y() * cells), Math.round(offset.z() * cells)
            };
        }
    }

    public static Polytope build(String name, List<Vec3> points) {
        for (Vec3 point : points) {
            if (!Float.isFinite(point.length())) {
                throw new IllegalArgumentException(
                        "The hull \"" + name + "\" has a point that is not finite: " + point);
            }
        }
        HullBuilder builder = points.size() < 4 ? null : new HullBuilder(points);
        if (builder == null || !builder.startWithTetrahedron()) {
            throw new IllegalArgumentException(
                    "The hull \"" + name + "\" has no volume; give it four or more points that are not in one plane");
        }
        builder.addTheRest();
        return compact(points, FaceMerger.merge(builder.facets, builder.grid));
    }

    private boolean startWithTetrahedron() {
        int a = best(i -> squaredDistance(i, 0));
        int b = best(i -> squaredDistance(i, a));
        int c = best(i -> facet(a, b, i).doubleArea());
        Facet base = facet(a, b, c);
        int d = best(i -> Math.abs((double) base.side(grid[i])));
        if (base.side(grid[d]) == 0 || Math.abs(base.height(grid[d])) < 4 * FLAT) {
            return false;
        }
        facets.add(base);
        facets.add(facet(c, b, a));
        add(d);
        return true;
    }

    /** Goes from the outside in, so that few points are added only to be buried. */
    private void addTheRest() {
        double[] middle = new double[3];
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < grid.length; i++) {
            order.add(i);
            for (int axis = 0; axis < 3; axis++) {
                middle[axis] += (double) grid[i][axis] / grid.length;
            }
        }
        order.sort(Comparator.comparingDouble(i -> {
            double x = grid[i][0] - middle[0], y = grid[i][1] - middle[1], z = grid[i][2] - middle[2];
            return -(x * x + y * y + z * z);
        }));
        for (int point : order) {
            if (facets.stream()
                    .anyMatch(facet -> facet.side(grid[point]) > 0 && facet.height(grid[point]) > FLAT / 4)) {
                add(point);
            }
        }
    }

    /** Replaces the facets that a point can see with a cone from their rim. */
    private void add(int point) {
        LongLinkedOpenHashSet rim = new LongLinkedOpenHashSet();
        for (Facet facet : facets) {
            if (facet.side(grid[point]) > 0) {
                for (int i = 0; i < 3; i++) {
                    if (!rim.remove(edge(facet.corner(i + 1), facet.corner(i)))) {
                        rim.add(edge(facet.corner(i), facet.corner(i + 1)));
                    }
                }
            }
        }
        facets.removeIf(facet -> facet.side(grid[point]) > 0);
        for (long edge : rim.toLongArray()) {
            facets.add(facet((int) (edge >> 32), (int) edge, point));
        }
    }

    static long edge(int from, int to) {
        return (long) from << 32 | to;
    }

    private Facet facet(int a, int b, int c) {
        long[] p = grid[a], q = grid[b], r = grid[c];
        long ux = q[0] - p[0], uy = q[1] - p[1], uz = q[2] - p[2];
        long vx = r[0] - p[0], vy = r[1] - p[1], vz = r[2] - p[2];
        long nx = uy * vz - uz * vy, ny = uz * vx - ux * vz, nz = ux * vy - uy * vx;
        return new Facet(a, b, c, nx, ny, nz, nx * p[0] + ny * p[1] + nz * p[2]);
    }

    private double squaredDistance(int a, int b) {
        long x = grid[a][0] - grid[b][0], y = grid[a][1] - grid[b][1], z = grid[a][2] - grid[b][2];
        return (double) (x * x + y * y + z * z);
    }

    private int best(IntToDoubleFunction score) {
        int best = 0;
        for (int i = 1; i < grid.length; i++) {
            if (score.applyAsDouble(i) > score.applyAsDouble(best)) {
                best = i;
            }
        }
        return best;
    }

    /** Keeps only the points that are corners. */
    private static Polytope compact(List<Vec3> points, int[][] faces) {
        IntArrayList used = new IntArrayList();
        for (int[] face : faces) {
            for (int i = 0; i < face.length; i++) {
                if (!used.contains(face[i])) {
                    used.add(face[i]);
                }
                face[i] = used.indexOf(face[i]);
            }
        }
        float[] vertices = new float[3 * used.size()];
        for (int i = 0; i < used.size(); i++) {
            Vec3 point = points.get(used.getInt(i));
            vertices[3 * i] = point.x();
            vertices[3 * i + 1] = point.y();
            vertices[3 * i + 2] = point.z();
        }
        return Polytope.of(vertices, faces);
    }
}
