package dev.madang.net.internal.server;

import static dev.madang.net.internal.wire.Trajectory.AXES;

import dev.madang.internal.record.Records;
import dev.madang.net.internal.wire.PosePrecision;
import dev.madang.net.internal.wire.Trajectory;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Follows an actor's exact pose, and keeps a rounded trajectory that is within half a step of it. */
final class TrajectoryTracker {
    /** Slopes this close count as one, since floats are not exact either. */
    private static final int SLOPE_NOISE = 8;

    private static final long STEEPEST = 1L << 39;

    private final PosePrecision precision;

    private final int[] lastPose = new int[Records.POSE_END];
    private final long[] lastSlope = new long[AXES];
    /** The trajectory's position and then its slope, so that an actor which keeps to it costs no visit to it. */
    private final long[] line = new long[2 * AXES];

    private long lineFrame;
    private long lastFrame;
    private @Nullable Trajectory trajectory;

    TrajectoryTracker(PosePrecision precision, int[] projection, long frame) {
        this.precision = precision;
        remember(projection, frame);
    }

    /** Returns null if the pose is to go exactly. */
    @Nullable
    Trajectory trajectory() {
        return trajectory;
    }

    /**
     * Keeps the same trajectory for as long as that still fits, and tells whether it has changed.
     *
     * @param interval the frames since an update was last due
     */
    boolean follow(int[] projection, long frame, long interval) {
        Trajectory before = trajectory;
        boolean turned = differs(projection, Records.ROTATION, Records.POSE_END);
        boolean moved = turned || differs(projection, Records.POSITION, Records.ROTATION);
        trajectory =
                moved && Records.isContinuous(lastPose, projection) ? fit(projection, frame, interval, turned) : null;
        remember(projection, frame);
        return trajectory != before;
    }

    private @Nullable Trajectory fit(int[] projection, long frame, long interval, boolean turned) {
        boolean steady = trajectory != null;
        boolean fits = trajectory != null;
        boolean travels = false;
        // When an actor at rest was last looked at depends on hidden fields too.
        long frames = trajectory == null ? interval : frame - lastFrame;
        for (int axis = 0; axis < AXES; axis++) {
            double exact = Trajectory.exactSteps(projection, axis, precision.step());
            if (!Trajectory.canCount(exact)) {
                return null;
            }
            double travelled = exact - Trajectory.exactSteps(lastPose, axis, precision.step());
            long slope = Math.round(travelled * Trajectory.SLOPE_UNIT / frames);
            steady &= Math.abs(slope - lastSlope[axis]) <= SLOPE_NOISE && Math.abs(slope) < STEEPEST;
            fits &= Math.abs(Trajectory.along(line[axis], line[AXES + axis], (double) frame - lineFrame) - exact)
                    <= 0.5;
            travels |= slope != 0;
            lastSlope[axis] = slope;
        }
        if (fits && !turned) {
            return trajectory;
        }
        long[] steps = trajectory == null ? new long[Trajectory.VALUES] : trajectory.copyOfSteps();
        Trajectory.roundPosition(projection, precision, steps);
        if (trajectory == null || turned) {
            Trajectory.roundRotation(projection, precision, steps);
        }
        if (fits && trajectory != null && trajectory.hasAnglesOf(steps)) {
            return trajectory;
        }
        Trajectory fitted = new Trajectory(frame, steps, steady && travels ? lastSlope.clone() : Trajectory.NO_SLOPE);
        lineFrame = frame;
        for (int axis = 0; axis < AXES; axis++) {
            line[axis] = steps[axis];
            line[AXES + axis] = fitted.slope(axis);
        }
        return fitted;
    }

    private boolean differs(int[] projection, int from, int to) {
        return !Arrays.equals(projection, from, to, lastPose, from, to);
    }

    private void remember(int[] projection, long frame) {
        System.arraycopy(projection, 0, lastPose, 0, lastPose.length);
        lastFrame = frame;
    }
}
