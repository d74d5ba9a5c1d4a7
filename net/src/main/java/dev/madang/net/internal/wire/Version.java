package dev.madang.net.internal.wire;

import dev.madang.state.Networked;
import org.jspecify.annotations.Nullable;

/**
 * An actor as one kind of viewer has it from some frame on.
 *
 * @param view holds the exact pose if there is no motion, and else the one from before the actor began to move
 */
@SuppressWarnings("ArrayRecordComponent")
public record Version(int[] view, @Nullable Trajectory motion) {
    /** Returns the view with the pose that it has at a time. */
    public int[] at(double time, Networked precision) {
        return motion == null ? view : motion.pose(view, time, precision);
    }
}
