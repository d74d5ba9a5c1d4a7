package dev.madang.physics.internal.index;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.internal.geometry.Pose;

/** How a body's mass is spread, and so how it yields to a push. One that is not dynamic does not yield. */
public final class Inertia {
    /** That of a ball 1 m across, for a body with no solid collider. */
    private static final float DEFAULT_MOMENT = 0.1f;

    /** In radians a second. */
    private static final float SLOWEST_TUMBLE = 0.1f;

    /** The centre of mass in the actor's own frame. */
    public Vec3 centre = Vec3.ZERO;
    /** How far the body reaches from it. */
    public float radius;

    public float inverseMass;
    /** The same along Z, or 0 for a body that keeps to the XY plane. */
    public float inverseMassZ;

    /** The tensor of 1 kg in the actor's own frame, by rows, and its inverse. */
    private final float[] tensor = new float[9];

    private final float[] inverse = new float[9];

    /** Whether it is harder to turn about some axes than about others, as a ball or a cube is not. */
    private boolean uneven;

    // The inverse tensor in the world.
    private float xx, xy, xz, yy, yz, zz;

    /** Spreads the mass evenly through the solid colliders. */
    void measure(Fixture[] fixtures) {
        double volume = 0;
        for (Fixture fixture : fixtures) {
            volume += fixture.isSolid() ? fixture.solid.volume() : 0;
        }
        centre = Vec3.ZERO;
        for (Fixture fixture : fixtures) {
            centre = centre.plus(fixture.localCentroid().times(shareOf(fixture, volume)));
        }
        double[] sum = new double[9];
        sum[0] = sum[4] = sum[8] = volume > 0 ? 0 : DEFAULT_MOMENT;
        radius = volume > 0 ? 0 : 0.5f;
        for (Fixture fixture : fixtures) {
            fixture.measureSwing(centre);
            if (fixture.isSolid()) {
                addTensor(sum, fixture, shareOf(fixture, volume));
                radius = Math.max(radius, fixture.localCentroid().distanceTo(centre) + fixture.solid.outerRadius());
            }
        }
        double determinant = sum[0] * cofactor(sum, 0, 0) + sum[1] * cofactor(sum, 0, 1) + sum[2] * cofactor(sum, 0, 2);
        uneven = false;
        for (int i = 0; i < 9; i++) {
            uneven |= Math.abs(sum[i] - (i % 4 == 0 ? sum[0] : 0)) > 1e-3 * sum[0];
            tensor[i] = (float) sum[i];
            inverse[i] = determinant > 0 ? (float) (cofactor(sum, i / 3, i % 3) / determinant) : 0;
        }
    }

    void makeImmovable() {
        inverseMass = inverseMassZ = xx = xy = xz = yy = yz = zz = 0;
    }

    /** Gives this a body's mass and locks, at a rotation. */
    public void orient(Pose p, Body body) {
        makeImmovable();
        inverseMass = 1 / body.mass();
        inverseMassZ = body.isPlanar() ? 0 : inverseMass;
        if (body.isRotationLocked()) {
            return;
        }
        if (body.isPlanar()) {
            zz = inverseMass / between(tensor, p.m20, p.m21, p.m22, p.m20, p.m21, p.m22);
            return;
        }
        xx = inverseMass * between(inverse, p.m00, p.m01, p.m02, p.m00, p.m01, p.m02);
        xy = inverseMass * between(inverse, p.m00, p.m01, p.m02, p.m10, p.m11, p.m12);
        xz = inverseMass * between(inverse, p.m00, p.m01, p.m02, p.m20, p.m21, p.m22);
        yy = inverseMass * between(inverse, p.m10, p.m11, p.m12, p.m10, p.m11, p.m12);
        yz = inverseMass * between(inverse, p.m10, p.m11, p.m12, p.m20, p.m21, p.m22);
        zz = inverseMass * between(inverse, p.m20, p.m21, p.m22, p.m20, p.m21, p.m22);
    }

    /** Tells whether gyroscopic torque would make a difference, and the spin is not beyond half a turn in the time. */
    public boolean tumbles(Vec3 spin, float seconds) {
        float rate = uneven ? spin.length() : 0;
        return rate > SLOWEST_TUMBLE && rate * seconds <= Math.PI;
    }

    /** Returns a spin in the world after some seconds of gyroscopic torque. */
    public Vec3 tumbled(Quat rotation, Vec3 spin, float seconds) {
        return rotation.rotate(Tumbling.spinAfter(tensor, rotation.inverse().rotate(spin), seconds));
    }

    /** Returns the spin that an angular impulse adds. */
    public Vec3 spinFrom(Vec3 t) {
        return new Vec3(spinX(t.x(), t.y(), t.z()), spinY(t.x(), t.y(), t.z()), spinZ(t.x(), t.y(), t.z()));
    }

    public float spinX(float x, float y, float z) {
        return xx * x + xy * y + xz * z;
    }

    public float spinY(float x, float y, float z) {
        return xy * x + yy * y + yz * z;
    }

    public float spinZ(float x, float y, float z) {
        return xz * x + yz * y + zz * z;
    }

    private static float shareOf(Fixture fixture, double volume) {
        return fixture.isSolid() && volume > 0 ? (float) (fixture.solid.volume() / volume) : 0;
    }

    /** Turns a collider's tensor into the actor's frame, and moves it to the centre of mass by the parallel axis rule. */
    private void addTensor(double[] sum, Fixture fixture, float share) {
        Pose p = fixture.local;
        float[][] turn = {{p.m00, p.m01, p.m02}, {p.m10, p.m11, p.m12}, {p.m20, p.m21, p.m22}};
        Vec3 away = fixture.localCentroid().minus(centre);
        double[] lever = {away.x(), away.y(), away.z()};
        for (int i = 0; i < 9; i++) {
            int row = i / 3, column = i % 3;
            double value = (row == column ? away.dot(away) : 0) - lever[row] * lever[column];
            for (int j = 0; j < 9; j++) {
                value += turn[row][j / 3] * fixture.solid.inertia(j / 3, j % 3) * turn[column][j % 3];
            }
            sum[i] += share * value;
        }
    }

    private static double cofactor(double[] m, int row, int column) {
        int r1 = 3 * ((row + 1) % 3), r2 = 3 * ((row + 2) % 3), c1 = (column + 1) % 3, c2 = (column + 2) % 3;
        return m[r1 + c1] * m[r2 + c2] - m[r1 + c2] * m[r2 + c1];
    }

    private static float between(float[] m, float ax, float ay, float az, float bx, float by, float bz) {
        return ax * (m[0] * bx + m[1] * by + m[2] * bz)
                + ay * (m[3] * bx + m[4] * by + m[5] * bz)
                + az * (m[6] * bx + m[7] * by + m[8] * bz);
    }
}
