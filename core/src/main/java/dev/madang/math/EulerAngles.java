package dev.madang.math;

import dev.madang.internal.math.Elementary;

/** Reads a rotation as turns about Z, X and Y. */
final class EulerAngles {
    private static final double SLACK_DEGREES = 0.0001 * Elementary.DEGREES_PER_RADIAN;

    private EulerAngles() {}

    /**
     * Multiplying the three turns out shows that (w + x, y - z) points at half of Y - Z, that (w - x, y + z) points at
     * half of Y + Z, and that their lengths depend on X alone. Unlike an arc sine, that stays exact near the poles.
     */
    static Vec3 of(Quat unit) {
        double w = unit.w();
        double x = unit.x();
        double y = unit.y();
        double z = unit.z();
        double differenceLength = Maths.length(w + x, y - z, 0, 0);
        double sumLength = Maths.length(w - x, y + z, 0, 0);
        double halfDifference = Elementary.atan2(y - z, w + x);
        double halfSum = Elementary.atan2(y + z, w - x);
        // At a pole Y and Z turn about one line, so Y takes it all.
        if (sumLength < Maths.SHORTEST) {
            halfSum = halfDifference;
        } else if (differenceLength < Maths.SHORTEST) {
            halfDifference = halfSum;
        }
        return new Vec3(
                wrapped(2 * Elementary.atan2(differenceLength, sumLength) - Math.PI / 2),
                wrapped(halfSum + halfDifference),
                wrapped(halfSum - halfDifference));
    }

    private static float wrapped(double radians) {
        double degrees = radians * Elementary.DEGREES_PER_RADIAN;
        return (float) (degrees - 360 * Math.floor((degrees + SLACK_DEGREES) / 360));
    }
}
