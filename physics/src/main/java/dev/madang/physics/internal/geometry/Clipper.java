package dev.madang.physics.internal.geometry;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;

/** A polygon, segment or point that planes cut down. Each corner remembers the two lines that meet in it. */
final class Clipper {
    /** Marks a line as a cutting plane rather than an edge of the polygon. */
    private static final int CUT = 0x4000;

    private float[] points = new float[48], sparePoints = new float[48];

    /** The line that arrives at each corner, in the high half, and the one that leaves it. */
    private int[] lines = new int[16], spareLines = new int[16];

    int count;

    void clear() {
        count = 0;
    }

    /** Adds the next corner. */
    void add(float x, float y, float z) {
        if (3 * count + 3 > points.length || count == lines.length) {
            points = FloatArrays.grow(points, 3 * count + 3);
            lines = IntArrays.grow(lines, count + 1);
        }
        put(points, lines, count, x, y, z, count << 16 | (count + 1));
        count++;
    }

    private static void put(float[] points, int[] lines, int i, float x, float y, float z, int meeting) {
        points[3 * i] = x;
        points[3 * i + 1] = y;
        points[3 * i + 2] = z;
        lines[i] = meeting;
    }

    float x(int i) {
        return points[3 * i];
    }

    float y(int i) {
        return points[3 * i + 1];
    }

    float z(int i) {
        return points[3 * i + 2];
    }

    int feature(int i) {
        return lines[i];
    }

    /** Keeps what is no further than {@code offset} along a normal. */
    void cut(float nx, float ny, float nz, float offset, int plane) {
        if (count == 0) {
            return;
        }
        sparePoints = FloatArrays.grow(sparePoints, 6 * count);
        spareLines = IntArrays.grow(spareLines, 2 * count);
        int kept = 0;
        int from = count - 1;
        float before = x(from) * nx + y(from) * ny + z(from) * nz - offset;
        for (int to = 0; to < count; to++) {
            float after = x(to) * nx + y(to) * ny + z(to) * nz - offset;
            // A segment has no edge that leads back to its start.
            if ((before > 0) != (after > 0) && (count > 2 || to == 1)) {
                float t = before / (before - after);
                int edge = lines[from] & 0xFFFF;
                put(
                        sparePoints,
                        spareLines,
                        kept++,
                        x(from) + t * (x(to) - x(from)),
                        y(from) + t * (y(to) - y(from)),
                        z(from) + t * (z(to) - z(from)),
                        after > 0 ? edge << 16 | CUT | plane : (CUT | plane) << 16 | edge);
            }
            if (after <= 0) {
                put(sparePoints, spareLines, kept++, x(to), y(to), z(to), lines[to]);
            }
            from = to;
            before = after;
        }
        float[] oldPoints = points;
        points = sparePoints;
        sparePoints = oldPoints;
        int[] oldLines = lines;
        lines = spareLines;
        spareLines = oldLines;
        count = kept;
    }

    /** Keeps what is straight above or below a face, or within {@code slack} of that. */
    void cutTo(Polytope owner, int face, float slack) {
        float nx = owner.planes[4 * face], ny = owner.planes[4 * face + 1], nz = owner.planes[4 * face + 2];
        int[] corners = owner.faces[face];
        int from = corners[corners.length - 1];
        for (int i = 0; i < corners.length; i++) {
            int to = corners[i];
            float ex = owner.x(to) - owner.x(from), ey = owner.y(to) - owner.y(from), ez = owner.z(to) - owner.z(from);
            float sx = ey * nz - ez * ny, sy = ez * nx - ex * nz, sz = ex * ny - ey * nx;
            float length = (float) Math.sqrt(sx * sx + sy * sy + sz * sz);
            cut(sx, sy, sz, owner.along(to, sx, sy, sz) + slack * length, i);
            from = to;
        }
    }
}
