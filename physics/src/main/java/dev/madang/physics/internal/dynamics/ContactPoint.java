package dev.madang.physics.internal.dynamics;

import dev.madang.math.Vec3;

/** One point of a {@link Contact}, and its row along the normal. Its gap is that at the start of the step. */
final class ContactPoint extends ConstraintRow {
    float x, y, z;
    int feature;

    // The solver's.
    /** The gap after the substeps so far. */
    float gapNow;
    /** How far it is from the patch's middle, which gives it leverage against a twist. */
    float radius;
    /** How fast it would hit, in metres a second. */
    float impactSpeed;
    /** The impulse over all substeps. */
    float total;

    Vec3 position() {
        return new Vec3(x, y, z);
    }
}
