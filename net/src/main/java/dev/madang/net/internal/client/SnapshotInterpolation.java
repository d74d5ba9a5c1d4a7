package dev.madang.net.internal.client;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Records;
import dev.madang.net.internal.wire.MalformedPacket;
import dev.madang.net.internal.wire.Message;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.Trajectory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Predicate;

/**
 * Plays the server's past into the client's world: first the actors that it does not predict, then the messages that
 * are due, and last the removals. So a message finds its actors, however short their lives.
 */
final class SnapshotInterpolation {
    private record Numbered(Message message, long number) {}

    /** Bounds what a server can make a client queue, at 256 MB. */
    private static final long MAX_WORDS = 1L << 26;

    /** How many frames an actor waits for its parent. One that a rewind has taken back never comes. */
    private static final int PARENT_WAIT_FRAMES = Protocol.WINDOW / 2;

    private final Engine engine;
    private final Replicas replicas;
    private final Queue<Numbered> reliable = new ArrayDeque<>();
    private final List<Message> unreliable = new ArrayList<>();

    /** The cosmetic messages of predicted actors, which are drawn ahead of the others. */
    private final List<Message> ahead = new ArrayList<>();
    /** Gone, but remembered until no late datagram could bring them back. */
    private final Queue<Replica> tombstones = new ArrayDeque<>();

    private final Handovers handovers;
    private long queuedWords;

    SnapshotInterpolation(Engine engine, Replicas replicas, Handovers handovers) {
        this.handovers = handovers;
        this.engine = engine;
        this.replicas = replicas;
    }

    void addReliable(Message message, long number) {
        countQueuedWords(message, 1);
        reliable.add(new Numbered(message, number));
    }

    void addUnreliable(Message message) {
        countQueuedWords(message, 1);
        unreliable.add(message);
    }

    /** Takes a cosmetic message that is to run as soon as its actor is drawn at its frame, or beyond. */
    void addAhead(Message message) {
        countQueuedWords(message, 1);
        ahead.add(message);
    }

    /** Puts the actors where they were at a time. */
    void showActors(double time, long newestFrame) {
        List<Replica> orphans = new ArrayList<>();
        for (Replica replica : replicas.moving) {
            if (!replica.predicted
                    && replicas.find(replica.id) == replica
                    && !showIfParented(replica, time, newestFrame)) {
                orphans.add(replica);
            }
        }
        while (orphans.removeIf(replica -> showIfParented(replica, time, newestFrame))) {
            // Its parent came later in the same pass.
        }
        orphans.forEach(replica -> showOrphan(replica, time, newestFrame));
    }

    /**
     * Moves on to a time.
     *
     * @param reliableCount how many reliable packets have arrived
     */
    void advance(double time, long reliableCount, long newestFrame) {
        showActors(time, newestFrame);
        unreliable.sort(Comparator.comparingLong(Message::frame));
        while (!unreliable.isEmpty() && unreliable.get(0).frame() <= time) {
            deliver(unreliable.remove(0));
        }
        Numbered next;
        while ((next = reliable.peek()) != null && next.message.frame() <= time) {
            deliver(reliable.remove().message);
        }
        if (!ahead.isEmpty()) {
            Predicate<Message> isDue =
                    message -> message.frame() <= Math.max(time, handovers.drawnUntil(message.actorId()));
            List<Message> due = ahead.stream().filter(isDue).toList();
            ahead.removeIf(isDue);
            due.forEach(this::deliver);
        }
        retire(time, next == null ? reliableCount : next.number - 1);
        for (Replica oldest; (oldest = tombstones.peek()) != null; ) {
            boolean back = oldest.newest().isPresent() || replicas.moving.contains(oldest);
            if (!back && oldest.heardAt >= newestFrame - 2L * Protocol.WINDOW) {
                break;
            }
            tombstones.remove();
            if (!back) {
                replicas.forget(oldest);
            }
        }
    }

    private void countQueuedWords(Message message, int sign) {
        queuedWords += sign
                * (64L
                        + message.words().length
                        + (message.target() == null ? 0 : message.target().projection().length));
        if (queuedWords > MAX_WORDS) {
            throw new MalformedPacket("the server has sent more messages than a client holds");
        }
    }

