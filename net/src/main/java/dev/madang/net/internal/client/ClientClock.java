package dev.madang.net.internal.client;

import dev.madang.internal.engine.FixedStep;
import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.players.Sight;
import dev.madang.net.internal.wire.InputPacket;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.StateHeader;

/**
 * A client's two places in the server's time: the frame that it predicts, just far enough ahead for its inputs to be in
 * time, and the frame at which it shows other actors, just far enough behind to have snapshots on both sides.
 *
 * <p>Both targets come from offsets between local time and the server's, which do not depend on what this clock does.
 * So there is no feedback, and nothing to oscillate.
 */
final class ClientClock {
    private static final double STAMPS_PER_TICK = InputPacket.STAMPS_PER_TICK;

    /** A client whose frames take longer than this has stalled, and skips the ticks that it missed. */
    private static final double SLOWEST_FRAME_SECONDS = 0.6;

    private static final double MAX_SLEW = 0.05;
    /** An error of more ticks than this is jumped or waited out, not slewed away. */
    private static final double SLEW_RANGE = 8;
    /** Margins cover enough lost packets in a row that more are this unlikely. */
    private static final double TOLERATED_MISSES = 1e-4;

    private static final double LOSS_GAIN = 1.0 / 512;

    /** A longer gap is an outage, which says little of the loss at other times. */
    private static final int MOST_SKIPPED = 8;

    /** How fast the input delay follows the rules' wish, in ticks a tick. The predicted time can keep up with that. */
    private static final double DELAY_SLEW = 0.02;

    private final int tickRate;
    /** The frame that a packet sent now is in time for, less local time. */
    private final RunningAverage upstream = new RunningAverage();
    /** The frame of a snapshot that arrives now, less local time. */
    private final RunningAverage downstream = new RunningAverage();

    private final RunningAverage roundTrip = new RunningAverage();
    /** Ticks at the server's time scale. It starts at the server's frame, which keeps stamps short. */
    private double local;

    private double timeScale = 1;
    private double ticksPerAdvance = 1;
    private double lastAdvance = 1;
    private double loss = 0.05;
    private double predicted;
    private double shown;
    private double shownBehind;
    private double inputDelay;
    private int wantedInputDelay;
    private double steadyRoundTrip;

    ClientClock(int tickRate, long frame) {
        local = (double) frame;
        this.tickRate = tickRate;
    }

    /** Lets local time pass, and returns it in ticks. */
    double elapse(double seconds) {
        double ticks = seconds * tickRate * timeScale;
        local += ticks;
        // One long frame is a hitch. Two in a row are how fast this client runs.
        double usual = Math.min(Math.max(ticks, 1), Math.max(lastAdvance, quickFrame()));
        usual = Math.min(usual, Math.max(quickFrame(), SLOWEST_FRAME_SECONDS * tickRate * timeScale));
        ticksPerAdvance += (usual - ticksPerAdvance) * Math.min(0.5, Math.max(1, usual / quickFrame() * 2 - 1) / 16);
        lastAdvance = ticks;
        return ticks;
    }

    long stamp() {
        return Math.round(local * STAMPS_PER_TICK);
    }

    /** Takes the newest header that has just arrived. Older ones have waited, and say nothing of the network. */
    void snapshotArrived(StateHeader header) {
        timeScale = header.timeState().timeScale();
        downstream.add(header.frame() - local);
    }

    void echoArrived(StateHeader.Echo echo, long frame) {
        double sent = echo.stamp() / STAMPS_PER_TICK;
        upstream.add(echo.arrivalFrame() - sent);
        roundTrip.add(local - sent - (frame - echo.arrivalFrame()));
    }

    /** Takes how many datagrams this one has skipped, which is negative if it was overtaken, and so has been counted as lost. */
    void datagramArrived(long skipped) {
        loss = Math.max(
                0, Math.min(1, loss + LOSS_GAIN * (Math.max(-1, Math.min(skipped, MOST_SKIPPED)) * (1 - loss) - loss)));
    }

    int maxLead() {
        return Protocol.maxLead(tickRate, timeScale);
    }

