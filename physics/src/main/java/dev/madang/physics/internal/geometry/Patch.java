package dev.madang.physics.internal.geometry;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;

/** A manifold in the making: any number of points, in the frame of solid B, with a normal from B to A. */
final class Patch {
    /** Points that differ by less in depth count as equally deep. */
    private static final float LEVEL = 5e-4f;

    /** Points that are nearer to each other are one. */
    private static final float SAME_PLACE = 1e-3f;

    float normalX, normalY, normalZ;
    int count;

    /** The least separation of all the points that were offered, also those beyond the margin. */
    float deepest;

    private float margin;

    /** X, y, z and separation. */
    private float[] points = new float[32];

    private int[] features = new int[8];

    void begin(float nx, float ny, float nz, float margin) {
        normalX = nx;
        normalY = ny;
        normalZ = nz;
        this.margin = margin;
        count = 0;
        deepest = Float.POSITIVE_INFINITY;
    }

    /** Combines two parts of a feature's name. */
    static int feature(int first, int second) {
        return (first + 1) * 0x9E3779B1 + second;
    }

    /** Offers the point that is {@code shift} along the normal from the one given. */
    void add(float x, float y, float z, float shift, float separation, int feature) {
        deepest = Math.min(deepest, separation);
        if (separation <= margin) {
            if (count == features.length) {
                features = IntArrays.grow(features, count + 1);
                points = FloatArrays.ensureCapacity(points, 4 * features.length);
            }
            points[4 * count] = x + shift * normalX;
            points[4 * count + 1] = y + shift * normalY;
            points[4 * count + 2] = z + shift * normalZ;
            points[4 * count + 3] = separation;
            features[count++] = feature;
        }
    }

    /** Takes in the points that one triangle gave, but for those at places that it already has. */
    void merge(Patch other, int triangle) {
        for (int i = 0; i < other.count; i++) {
            float x = other.points[4 * i], y = other.points[4 * i + 1], z = other.points[4 * i + 2];
            int same = 0;
            while (same < count && squaredDistance(same, x, y, z) > SAME_PLACE * SAME_PLACE) {
                same++;
            }
            if (same == count) {
                add(x, y, z, 0, other.points[4 * i + 3], feature(other.features[i], triangle));
            }
        }
    }

    /** Writes at most four points in world space. {@code sign} is -1 to turn the normal round. */
    void write(Pose frame, float sign, Manifold out) {
        if (count > Manifold.MAX_POINTS) {
            reduce();
        }
        out.normalX = sign * frame.rotateX(normalX, normalY, normalZ);
        out.normalY = sign * frame.rotateY(normalX, normalY, normalZ);
        out.normalZ = sign * frame.rotateZ(normalX, normalY, normalZ);
        out.count = count;
        for (int i = 0; i < count; i++) {
            float x = points[4 * i], y = points[4 * i + 1], z = points[4 * i + 2];
            out.x[i] = frame.x + frame.rotateX(x, y, z);
            out.y[i] = frame.y + frame.rotateY(x, y, z);
            out.z[i] = frame.z + frame.rotateZ(x, y, z);
            out.separation[i] = points[4 * i + 3];
            out.feature[i] = features[i];
        }
    }

    /** Keeps a deepest point, and the three that span the most area with it. */
    private void reduce() {
        for (int place = 0; place < Manifold.MAX_POINTS; place++) {
            int best = place;
            float most = Float.NEGATIVE_INFINITY;
            for (int i = place; i < count; i++) {
                float worth = worth(i, place);
                // Near ties go to the earlier point, or rounding would pick another on each tick.
                if (worth - 0.01f * Math.abs(worth) > most) {
                    most = worth;
                    best = i;
                }
            }
            swap(place, best);
        }
        count = Manifold.MAX_POINTS;
    }

    private float worth(int i, int place) {
        float x = points[4 * i], y = points[4 * i + 1], z = points[4 * i + 2];
        return switch (place) {
            // Of equally deep points, an outermost one, along a line that edges are unlikely to be square to.
            case 0 ->
                points[4 * i + 3] > deepest + LEVEL
                        ? -Float.MAX_VALUE / 2
                        : 0.8f * (x - points[0]) + 0.5f * (y - points[1]) + 0.3f * (z - points[2]);
            case 1 -> squaredDistance(0, x, y, z);
            case 2 -> Math.abs(area(0, 1, i));
            default -> {
                float outwards = area(0, 1, 2) > 0 ? -1 : 1;
                yield Math.max(outwards * area(0, 1, i), Math.max(outwards * area(1, 2, i), outwards * area(2, 0, i)));
            }
        };
    }

    private float squaredDistance(int i, float x, float y, float z) {
        float dx = points[4 * i] - x, dy = points[4 * i + 1] - y, dz = points[4 * i + 2] - z;
        return dx * dx + dy * dy + dz * dz;
    }

    /** Returns twice the area of a triangle as seen along the normal, negative if it is clockwise. */
    private float area(int a, int b, int c) {
        float[] p = points;
        float ux = p[4 * b] - p[4 * a], uy = p[4 * b + 1] - p[4 * a + 1], uz = p[4 * b + 2] - p[4 * a + 2];
        float vx = p[4 * c] - p[4 * a], vy = p[4 * c + 1] - p[4 * a + 1], vz = p[4 * c + 2] - p[4 * a + 2];
        return normalX * (uy * vz - uz * vy) + normalY * (uz * vx - ux * vz) + normalZ * (ux * vy - uy * vx);
    }

    private void swap(int a, int b) {
        for (int part = 0; part < 4; part++) {
            FloatArrays.swap(points, 4 * a + part, 4 * b + part);
        }
        IntArrays.swap(features, a, b);
    }
}
