package dev.madang.net.internal.client;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.TimeState;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.world.Simulation;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Runs the client's own actors ahead of the server, and runs them again when the server disagrees. */
final class Prediction {
    /** What was predicted for one frame. */
    private record Guess(TimeState pace, List<int[]> records) {}

    private final Simulation simulation;
    private final Engine engine;
    private final Replicas replicas;
    private final InputHistory inputs;
    private final NavigableMap<Long, Guess> guesses = new TreeMap<>();
    /** For each frame, how many of its predicted entries have arrived. */
    private final NavigableMap<Long, Integer> arrived = new TreeMap<>();
    /** The newest frame for which all predicted actors are known. */
    private @Nullable StateHeader complete;

    long playerId;

    private long checkedFrame = -1;
    /** The tick of the last snapshot that the prediction agreed with, or was corrected to. */
    private long agreedTick;

    private long frame;
    private long corrections;
    private String lastCorrection = "";

    Prediction(Simulation simulation, Replicas replicas, InputHistory inputs) {
        this.simulation = simulation;
        this.engine = Engine.of(simulation);
        this.replicas = replicas;
        this.inputs = inputs;
    }

    /** Returns the frame that has been predicted last. */
    long frame() {
        return frame;
    }

    long corrections() {
        return corrections;
    }

    String lastCorrection() {
        return lastCorrection;
    }

    /** Returns the newest frame that there is to predict from, or -1. */
    long completeFrame() {
        return complete == null ? -1 : complete.frame();
    }

    void packetArrived(StateHeader header, int window) {
        if (header.frame() > completeFrame()
                && arrived.merge(header.frame(), header.predictedHere(), Integer::sum) == header.predictedInFrame()) {
            complete = header;
        }
        FrameMaps.removeBefore(arrived, Math.max(completeFrame(), header.frame() - window));
    }

    /** Predicts the next frame with a new input. */
    void step(int window) {
        run(++frame, false);
        FrameMaps.removeBefore(guesses, frame - window);
        inputs.forgetBefore(frame - window);
    }

    /** Checks the newest complete snapshot against what was predicted for its frame. */
    void reconcile() {
        if (complete == null || complete.frame() == checkedFrame) {
            return;
        }
        List<Replica.Sample> truth = takeTruth(complete.frame());
        Guess guess = guesses.get(complete.frame());
        TimeState pace = complete.pace();
        String difference = guess == null
                ? null
                : ServerDataGuard.get(() -> Optional.ofNullable(difference(guess, pace, truth)))
                        .orElse(null);
        if (difference != null) {
            corrections++;
            lastCorrection = difference;
        }
        if (guess == null || difference != null || guestsDiffer(guess, truth)) {
            replay(complete, truth, guess, Math.max(frame, complete.frame()));
        }
        agreedTick = complete.pace().tick();
    }

    /** Goes to a frame without inputs for those in between, at the start and after a stall. */
    void jumpTo(long target) {
        if (complete != null) {
            List<Replica.Sample> truth = takeTruth(complete.frame());
            replay(complete, truth, guesses.get(complete.frame()), Math.max(target, complete.frame()));
        }
    }

    /** Returns the views of the actors to predict as of a frame, and marks which those are. */
    private List<Replica.Sample> takeTruth(long at) {
        checkedFrame = at;
        List<Replica.Sample> truth = new ArrayList<>();
        for (Iterator<Replica> each = replicas.predictable.iterator(); each.hasNext(); ) {
            Replica replica = each.next();
            Replica.Sample sample = replica.at((double) at);
            if (sample != null && sample.isPredicted()) {
                replica.predicted = true;
                truth.add(sample);
                Replica.Sample before = replica.confirmed;
                if (before != null && before.viewer() == sample.viewer() && before.view() != sample.view()) {
                    ServerDataGuard.check(
                            () -> engine.client().confirmed(before.view(), sample.view(), sample.viewer()));
                }
                replica.confirmed = sample;
            } else if (sample != null) {
                if (replica.predicted) {
                    replica.predicted = false;
                    replica.confirmed = null;
                    replica.notBefore = at;
                    replicas.moving.add(replica);
                }
                if (!replica.newest().isPredicted()) {
                    each.remove();
                }
            }
        }
        return truth;
    }

