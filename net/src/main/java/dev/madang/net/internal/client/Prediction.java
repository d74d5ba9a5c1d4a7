package dev.madang.net.internal.client;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.net.internal.wire.PredictionNotes;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.world.Simulation;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Runs the predicted actors ahead of the server, and runs them again when the server disagrees. It looks only at those that have
 * changed, here or there.
 */
final class Prediction {
    final PredictedHistory history;
    final Handovers handovers;

    private final Simulation simulation;
    private final Engine engine;
    private final Replicas replicas;
    private final InputHistory inputs;
    private final RemoteInputs remoteInputs;
    private final PredictionStats stats;

    /** By id, the actors that the last snapshot had this client predict. */
    private final Long2ObjectOpenHashMap<Replica> confirmed = new Long2ObjectOpenHashMap<>();

    /** For each frame, how many of its predicted entries have arrived. */
    private final NavigableMap<Long, Integer> arrived = new TreeMap<>();

    /** The newest frame for which all predicted actors are known. */
    private @Nullable StateHeader complete;

    long playerId;
    private long checkedFrame = -1;

    /** The newest input that the server has said it has, and the newest snapshot for which it lacked one. */
    private long inputAtServer;

    private long starvedFrame = -1;

    /** The tick of the last snapshot that the prediction agreed with, or was corrected to. */
    private long agreedTick;

    private long frame;

    /** The frame that is being run, or run again. */
    private long running;

    Prediction(Simulation simulation, Replicas replicas, InputHistory inputs, PredictionStats stats) {
        this.simulation = simulation;
        this.engine = Engine.of(simulation);
        this.replicas = replicas;
        this.inputs = inputs;
        this.stats = stats;
        history = new PredictedHistory(engine);
        handovers = new Handovers(engine, replicas, history);
        remoteInputs = new RemoteInputs(engine.catalog());
        engine.client().setSharedInputs(() -> remoteInputs.at(running));
    }

    /** Returns the frame that has been predicted last. */
    long frame() {
        return frame;
    }

    /** Returns the newest frame that there is to predict from, or -1. */
    long completeFrame() {
        return complete == null ? -1 : complete.frame();
    }

    /** Returns the frame that the prediction stands on, or -1. */
    long checkedFrame() {
        return checkedFrame;
    }

    void packetArrived(StateHeader header, int window) {
        if (header.echo() != null) {
            inputAtServer = Math.max(inputAtServer, header.echo().newestInput());
        }
        if (inputAtServer < header.frame()) {
            starvedFrame = Math.max(starvedFrame, header.frame());
        }
        if (header.frame() > completeFrame()
                && arrived.merge(header.frame(), header.predictedHere(), Integer::sum) == header.predictedInFrame()) {
            complete = header;
        }
        FrameMaps.removeBefore(arrived, Math.max(completeFrame(), header.frame() - window));
    }

    void notesArrived(PredictionNotes notes) {
        notes.pawns().forEach(pawn -> remoteInputs.add(notes.frame(), pawn, checkedFrame, frame));
        for (long number : notes.leaving().toLongArray()) {
            Replica replica = replicas.withNumber(number);
            if (replica != null && replica.predicted) {
                replica.leavingAt = Math.max(replica.leavingAt, notes.frame());
                handovers.leaving(replica);
            }
        }
    }

    /** Predicts the next frame with a new input. */
    void step(int window) {
        engine.client().cancelDoubtedCosmetics();
        run(++frame, false);
        inputs.forgetBefore(frame - window);
    }

    /** Checks the newest complete snapshot against what was predicted for its frame. */
    void reconcile() {
        boolean otherInputs = remoteInputs.takeGuessedWrongly();
        if (complete != null && (complete.frame() != checkedFrame || otherInputs)) {
            boolean wasPredicted = history.timeAt(complete.frame()) != null;
            SnapshotCheck check = check(complete, otherInputs);
            if (wasPredicted) {
                stats.add(check);
            }
            if (!wasPredicted || otherInputs || !check.agrees()) {
                stats.rollbacks++;
                stats.rerunTicks += Math.max(0, frame - complete.frame());
                replay(complete, check, Math.max(frame, complete.frame()));
            }
            agreedTick = complete.timeState().tick();
        }
    }

    /** Goes to a frame without inputs for those in between, at the start and after a stall. */
    void jumpTo(long target) {
        if (complete != null) {
            replay(complete, check(complete, false), Math.max(target, complete.frame()));
        }
    }

    private SnapshotCheck check(StateHeader snapshot, boolean otherInputs) {
        long at = snapshot.frame();
        SnapshotCheck check =
                new SnapshotCheck(engine.catalog(), playerId, otherInputs || starvedFrame >= checkedFrame);
        check.compareTime(Objects.requireNonNullElse(history.timeAt(at), snapshot.timeState()), snapshot.timeState());
        LongSet suspects = new LongLinkedOpenHashSet(history.changing());
        replicas.predictable.removeIf(replica -> confirm(replica, at, suspects));
        ServerDataGuard.check(() -> suspects.forEach((long id) -> {
            Replica replica = confirmed.get(id);
            int[] predicted = history.at(id, at);
            if (replica != null && replica.confirmed != null) {
                check.compare(replica.confirmed, predicted, history.roleFor(id), history.at(id, checkedFrame));
            } else if (Records.exists(predicted)) {
                check.extra(predicted, history.at(id, checkedFrame));
            }
        }));
        checkedFrame = at;
        history.forgetBefore(at);
        remoteInputs.forgetBefore(at);
        return check;
    }

