package dev.madang.net.internal.wire;

import dev.madang.internal.record.Records;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rounded pose of a moving actor: a position and Euler angles in whole steps at one frame, and a slope that carries
 * the position on. An actor that keeps to a straight line needs no more than one of these.
 */
public final class Trajectory {
    public static final int AXES = 3;
    public static final int VALUES = 6;
    /** A slope counts this many to a step a frame. */
    public static final int SLOPE_UNIT = 1024;

    public static final long[] NO_SLOPE = {};

    static final long MOST_STEPS = 1L << 40;

    final long frame;
    /** The position, then the angles about X, Y and Z. */
    final long[] steps;

    private final long[] slope;
    private @Nullable Quat rotation;

    public Trajectory(long frame, long[] steps, long[] slope) {
        this.frame = frame;
        this.steps = steps;
        this.slope = slope;
    }

    /** Rounds the pose of a projection. A position too far out to count in steps gives zeros. */
    public static Trajectory of(int[] projection, long frame, PosePrecision precision) {
        long[] steps = new long[VALUES];
        roundPosition(projection, precision, steps);
        roundRotation(projection, precision, steps);
        return new Trajectory(frame, steps, NO_SLOPE);
    }

    /** Tells whether a coordinate, in steps, is near enough to be counted. */
    public static boolean canCount(double exactSteps) {
        return Math.abs(exactSteps) < MOST_STEPS;
    }

    /** Fills in the first three values, up to any that cannot be counted. */
    public static void roundPosition(int[] projection, PosePrecision precision, long[] steps) {
        for (int axis = 0; axis < AXES; axis++) {
            double exact = exactSteps(projection, axis, precision.step());
            if (!canCount(exact)) {
                return;
            }
            steps[axis] = Math.round(exact);
        }
    }

    public static void roundRotation(int[] projection, PosePrecision precision, long[] steps) {
        int at = Records.ROTATION;
        Vec3 euler = new Quat(
                        floatAt(projection, at),
                        floatAt(projection, at + 1),
                        floatAt(projection, at + 2),
                        floatAt(projection, at + 3))
                .toEuler();
        long turn = precision.stepsInTurn();
        steps[AXES] = Math.floorMod(Math.round(euler.x() / 360.0 * turn), turn);
        steps[AXES + 1] = Math.floorMod(Math.round(euler.y() / 360.0 * turn), turn);
        steps[AXES + 2] = Math.floorMod(Math.round(euler.z() / 360.0 * turn), turn);
    }

    public static double exactSteps(int[] projection, int axis, float step) {
        return floatAt(projection, Records.POSITION + axis) / (double) step;
    }

    public boolean isLinear() {
        return slope.length > 0;
    }

    public long slope(int axis) {
        return isLinear() && axis < AXES ? slope[axis] : 0;
    }

    public long[] copyOfSteps() {
        return steps.clone();
    }

    public boolean hasAnglesOf(long[] other) {
        return Arrays.equals(steps, AXES, VALUES, other, AXES, VALUES);
    }

    /** Returns one value at a time, in steps. */
    public double at(int value, double time) {
        return along(steps[value], slope(value), time - frame);
    }

    /** Returns where a slope carries a value in some frames. */
    public static double along(long steps, long slope, double frames) {
        return steps + slope * frames / SLOPE_UNIT;
    }

    /** Returns a copy of a projection, posed as this has it at a time. */
    public int[] pose(int[] projection, double time, PosePrecision precision) {
        if (rotation == null) {
            float degrees = 360f / precision.stepsInTurn();
            rotation = Quat.fromEuler(steps[AXES] * degrees, steps[AXES + 1] * degrees, steps[AXES + 2] * degrees);
        }
        int[] posed = Records.copy(projection);
        for (int axis = 0; axis < AXES; axis++) {
            posed[Records.POSITION + axis] = Float.floatToIntBits((float) (at(axis, time) * precision.step()));
        }
        posed[Records.ROTATION] = Float.floatToIntBits(rotation.x());
        posed[Records.ROTATION + 1] = Float.floatToIntBits(rotation.y());
        posed[Records.ROTATION + 2] = Float.floatToIntBits(rotation.z());
        posed[Records.ROTATION + 3] = Float.floatToIntBits(rotation.w());
        return posed;
    }

    private static float floatAt(int[] words, int at) {
        return Float.intBitsToFloat(words[at]);
    }
}
