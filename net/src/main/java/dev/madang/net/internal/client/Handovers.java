package dev.madang.net.internal.client;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.players.Sight;
import dev.madang.internal.record.EarlierPose;
import dev.madang.internal.record.Interpolation;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.rope.RopeStore;
import dev.madang.net.internal.wire.ViewReport;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/**
 * Takes the picture of an actor between the past, where the client interpolates it, and the present, where it predicts it. The
 * simulation switches at once. The picture follows the actor's own path, through the server's samples and on through the
 * predicted frames: faster to catch up, and slower to fall back. So it never goes backwards, and cuts no corner.
 */
final class Handovers implements RopeStore.Holder {
    /** How many frames of its path the picture passes in a frame. The client's clock may add a twentieth. */
    private static final double CATCHING_UP = 1.75;

    private static final double FALLING_BACK = 0.5;

    /** A note that an actor is leaving holds for this many snapshots, since the next may be lost. */
    private static final int NOTE_LIFE = 4;

    /** In metres, and as the cosine of half an angle. A body at rest trembles less. */
    private static final float STILL_DISTANCE = 0.005f;

    private static final float STILL_TURN = 0.99999f;

    private static final class Handover {
        final Replica replica;

        /** The moment that is drawn, as a frame, and the actor then. */
        double time;

        int[] record;
        double behind;
        double behindBefore;

        /** The last frame that has moved it on. */
        long movedIn = -1;

        /** Whether it has got to where the actor is drawn anyway. */
        boolean arrived;

        Handover(Replica replica, double time, int[] record, double behind) {
            this.replica = replica;
            this.time = time;
            this.record = record;
            this.behind = behind;
        }
    }

    private final Engine engine;
    private final Replicas replicas;
    private final PredictedHistory history;
    private final Long2ObjectLinkedOpenHashMap<Handover> byId = new Long2ObjectLinkedOpenHashMap<>();

    // The times of the last step: the predicted one, that of interpolation, and the newest snapshots that are complete
    // and not.
    private long frame;
    private double shown = Double.NaN;
    private long checked;
    private long newest;

    Handovers(Engine engine, Replicas replicas, PredictedHistory history) {
        this.engine = engine;
        this.replicas = replicas;
        this.history = history;
        engine.catalog().ropes().setHolder(this);
    }

    @Override
    public void showWords(Consumer<int[]> marker) {
        byId.values().forEach(handover -> marker.accept(handover.record));
    }

    boolean contains(long id) {
        return byId.containsKey(id);
    }

    /** Returns the frame up to which an actor that is or was predicted has been drawn, which is infinite if it is not behind. */
    double drawnUntil(long id) {
        Handover handover = byId.get(id);
        return handover == null ? Double.POSITIVE_INFINITY : handover.time;
    }

    /** Says that prediction is about to take an actor over from interpolation. */
    void joining(Replica replica) {
        begin(replica, replica.ownTime(shown), Records.copy(engine.state().lastRecord(replica.id)));
    }

    /** Says that prediction has taken up an actor that the server has just spawned, so that a shot is seen from its start. */
    void born(Replica replica, long snapshot) {
        Replica.Sample first = replica.at((double) snapshot);
        for (Replica.Sample earlier;
                first != null && (earlier = replica.at(first.frame() - 1.0)) != null && earlier.isPresent(); ) {
            first = earlier;
        }
        if (first != null && first.frame() >= shown) {
            begin(replica, (double) first.frame(), Records.copy(engine.state().lastRecord(replica.id)));
        }
    }

    /** Says that prediction is letting an actor go, or soon will. */
    void leaving(Replica replica) {
        begin(replica, (double) frame, history.newest(replica.id));
    }

    /** Hides what news has changed about the moments that were drawn last. Call it before each new step. */
    void rebase(long checkedFrame, long newestFrame) {
        checked = checkedFrame;
        newest = newestFrame;
        for (Handover handover : byId.values()) {
            int[] record = recordAt(handover, handover.time);
            if (Records.exists(record)) {
                engine.presenter().ease(handover.record, record);
                handover.record = record;
            }
        }
    }

    /** Moves each picture on. Call it after each new step. */
    void advance(long predictedFrame, double shownTime) {
        if (predictedFrame != frame + 1) {
            // The client has skipped frames, so everything jumps anyway.
            byId.keySet().forEach((long id) -> engine.presenter().drawOnTime(id));
            byId.clear();
        }
        frame = predictedFrame;
        shown = shownTime;
        if (!byId.isEmpty()) {
            List.copyOf(byId.values()).forEach(this::move);
        }
    }

