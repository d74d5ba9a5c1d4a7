package dev.madang.net.internal.wire;

import org.jspecify.annotations.Nullable;

/**
 * An actor as one kind of recipient has it from some frame on.
 *
 * @param projection holds the exact pose if there is no trajectory, and else the one from before the actor began to move
 */
@SuppressWarnings("ArrayRecordComponent")
public record Version(int[] projection, @Nullable Trajectory trajectory) {
    /** Returns the projection with the pose that it has at a time. */
    public int[] at(double time, PosePrecision precision) {
        return trajectory == null ? projection : trajectory.pose(projection, time, precision);
    }
}
