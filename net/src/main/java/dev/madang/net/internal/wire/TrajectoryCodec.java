package dev.madang.net.internal.wire;

import static dev.madang.net.internal.wire.Trajectory.AXES;
import static dev.madang.net.internal.wire.Trajectory.VALUES;

import org.jspecify.annotations.Nullable;

/** Encodes a trajectory as what is left over from a forecast that both ends can make from acknowledged baselines. */
public final class TrajectoryCodec {
    /** What the client is known to have: a trajectory that held until a frame. */
    public record Known(Trajectory trajectory, long until) {}

    private static final Trajectory ORIGIN = new Trajectory(0, new long[VALUES], Trajectory.NO_SLOPE);
    /** Rounding alone puts a forecast a few steps out, so the code for a changing value starts two bits wide. */
    private static final int RESIDUAL_ORDER = 2;

    private final long turn;
    private final Trajectory base;
    private final long[] forecast = new long[VALUES];
    private final boolean[] changing = new boolean[VALUES];

    /** Forecasts along the baseline's slope, or else along the line from an earlier baseline through it. */
    public TrajectoryCodec(PosePrecision precision, long frame, @Nullable Known baseline, @Nullable Known earlier) {
        turn = precision.stepsInTurn();
        base = baseline == null ? ORIGIN : baseline.trajectory;
        for (int i = 0; i < VALUES; i++) {
            double trend = 0;
            if (baseline != null && earlier != null && base.slope(i) == 0) {
                long moved = wrapped(i, base.steps[i] - Math.round(earlier.trajectory.at(i, (double) earlier.until)));
                trend = (double) moved * (frame - baseline.until) / (baseline.until - earlier.until);
            }
            forecast[i] = Math.round(base.at(i, (double) frame) + trend);
            changing[i] = trend != 0 || base.slope(i) != 0;
        }
    }

    public void write(BitWriter out, Trajectory trajectory) {
        boolean surprise = false;
        for (int i = 0; i < VALUES; i++) {
            surprise |= !changing[i] && residual(trajectory, i) != 0;
        }
        out.writeBit(surprise);
        for (int i = 0; i < VALUES; i++) {
            if (changing[i]) {
                out.writeGolomb(BitWriter.zigzag(residual(trajectory, i)), RESIDUAL_ORDER);
            } else if (surprise) {
                out.writeSigned(residual(trajectory, i));
            }
        }
        out.writeBit(trajectory.isLinear());
        for (int axis = 0; axis < AXES && trajectory.isLinear(); axis++) {
            out.writeSigned(trajectory.slope(axis) - base.slope(axis));
        }
    }

    public Trajectory read(BitReader in, long frame) {
        boolean surprise = in.readBit();
        long[] steps = new long[VALUES];
        for (int i = 0; i < VALUES; i++) {
            long residual =
                    changing[i] ? BitReader.unzigzag(in.readGolomb(RESIDUAL_ORDER)) : surprise ? in.readSigned() : 0;
            steps[i] = i < AXES ? bounded(forecast[i] + residual) : Math.floorMod(forecast[i] + residual, turn);
        }
        long[] slope = in.readBit() ? new long[AXES] : Trajectory.NO_SLOPE;
        for (int axis = 0; axis < slope.length; axis++) {
            slope[axis] = bounded(base.slope(axis) + in.readSigned());
        }
        return new Trajectory(frame, steps, slope);
    }

    private long residual(Trajectory trajectory, int value) {
        return wrapped(value, trajectory.steps[value] - forecast[value]);
    }

    private long wrapped(int value, long difference) {
        return value < AXES ? difference : Math.floorMod(difference + turn / 2, turn) - turn / 2;
    }

    private static long bounded(long steps) {
        if (steps > Trajectory.MOST_STEPS || steps < -Trajectory.MOST_STEPS) {
            throw new MalformedPacket("a position is out of range");
        }
        return steps;
    }
}
