package dev.madang.math;

/** Where a target is, as seen by someone who faces some way. {@code toTarget} is its position less the viewer's. */
public final class Steering {
    /** Which way to turn towards a target. */
    public enum Side {
        /** Counter-clockwise, as seen from above. */
        LEFT,
        /** Clockwise, as seen from above. */
        RIGHT,
        /** Straight ahead, behind, above or below, or a vector was zero. */
        NEITHER
    }

    private Steering() {}

    /**
     * Tells whether a target is no further than {@code range}, and within a cone whose whole width is {@code degrees}. A
     * target at the viewer's own position is inside, and a viewer who faces zero sees all round.
     */
    public static boolean inViewCone(Vec3 facing, Vec3 toTarget, float degrees, float range) {
        return toTarget.length() <= range && facing.angleTo(toTarget) <= degrees / 2;
    }

    /** The same, in the XY plane. */
    public static boolean inViewCone(Vec2 facing, Vec2 toTarget, float degrees, float range) {
        return inViewCone(facing.withZ(0), toTarget.withZ(0), degrees, range);
    }

    /**
     * Returns the side that a target is on. Space is right-handed, so facing +Z with +Y up, <em>+X is to the left</em>.
     * A positive turn about {@code up} turns to the left.
     */
    public static Side sideOf(Vec3 facing, Vec3 toTarget, Vec3 up) {
        float leftward = up.normalized().cross(facing.normalized()).dot(toTarget.normalized());
        if (Math.abs(leftward) <= Maths.SHORTEST) {
            return Side.NEITHER;
        }
        return leftward > 0 ? Side.LEFT : Side.RIGHT;
    }

    /** Returns the side that a target is on in the XY plane, where left is counter-clockwise. */
    public static Side sideOf(Vec2 facing, Vec2 toTarget) {
        return sideOf(facing.withZ(0), toTarget.withZ(0), Vec3.Z);
    }
}
