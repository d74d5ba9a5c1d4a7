package dev.madang.net.internal.client;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.TimeState;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.rope.RopeStore;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.world.Simulation;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the client's own actors ahead of the server, and runs them again when the server disagrees. */
final class Prediction implements RopeStore.Holder {
    /** What was predicted for one frame. */
    private record PredictedFrame(TimeState timeState, List<int[]> records) {}

    private final Simulation simulation;
    private final Engine engine;
    private final Replicas replicas;
    private final InputHistory inputs;
    private final NavigableMap<Long, PredictedFrame> predictedFrames = new TreeMap<>();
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
        engine.catalog().ropes().setHolder(this);
    }

    @Override
    public void showWords(Consumer<int[]> marker) {
        predictedFrames.values().forEach(predicted -> predicted.records.forEach(marker));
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
        FrameMaps.removeBefore(predictedFrames, frame - window);
        inputs.forgetBefore(frame - window);
    }

    /** Checks the newest complete snapshot against what was predicted for its frame. */
    void reconcile() {
        if (complete == null || complete.frame() == checkedFrame) {
            return;
        }
        List<Replica.Sample> authoritative = takeAuthoritative(complete.frame());
        PredictedFrame predictedFrame = predictedFrames.get(complete.frame());
        TimeState timeState = complete.timeState();
        String difference = predictedFrame == null
                ? null
                : ServerDataGuard.get(() -> Optional.ofNullable(difference(predictedFrame, timeState, authoritative)))
                        .orElse(null);
        if (difference != null) {
            corrections++;
            lastCorrection = difference;
        }
        if (predictedFrame == null || difference != null || guestsDiffer(predictedFrame, authoritative)) {
            replay(complete, authoritative, predictedFrame, Math.max(frame, complete.frame()));
        }
        agreedTick = complete.timeState().tick();
    }

    /** Goes to a frame without inputs for those in between, at the start and after a stall. */
    void jumpTo(long target) {
        if (complete != null) {
            List<Replica.Sample> authoritative = takeAuthoritative(complete.frame());
            replay(complete, authoritative, predictedFrames.get(complete.frame()), Math.max(target, complete.frame()));
        }
    }

    /** Returns the projections of the actors to predict as of a frame, and marks which those are. */
    private List<Replica.Sample> takeAuthoritative(long at) {
        checkedFrame = at;
        List<Replica.Sample> authoritative = new ArrayList<>();
        for (Iterator<Replica> each = replicas.predictable.iterator(); each.hasNext(); ) {
            Replica replica = each.next();
            Replica.Sample sample = replica.at((double) at);
            if (sample != null && sample.isPredicted()) {
                replica.predicted = true;
                authoritative.add(sample);
                Replica.Sample before = replica.confirmed;
                if (before != null
                        && before.recipient() == sample.recipient()
                        && before.projection() != sample.projection()) {
                    ServerDataGuard.check(() ->
                            engine.client().confirmed(before.projection(), sample.projection(), sample.recipient()));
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
        return authoritative;
    }

    /** The server decides which nearby actors are predicted along with a pawn, so a change in that is no misprediction. */
    private static boolean guestsDiffer(PredictedFrame predictedFrame, List<Replica.Sample> authoritative) {
        return predictedFrame.records.size() != authoritative.size()
                || authoritative.stream()
                        .anyMatch(sample ->
                                !Records.exists(find(predictedFrame.records, Records.id(sample.projection()))));
    }

    private @Nullable String difference(
            PredictedFrame predictedFrame, TimeState timeState, List<Replica.Sample> authoritative) {
        if (!predictedFrame.timeState.equals(timeState)) {
            return "time is " + predictedFrame.timeState + ", not " + timeState;
        }
        for (Replica.Sample sample : authoritative) {
            int[] record = find(predictedFrame.records, Records.id(sample.projection()));
            int[] predicted =
                    Records.exists(record) ? Records.project(engine.catalog(), record, sample.recipient()) : record;
            String difference =
                    Records.difference(engine.catalog(), sample.projection(), predicted, sample.recipient());
            if (difference != null && (Records.exists(record) || sample.recipient() != Recipient.GUEST)) {
                return difference;
            }
        }
        for (int[] record : predictedFrame.records) {
            if (!isAmong(authoritative, record) && Records.owner(record) == playerId) {
                return Records.describe(engine.catalog(), record) + " should not exist";
            }
        }
        return null;
    }

    private void replay(
            StateHeader from,
            List<Replica.Sample> authoritative,
            @Nullable PredictedFrame predictedFrame,
            long target) {
        engine.client().correct(agreedTick, () -> {
            for (int[] record : engine.client().predictedRecords()) {
                if (!isAmong(authoritative, record)) {
                    release(Records.id(record), from.frame());
                }
            }
            for (Replica.Sample sample : authoritative) {
                int[] projection = sample.projection();
                // The fields that the server keeps to itself go back to what this client had for them.
                int[] own =
                        predictedFrame == null ? Records.NONE : find(predictedFrame.records, Records.id(projection));
                if (Records.exists(own)) {
                    engine.client().restorePredicted(own);
                }
                ServerDataGuard.check(() -> engine.client().apply(projection, sample.recipient()));
                showAncestors(projection, from.frame());
            }
            engine.client().setTime(from.timeState());
            remember(from.frame());
            for (long replayed = from.frame() + 1; replayed <= target; replayed++) {
                run(replayed, true);
            }
        });
        frame = target;
    }

    /** A predicted actor may have a parent that is so new that interpolation has not come to it. */
    private void showAncestors(int[] projection, long at) {
        Replica parent = Records.parent(projection) == 0 ? null : replicas.find(Records.parent(projection));
        Replica.Sample sample = parent == null ? null : parent.at((double) at);
        if (parent != null
                && sample != null
                && sample.isPresent()
                && !sample.isPredicted()
                && !Records.exists(engine.state().lastRecord(parent.id))) {
            parent.notBefore = sample.frame();
            ServerDataGuard.check(() ->
                    engine.client().apply(parent.projectionOf(sample, (double) sample.frame()), sample.recipient()));
            showAncestors(sample.projection(), at);
        }
    }

    /** Stops predicting an actor: it is gone, was spawned after the frame, or has another owner now. */
    private void release(long id, long at) {
        Replica replica = replicas.find(id);
        Replica.Sample sample = replica == null ? null : replica.at((double) at);
        if (replica != null && sample != null && sample.isPresent()) {
            ServerDataGuard.check(
                    () -> engine.client().apply(replica.projectionOf(sample, (double) at), sample.recipient()));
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
        predictedFrames.put(
                at, new PredictedFrame(engine.state().time(), engine.client().predictedRecords()));
    }

    private static boolean isAmong(List<Replica.Sample> authoritative, int[] record) {
        return authoritative.stream().anyMatch(sample -> Records.id(sample.projection()) == Records.id(record));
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