    /** Returns false, and shows nothing, if the actor's parent is not in the world. */
    private boolean showIfParented(Replica replica, double time, long newestFrame) {
        double own = replica.ownTime(time);
        Replica.Sample now = replica.at(own);
        if (now != null && now.isPresent() && !now.isPredicted()) {
            long parent = Records.parent(now.projection());
            if (parent != 0 && !Records.exists(engine.state().lastRecord(parent))) {
                return false;
            }
            int[] projection = replicas.projectionAt(replica, now, own, newestFrame);
            ServerDataGuard.check(() -> engine.client().apply(projection, now.recipient()));
        }
        replica.orphanedAt = Double.NaN;
        return true;
    }

    /** Its pose means nothing without its parent, whose packet may be late. So it stays where it is, or out of sight. */
    private void showOrphan(Replica replica, double time, long newestFrame) {
        replica.orphanedAt = Double.isNaN(replica.orphanedAt) ? time : replica.orphanedAt;
        double own = replica.ownTime(time);
        Replica.Sample now = Objects.requireNonNull(replica.at(own));
        int[] projection = Records.copy(replicas.projectionAt(replica, now, own, newestFrame));
        int[] shown = engine.state().lastRecord(replica.id);
        if (isWaitingForParent(replica, time) && time < Double.MAX_VALUE) {
            if (!Records.isSameActor(shown, projection)) {
                return;
            }
            Records.copyTransform(shown, projection);
        }
        ServerDataGuard.check(() -> engine.client().apply(projection, now.recipient()));
    }

    private static boolean isWaitingForParent(Replica replica, double time) {
        return time - replica.orphanedAt < PARENT_WAIT_FRAMES;
    }

    /** An actor that has come and gone, or whose end the client predicted, is there for the length of the call. */
    private void deliver(Message message) {
        countQueuedWords(message, -1);
        Object value = ServerDataGuard.get(() -> message.value(engine.catalog()));
        engine.presenter().readOnly(() -> {
            ServerDataGuard.check(() -> poseActorsFor(message));
            if (!message.part().isActor()) {
                engine.presenter().lend(message.actorId(), message.part());
            }
            engine.messages()
                    .deliver(message.actorId(), value, message.handler().route());
        });
    }

    private void poseActorsFor(Message message) {
        if (message.target() != null) {
            engine.presenter()
                    .pose(message.target().projection(), message.target().recipient());
        }
        for (long id : message.namedActors().toLongArray()) {
            Replica replica = replicas.find(id);
            Replica.Sample last = replica == null ? null : replica.forMessageAt(message.frame());
            boolean posed = message.target() != null && id == message.actorId();
            if (replica != null
                    && last != null
                    && !posed
                    && !Records.exists(engine.state().lastRecord(id))) {
                engine.presenter().pose(replica.projectionOf(last, (double) message.frame()), last.recipient());
            }
        }
    }

    /** Leaves its children where they are, since news of their next parent, or of their end, may be late. */
    private void remove(Replica parent, List<Replica> orphans) {
        for (long id : engine.client().childrenOf(parent.id)) {
            Replica child = replicas.find(id);
            if (child != null && !child.predicted) {
                ServerDataGuard.check(() -> engine.client().detach(id));
                orphans.add(child);
            }
        }
        engine.client().remove(parent.id);
    }

    private void retire(double time, long reliableDone) {
        List<Replica> orphans = new ArrayList<>();
        for (Iterator<Replica> each = replicas.moving.iterator(); each.hasNext(); ) {
            Replica replica = each.next();
            Replica.Sample now = replica.at(time);
            boolean gone = now != null && !now.isPresent();
            if (gone && (replica.predicted || replica.neededUntil > reliableDone)) {
                continue;
            }
            if (gone && replicas.find(replica.id) == replica) {
                remove(replica, orphans);
            }
            Trajectory trajectory = replica.newest().version().trajectory();
            boolean settled = replica.newest().isPresent()
                    ? replica.ownTime(time) >= replica.newest().frame()
                            && (trajectory == null || !trajectory.isLinear())
                    : time >= replica.newest().frame();
            if (settled && (gone || !isWaitingForParent(replica, time))) {
                each.remove();
                if (gone) {
                    tombstones.add(replica);
                }
            }
        }
        orphans.stream()
                .filter(child -> Records.exists(engine.state().lastRecord(child.id)))
                .forEach(replicas.moving::add);
    }
}
