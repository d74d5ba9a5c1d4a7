package dev.madang.internal.math;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;

/** What a negative scale does to the rotations below it. */
public final class Mirrors {
    private Mirrors() {}

    /** Returns a rotation as it looks from outside a scale. Applying it twice gives the rotation back. */
    public static Quat reflect(Quat rotation, Vec3 scale) {
        boolean x = scale.x() < 0;
        boolean y = scale.y() < 0;
        boolean z = scale.z() < 0;
        // A turn about an axis is reversed when just one of the two other axes is.
        return x == y && y == z
                ? rotation
                : new Quat(
                        y == z ? rotation.x() : -rotation.x(),
                        x == z ? rotation.y() : -rotation.y(),
                        x == y ? rotation.z() : -rotation.z(),
                        rotation.w());
    }
}