    boolean isSynchronised() {
        return upstream.isKnown();
    }

    double roundTripMillis() {
        return Math.max(0, roundTrip.mean()) * 1000 / (tickRate * timeScale);
    }

    /** Returns the round trip in seconds, which changes only when the true one has moved well away from it. */
    float steadyRoundTripSeconds() {
        double millis = roundTripMillis();
        if (Math.abs(millis - steadyRoundTrip) > 5 + 0.1 * steadyRoundTrip) {
            steadyRoundTrip = millis;
        }
        return (float) (steadyRoundTrip / 1000);
    }

    /** Asks for inputs to wait some frames. The predicted time is then that much less ahead. */
    void wantInputDelay(int frames) {
        wantedInputDelay = frames;
    }

    int inputDelay() {
        return (int) Math.ceil(inputDelay);
    }

    /** Returns the frame to have predicted by now, and how far time has gone into the next. */
    double predicted() {
        return predicted;
    }

    /** Starts at the targets, but shows nothing older than what is shown already. */
    void start(long shownFrame, long newestSnapshot) {
        inputDelay = wantedInputDelay;
        predicted = Math.max((double) shownFrame, Math.min(target(), (double) newestSnapshot + maxLead()));
        shown = shownFrame;
        shownBehind = predicted - shownTarget();
    }

    /** Moves the predicted time on, and tells whether it had to jump further than a game catches up. */
    boolean advance(double ticks, long newestSnapshot) {
        double change = wantedInputDelay - inputDelay;
        inputDelay = Math.abs(change) <= DELAY_SLEW * ticks
                ? wantedInputDelay
                : inputDelay + clamp(change, DELAY_SLEW * ticks);
        double error = target() - (predicted + ticks);
        double before = predicted;
        if (error > SLEW_RANGE) {
            predicted = target();
        } else if (error >= -SLEW_RANGE) {
            predicted += ticks * (1 + clamp(error / 20, MAX_SLEW));
        }
        predicted = Math.max(before, Math.min(predicted, (double) newestSnapshot + maxLead()));
        return predicted - before
                > Math.max(FixedStep.MAX_CATCH_UP_SECONDS * tickRate * Math.max(1, timeScale), 2 * ticksPerAdvance) + 1;
    }

    /** Returns the time at which to show other actors during a predicted frame. It never goes back. */
    double shownDuring(long frame) {
        double error = predicted - shownTarget() - shownBehind;
        shownBehind += Math.abs(error) > SLEW_RANGE ? error : clamp(error / 20, MAX_SLEW);
        shown = Math.max(shown, frame - shownBehind);
        return shown;
    }

    /** Returns how many frames behind the predicted one the interpolated actors were in the last picture before it. */
    float viewDelay() {
        return (float) shownBehind + Sight.PICTURE_AGE;
    }

    /** Returns how many packets in a row should carry an input, to outlast loss. */
    int copiesOfInput() {
        return 1 + Math.max(2, sparePackets() - 1);
    }

    /** The inputs of a long frame all leave at its end, and go out in several packets at once. */
    private double target() {
        double spare = Math.min(ticksPerAdvance, quickFrame()) * sparePackets();
        double inTime = local + upstream.mean() + 2 * upstream.deviation() + ticksPerAdvance + spare;
        // However long the delay, the prediction stays ahead of the snapshots.
        double ahead = local + downstream.mean() + 2 * downstream.deviation() + 2 * ticksPerAdvance;
        return inTime - Math.max(0, Math.min(inputDelay, inTime - ahead));
    }

    /** Returns the most ticks in a frame that is short enough to wait for the next packet after a loss. */
    double quickFrame() {
        return 4 * Math.max(1, timeScale);
    }

    private double shownTarget() {
        double delay = SnapshotRate.snapshotInterval(tickRate) * (1.0 + Math.min(sparePackets(), 3));
        return local + downstream.mean() - 2 * downstream.deviation() - delay;
    }

    private int sparePackets() {
        int spare = 1;
        for (double miss = loss * loss; miss > TOLERATED_MISSES && spare < 6; miss *= loss) {
            spare++;
        }
        return spare;
    }

    private static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
