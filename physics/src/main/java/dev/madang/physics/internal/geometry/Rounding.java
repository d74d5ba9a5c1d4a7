package dev.madang.physics.internal.geometry;

import dev.madang.math.Vec3;

/** Far from the origin a float's steps are as long as a slow tick's move, so what rounding takes is carried to the next. */
public final class Rounding {
    /** Nearer than this, in metres, a move loses under two micrometres, which is not worth the state. */
    private static final float FAR = 32;

    private Rounding() {}

    /** Returns the part of a move that is lost in adding it to a position. */
    public static Vec3 lost(float x, float y, float z, Vec3 move) {
        return Math.abs(x) + Math.abs(y) + Math.abs(z) < FAR
                ? Vec3.ZERO
                : new Vec3(lost(x, move.x()), lost(y, move.y()), lost(z, move.z()));
    }

    private static float lost(float from, float move) {
        return Math.abs(from) < FAR ? 0 : move - ((from + move) - from);
    }
}