    /** Takes what the server says of an actor as of a frame, and tells whether it has said no more since. */
    private boolean confirm(Replica replica, long at, LongSet suspects) {
        Replica.Sample sample = replica.at((double) at);
        if (sample != null && sample.isPredicted()) {
            Replica.Sample before = replica.confirmed;
            if (before != null
                    && before.recipient() == sample.recipient()
                    && before.projection() != sample.projection()) {
                ServerDataGuard.check(
                        () -> engine.client().confirmed(before.projection(), sample.projection(), sample.recipient()));
            }
            replica.predicted = true;
            replica.confirmed = sample;
            confirmed.put(replica.id, replica);
            suspects.add(replica.id);
        } else if (sample != null && replica.predicted) {
            replica.predicted = false;
            replica.confirmed = null;
            replica.notBefore = at;
            replicas.moving.add(replica);
            confirmed.remove(replica.id, replica);
            suspects.add(replica.id);
        }
        return replica.newest().frame() <= at;
    }

    private void replay(StateHeader from, SnapshotCheck check, long target) {
        LongSet wrong = check.wrong;
        // These are the records that are drawn now. One that is missing here will be as it is at the snapshot.
        Long2ObjectLinkedOpenHashMap<int[]> drawn = new Long2ObjectLinkedOpenHashMap<>();
        wrong.forEach((long id) -> drawn.put(id, history.newest(id)));
        history.changing().forEach((long id) -> drawn.put(id, history.newest(id)));
        engine.client().correct(agreedTick, from.timeState().tick(), check::differsBeyondMotion, () -> {
            for (long id : drawn.keySet()) {
                if (!confirmed.containsKey(id)) {
                    release(id, from.frame());
                }
            }
            for (long id : drawn.keySet()) {
                Replica replica = confirmed.get(id);
                if (replica != null) {
                    ServerDataGuard.check(() -> rollBack(replica, from.frame(), wrong.contains(id)));
                }
            }
            engine.client().setTime(from.timeState());
            history.restartTime(from.frame(), engine.state().time());
            for (long replayed = from.frame() + 1; replayed <= target; replayed++) {
                run(replayed, true);
            }
        });
        frame = target;
        history.changing().forEach((long id) -> drawn.putIfAbsent(id, history.at(id, from.frame())));
        drawn.forEach((id, before) -> {
            int[] after = history.newest(id);
            if (Records.exists(before) && Records.exists(after) && !handovers.contains(id)) {
                engine.presenter().ease(before, after);
            }
        });
    }

    /** The fields that the server keeps to itself go back to what this client had for them. */
    private void rollBack(Replica replica, long at, boolean wrong) {
        Replica.Sample sample = Objects.requireNonNull(replica.confirmed);
        int[] own = history.at(replica.id, at);
        if (!wrong) {
            engine.client().restorePredicted(own, sample.recipient());
        } else if (Records.isSameActor(own, sample.projection())) {
            own = Records.complete(engine.catalog(), sample.projection(), sample.recipient(), own);
            engine.client().restorePredicted(own, sample.recipient());
        } else {
            boolean isNew = !Records.exists(engine.state().lastRecord(replica.id));
            if (!isNew && !engine.client().roleFor(replica.id).predicts()) {
                handovers.joining(replica);
            }
            engine.client().apply(sample.projection(), sample.recipient());
            // What a shared pawn spawns is in the present, as that pawn is.
            if (isNew && sample.recipient() == Recipient.GUEST) {
                handovers.born(replica, at);
            }
            own = Records.copy(engine.state().lastRecord(replica.id));
        }
        history.restart(replica.id, at, own, sample.recipient());
        showAncestors(sample.projection(), at);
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
            engine.client().apply(parent.projectionOf(sample, (double) sample.frame()), sample.recipient());
            showAncestors(sample.projection(), at);
        }
    }

    /** Stops predicting an actor: it is gone, was spawned after the frame, or goes back to being interpolated. */
    private void release(long id, long at) {
        Replica replica = replicas.find(id);
        Replica.Sample sample = replica == null ? null : replica.at((double) at);
        if (replica != null && sample != null && sample.isPresent()) {
            handovers.leaving(replica);
            ServerDataGuard.check(
                    () -> engine.client().apply(replica.projectionOf(sample, (double) at), sample.recipient()));
        } else {
            engine.client().remove(id);
        }
        history.forget(id);
    }

    private void run(long stepFrame, boolean replaying) {
        running = stepFrame;
        inputs.seek(stepFrame, replaying);
        simulation.step();
        history.noteStep(stepFrame);
    }
}