    /** The server decides which actors a pawn leans on, so a change in that is no wrong guess. */
    private static boolean guestsDiffer(Guess guess, List<Replica.Sample> truth) {
        return guess.records.size() != truth.size()
                || truth.stream().anyMatch(sample -> !Records.exists(find(guess.records, Records.id(sample.view()))));
    }

    private @Nullable String difference(Guess guess, TimeState pace, List<Replica.Sample> truth) {
        if (!guess.pace.equals(pace)) {
            return "time is " + guess.pace + ", not " + pace;
        }
        for (Replica.Sample sample : truth) {
            int[] record = find(guess.records, Records.id(sample.view()));
            int[] guessed = Records.exists(record) ? Records.view(engine.catalog(), record, sample.viewer()) : record;
            String difference = Records.difference(engine.catalog(), sample.view(), guessed, sample.viewer());
            if (difference != null && (Records.exists(record) || sample.viewer() != Recipient.GUEST)) {
                return difference;
            }
        }
        for (int[] record : guess.records) {
            if (!isAmong(truth, record) && Records.owner(record) == playerId) {
                return Records.describe(engine.catalog(), record) + " should not exist";
            }
        }
        return null;
    }

    private void replay(StateHeader from, List<Replica.Sample> truth, @Nullable Guess guess, long target) {
        engine.client().correct(agreedTick, () -> {
            for (int[] record : engine.client().predictedRecords()) {
                if (!isAmong(truth, record)) {
                    release(Records.id(record), from.frame());
                }
            }
            for (Replica.Sample sample : truth) {
                int[] view = sample.view();
                // The fields that the server keeps to itself go back to what this client had for them.
                int[] own = guess == null ? Records.NONE : find(guess.records, Records.id(view));
                if (Records.exists(own)) {
                    engine.client().restorePredicted(own);
                }
                ServerDataGuard.check(() -> engine.client().apply(view, sample.viewer()));
                showAncestors(view, from.frame());
            }
            engine.client().setTime(from.pace());
            remember(from.frame());
            for (long replayed = from.frame() + 1; replayed <= target; replayed++) {
                run(replayed, true);
            }
        });
        frame = target;
    }

    /** A predicted actor may have a parent that is so new that interpolation has not come to it. */
    private void showAncestors(int[] view, long at) {
        Replica parent = Records.parent(view) == 0 ? null : replicas.find(Records.parent(view));
        Replica.Sample sample = parent == null ? null : parent.at((double) at);
        if (parent != null
                && sample != null
                && sample.isPresent()
                && !sample.isPredicted()
                && !Records.exists(engine.state().lastRecord(parent.id))) {
            parent.notBefore = sample.frame();
            ServerDataGuard.check(() ->
                    engine.client().apply(parent.viewOf(sample, (double) sample.frame()), sample.viewer()));
            showAncestors(sample.view(), at);
        }
    }

    /** Stops predicting an actor: it is gone, was spawned after the frame, or has another owner now. */
    private void release(long id, long at) {
        Replica replica = replicas.find(id);
        Replica.Sample sample = replica == null ? null : replica.at((double) at);
        if (replica != null && sample != null && sample.isPresent()) {
            ServerDataGuard.check(() -> engine.client().apply(replica.viewOf(sample, (double) at), sample.viewer()));
        } else {
            engine.client().remove(id);
        }
    }

    private void run(long stepFrame, boolean replaying) {
        inputs.seek(stepFrame, replaying);
        simulation.step();
        remember(stepFrame);
    }

    private void remember(long at) {
        guesses.put(at, new Guess(engine.state().time(), engine.client().predictedRecords()));
    }

    private static boolean isAmong(List<Replica.Sample> truth, int[] record) {
        return truth.stream().anyMatch(sample -> Records.id(sample.view()) == Records.id(record));
    }

    private static int[] find(List<int[]> records, long id) {
        for (int[] record : records) {
            if (Records.id(record) == id) {
                return record;
            }
        }
        return Records.NONE;
    }
}
