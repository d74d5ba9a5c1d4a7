package dev.madang.math;

/** Makes rotations from directions. {@link Quat} has the public methods, and says what they give. */
final class Aiming {
    private Aiming() {}

    static Quat fromTo(Vec3 from, Vec3 to) {
        Vec3 a = from.normalized();
        Vec3 b = to.normalized();
        float degrees = from.angleTo(to);
        if (degrees == 0) {
            return Quat.IDENTITY;
        }
        // Products of floats are exact as doubles, so the axis stays true when the two are nearly in line.
        double x = (double) a.y() * b.z() - (double) a.z() * b.y();
        double y = (double) a.z() * b.x() - (double) a.x() * b.z();
        double z = (double) a.x() * b.y() - (double) a.y() * b.x();
        double sine = Maths.length(x, y, z, 0);
        if (sine < 1e-6) {
            return degrees < 90 ? Quat.IDENTITY : halfTurnAcross(a);
        }
        return Quat.axisAngle(new Vec3((float) (x / sine), (float) (y / sine), (float) (z / sine)), degrees);
    }

    /** Aims +Z, and then finds the roll about it that brings +Y nearest to up. */
    static Quat look(Vec3 forward, Vec3 up) {
        if (forward.normalized().equals(Vec3.ZERO)) {
            return Quat.IDENTITY;
        }
        Quat aim = fromTo(Vec3.Z, forward);
        Vec2 upInView = aim.inverse().rotate(up.normalized()).xy();
        return aim.times(Quat.axisAngle(Vec3.Z, Vec2.Y.signedAngleTo(upInView)));
    }

    private static Quat halfTurnAcross(Vec3 unit) {
        Vec3 level = Vec3.Y.cross(unit).normalized();
        Vec3 axis = level.equals(Vec3.ZERO) ? Vec3.Z : unit.cross(level);
        return new Quat(axis.x(), axis.y(), axis.z(), 0);
    }
}
