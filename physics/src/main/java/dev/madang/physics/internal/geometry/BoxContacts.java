package dev.madang.physics.internal.geometry;

/** A quick way for two boxes that meet on a face, as those in a pile do. It leaves other contacts to the general way. */
final class BoxContacts {
    enum Outcome {
        APART,
        /** The patch is in B's frame, with a normal from B to A. */
        ON_B,
        /** The patch is in A's frame, with a normal from A to B. */
        ON_A,
        UNDECIDED
    }

    /** Keeps the corners of equal faces from being cut on one tick and not on the next. */
    private static final float CLIP_SLACK = 4e-3f;

    final Patch patch = new Patch();

    private final Clipper clipper = new Clipper();

    /** A's axes in B's frame, as columns, and A's centre. */
    private final float[] axes = new float[9], centre = new float[3];

    private final float[] halfA = new float[3], halfB = new float[3];
    private final float[] centreOfB = new float[3], corner = new float[3];

    /** The widest gap that any axis has shown. */
    private float widest;

    /** {@code relative} is A's pose in B's frame. */
    Outcome collide(Solid a, Solid b, Pose relative, float margin) {
        load(a, b, relative);
        int axisB = 0, axisA = 0;
        float gapB = Float.NEGATIVE_INFINITY, gapA = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < 3; i++) {
            float gap = Math.abs(centre[i]) - halfB[i] - reach(halfA, 3 * i, 1);
            if (gap > gapB) {
                gapB = gap;
                axisB = i;
            }
        }
        if (gapB > margin) {
            return Outcome.APART;
        }
        for (int j = 0; j < 3; j++) {
            centreOfB[j] = -(centre[0] * axes[j] + centre[1] * axes[3 + j] + centre[2] * axes[6 + j]);
            float gap = Math.abs(centreOfB[j]) - halfA[j] - reach(halfB, j, 3);
            if (gap > gapA) {
                gapA = gap;
                axisA = j;
            }
        }
        boolean onA = gapA > gapB + Separation.BIAS;
        widest = onA ? gapA : gapB;
        if (widest > margin) {
            return Outcome.APART;
        }
        boolean edgesWin = edgesBeat(onA, onA ? axisA : axisB);
        if (widest > margin) {
            return Outcome.APART;
        }
        if (edgesWin) {
            return Outcome.UNDECIDED;
        }
        if (onA) {
            clip(axisA, halfA, halfB, centreOfB, 1, 3, margin);
        } else {
            clip(axisB, halfB, halfA, centre, 3, 1, margin);
        }
        if (patch.count == 0 || (widest > 0 && patch.deepest > widest + ConvexContacts.FACE_ERROR)) {
            return Outcome.UNDECIDED;
        }
        return onA ? Outcome.ON_A : Outcome.ON_B;
    }

    private void load(Solid a, Solid b, Pose relative) {
        set(halfA, 0, a.halfX, a.halfY, a.halfZ);
        set(halfB, 0, b.halfX, b.halfY, b.halfZ);
        set(centre, 0, relative.x, relative.y, relative.z);
        set(axes, 0, relative.m00, relative.m01, relative.m02);
        set(axes, 3, relative.m10, relative.m11, relative.m12);
        set(axes, 6, relative.m20, relative.m21, relative.m22);
    }

    private static void set(float[] out, int at, float x, float y, float z) {
        out[at] = x;
        out[at + 1] = y;
        out[at + 2] = z;
    }

    /** Returns how far a box reaches along an axis of the other, which is a row or a column of the axes. */
    private float reach(float[] half, int at, int stride) {
        return Math.abs(axes[at]) * half[0]
                + Math.abs(axes[at + stride]) * half[1]
                + Math.abs(axes[at + 2 * stride]) * half[2];
    }

    /** Tells whether a pair of edges gives a wider gap than the chosen face, in a clearly different direction. */
    private boolean edgesBeat(boolean onA, int face) {
        float toBeat = widest + Separation.BIAS;
        boolean beaten = false;
        for (int i = 0; i < 3; i++) {
            int i1 = i == 2 ? 0 : i + 1, i2 = 3 - i - i1;
            for (int j = 0; j < 3; j++) {
                int j1 = j == 2 ? 0 : j + 1, j2 = 3 - j - j1;
                float first = axes[3 * i1 + j], second = axes[3 * i2 + j];
                float squared = first * first + second * second;
                if (squared < 1e-5f) {
                    continue;
                }
                float length = (float) Math.sqrt(squared);
                float scaledGap = Math.abs(centre[i2] * first - centre[i1] * second)
                        - halfB[i1] * Math.abs(second)
                        - halfB[i2] * Math.abs(first)
                        - halfA[j1] * Math.abs(axes[3 * i + j2])
                        - halfA[j2] * Math.abs(axes[3 * i + j1]);
                if (scaledGap > toBeat * length) {
                    widest = Math.max(widest, scaledGap / length);
                    float alongFace = onA
                            ? (face == j ? 0 : axes[3 * i + 3 - j - face])
                            : (face == i ? 0 : axes[3 * (3 - i - face) + j]);
                    beaten |= Math.abs(alongFace) < ConvexContacts.ON_FACE * length;
                }
            }
        }
        return beaten;
    }

    /**
     * Cuts the nearest face of the other box to a face of the reference box, in the reference's frame. There, part
     * {@code i} of the other's axis {@code j} is {@code axes[i * row + j * column]}.
     */
    private void clip(int axis, float[] half, float[] otherHalf, float[] other, int row, int column, float margin) {
        float side = other[axis] < 0 ? -1 : 1;
        int incident = 0;
        for (int j = 1; j < 3; j++) {
            if (Math.abs(axes[axis * row + j * column]) > Math.abs(axes[axis * row + incident * column])) {
                incident = j;
            }
        }
        float out = axes[axis * row + incident * column] * side > 0 ? -otherHalf[incident] : otherHalf[incident];
        int u = incident == 2 ? 0 : incident + 1, v = 3 - incident - u;
        int across = axis == 2 ? 0 : axis + 1, along = 3 - axis - across;
        float limitAcross = half[across] + Math.min(CLIP_SLACK, half[across] / 50);
        float limitAlong = half[along] + Math.min(CLIP_SLACK, half[along] / 50);
        boolean overhangs = false;
        clipper.clear();
        for (int k = 0; k < 4; k++) {
            float onU = k == 0 || k == 3 ? otherHalf[u] : -otherHalf[u], onV = k < 2 ? otherHalf[v] : -otherHalf[v];
            for (int i = 0; i < 3; i++) {
                corner[i] = other[i]
                        + out * axes[i * row + incident * column]
                        + onU * axes[i * row + u * column]
                        + onV * axes[i * row + v * column];
            }
            overhangs |= Math.abs(corner[across]) > limitAcross || Math.abs(corner[along]) > limitAlong;
            clipper.add(corner[0], corner[1], corner[2]);
        }
        if (overhangs) {
            cutBothSides(across, limitAcross);
            cutBothSides(along, limitAlong);
        }
        float nx = axis == 0 ? side : 0, ny = axis == 1 ? side : 0, nz = axis == 2 ? side : 0;
        patch.begin(nx, ny, nz, margin);
        int name = row << 8 | axis << 6 | incident << 2 | (side < 0 ? 2 : 0) | (out < 0 ? 1 : 0);
        for (int i = 0; i < clipper.count; i++) {
            float x = clipper.x(i), y = clipper.y(i), z = clipper.z(i);
            float height = x * nx + y * ny + z * nz - half[axis];
            patch.add(x, y, z, -height / 2, height, Patch.feature(name, clipper.feature(i)));
        }
    }

    private void cutBothSides(int axis, float limit) {
        float x = axis == 0 ? 1 : 0, y = axis == 1 ? 1 : 0, z = axis == 2 ? 1 : 0;
        clipper.cut(x, y, z, limit, 2 * axis);
        clipper.cut(-x, -y, -z, limit, 2 * axis + 1);
    }
}
