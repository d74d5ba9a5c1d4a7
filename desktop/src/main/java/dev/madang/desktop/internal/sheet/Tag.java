package dev.madang.desktop.internal.sheet;

import dev.madang.desktop.Sprite;
import java.util.Arrays;
import java.util.List;

/** A run of frames, each with its own duration. Immutable. */
public final class Tag {
    record Frame(Sprite sprite, int millis) {}

    /** A float's time for a frame's start, such as 0.7, may lie just before it. */
    private static final double SLACK_MILLIS = 0.01;

    /** One round: there and back for a ping-pong, with each end once. */
    private final Sprite[] round;

    /** When each frame of a round starts, in milliseconds, and last when the round ends. */
    private final long[] starts;

    /** How many frames are shown in all, or 0 if it never ends. */
    private final long steps;

    /** Takes the frames in the order of the first pass. Each way of a ping-pong counts as one of {@code passes}. */
    Tag(List<Frame> frames, boolean pingPong, int passes) {
        int count = frames.size();
        boolean turns = pingPong && count > 1;
        round = new Sprite[turns ? 2 * count - 2 : count];
        starts = new long[round.length + 1];
        for (int step = 0; step < round.length; step++) {
            Frame frame = frames.get(step < count ? step : round.length - step);
            round[step] = frame.sprite;
            starts[step + 1] = starts[step] + frame.millis;
        }
        steps = passes == 0 ? 0 : turns ? (long) passes * (count - 1) + 1 : (long) passes * count;
    }

    /** Returns how long it plays, or how long a round takes if it never ends. */
    public float seconds() {
        return (float) (startOf(stepsOfOnePlay()) / 1000);
    }

    /** Returns the frame some seconds after the start. If {@code once}, one that never ends stops after a round. */
    public Sprite at(float seconds, boolean once) {
        double millis = seconds * 1000.0 + SLACK_MILLIS;
        if (once || steps > 0) {
            millis = Math.max(0, Math.min(millis, startOf(stepsOfOnePlay() - 1)));
        }
        int found = Arrays.binarySearch(starts, Math.floorMod((long) Math.floor(millis), starts[round.length]));
        return round[found >= 0 ? found : -found - 2];
    }

    private long stepsOfOnePlay() {
        return steps > 0 ? steps : round.length;
    }

    private double startOf(long step) {
        long rounds = step / round.length;
        return (double) rounds * starts[round.length] + starts[(int) (step % round.length)];
    }
}