    /** Returns how far behind they were drawn when the last input was given, pawns first. It leaves out what was not moving. */
    List<ViewReport.Handover> report() {
        if (byId.isEmpty()) {
            return List.of();
        }
        return byId.values().stream()
                .filter(each ->
                        each.behindBefore > 0 && engine.client().roleFor(each.replica.id) != Recipient.PREDICTOR)
                .filter(each ->
                        each.replica.isPawn || history.changing().contains(each.replica.id) || !each.replica.predicted)
                .sorted(Comparator.comparing(each -> !each.replica.isPawn))
                .limit(ViewReport.MAX_HANDOVERS)
                .map(each -> new ViewReport.Handover(each.replica.number, (float)
                        (each.behind + Sight.PICTURE_AGE * (each.behindBefore - each.behind))))
                .toList();
    }

    private void begin(Replica replica, double time, int[] record) {
        if (!Double.isNaN(shown) && Records.exists(record) && !byId.containsKey(replica.id)) {
            byId.put(replica.id, new Handover(replica, time, record, frame - time));
            EarlierPose pose = new EarlierPose(record, frame - time);
            engine.presenter().drawEarlier(replica.id, pose, pose);
        }
    }

    private void move(Handover handover) {
        if (handover.movedIn == frame) {
            return;
        }
        handover.movedIn = frame;
        Replica replica = handover.replica;
        int[] present = engine.state().lastRecord(replica.id);
        if (replicas.find(replica.id) != replica) {
            end(handover);
            return;
        }
        boolean hasEnded = !Records.exists(present);
        double time = hasEnded ? Math.min(handover.time + 1, (double) frame) : nextTime(handover, present);
        int[] record = recordAt(handover, time);
        boolean arrived = replica.predicted ? time == frame && !isLeaving(replica) : time == replica.ownTime(shown);
        // After a teleport or a change of parent, the old path leads nowhere.
        if ((arrived && handover.arrived) || !Records.isContinuous(record, hasEnded ? handover.record : present)) {
            end(handover);
            return;
        }
        engine.presenter()
                .drawEarlier(
                        replica.id,
                        new EarlierPose(handover.record, handover.behind),
                        new EarlierPose(record, frame - time));
        handover.arrived = arrived;
        handover.time = time;
        handover.record = record;
        handover.behindBefore = handover.behind;
        handover.behind = frame - time;
    }

    private void end(Handover handover) {
        byId.remove(handover.replica.id);
        engine.presenter().drawOnTime(handover.replica.id);
        handover.time = Math.max(handover.time, handover.replica.predicted ? (double) frame : shown);
    }

    private double nextTime(Handover handover, int[] present) {
        Replica replica = handover.replica;
        double past = replica.delayedTime(shown);
        if (!replica.predicted) {
            // Only the server's samples tell where it goes now, so it waits for them.
            double known = Math.max(handover.time, knownUntil(replica));
            return Math.max(past, Math.min(handover.time + FALLING_BACK, known));
        }
        Handover parent = byId.get(Records.parent(present));
        if (parent != null && parent.replica.predicted) {
            move(parent);
            return Math.max(handover.time, Math.min(parent.time, (double) frame));
        }
        if (isLeaving(replica)) {
            return Math.min((double) frame, Math.max(past, handover.time + FALLING_BACK));
        }
        return pastStillness(handover, Math.min((double) frame, Math.max(past, handover.time + CATCHING_UP)), present);
    }

    /** An actor that has been set moving skips the time in which it stood still, so that a push shows at once. */
    private double pastStillness(Handover handover, double from, int[] present) {
        double time = from;
        if (!isAt(handover.record, present)) {
            while (Math.floor(time) + 1 <= frame && isAt(handover.record, recordAt(handover, Math.floor(time) + 1))) {
                time = Math.floor(time) + 1;
            }
        }
        return time;
    }

    /** Returns the actor at a time; none if it has ended by then. */
    private int[] recordAt(Handover handover, double time) {
        Replica replica = handover.replica;
        if (replica.predicted && time >= checked) {
            int[] before = history.at(replica.id, (long) time);
            int[] after = history.at(replica.id, (long) Math.ceil(time));
            return Records.exists(before)
                    ? Interpolation.toward(
                            engine.catalog(), Recipient.SERVER, before, after, (float) (time - (long) time))
                    : Records.NONE;
        }
        Replica.Sample sample = replica.at(time);
        if (sample == null || !sample.isPresent()) {
            return Records.NONE;
        }
        if (!replica.predicted && time > knownUntil(replica)) {
            return handover.record;
        }
        return ServerDataGuard.get(() -> Records.complete(
                engine.catalog(),
                replicas.projectionAt(replica, sample, time, newest),
                sample.recipient(),
                handover.record));
    }

    private double knownUntil(Replica replica) {
        return Math.max(replica.ownTime(shown), (double) (newest - replica.extraDelay));
    }

    private boolean isLeaving(Replica replica) {
        return replica.leavingAt > checked - (long) NOTE_LIFE * replicas.interval;
    }

    private static boolean isAt(int[] a, int[] b) {
        return Records.exists(b)
                && Records.position(a).distanceTo(Records.position(b)) < STILL_DISTANCE
                && Math.abs(Records.quatAt(a, Records.ROTATION).dot(Records.quatAt(b, Records.ROTATION))) > STILL_TURN;
    }
}
