package dev.madang.net.client;

import dev.madang.engine.Blend;
import dev.madang.engine.Engine;
import dev.madang.engine.Records;
import dev.madang.net.wire.MalformedPacket;
import dev.madang.net.wire.Message;
import dev.madang.net.wire.Motion;
import dev.madang.net.wire.Protocol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;

/**
 * Plays the server's past into the client's world: first the actors that it does not predict, then the messages that
 * are due, and last the removals. So a message finds its actors, however short their lives.
 */
final class Timeline {
    private record Numbered(Message message, long number) {}

    /** Bounds what a server can make a client queue, at 256 MB. */
    private static final long MAX_WORDS = 1L << 26;

    private final Engine engine;
    private final Replicas replicas;
    private final Queue<Numbered> reliable = new ArrayDeque<>();
    private final List<Message> unreliable = new ArrayList<>();
    /** Gone, but remembered until no late datagram could bring them back. */
    private final Queue<Replica> buried = new ArrayDeque<>();

    private final int interval;
    private long queuedWords;

    Timeline(Engine engine, Replicas replicas, int interval) {
        this.interval = interval;
        this.engine = engine;
        this.replicas = replicas;
    }

    void addReliable(Message message, long number) {
        weigh(message, 1);
        reliable.add(new Numbered(message, number));
    }

    void addUnreliable(Message message) {
        weigh(message, 1);
        unreliable.add(message);
    }

    /** Puts the actors where they were at a time. */
    void showActors(double time, long newestFrame) {
        for (Replica replica : replicas.moving) {
            if (!replica.predicted && replicas.find(replica.id) == replica) {
                show(replica, replica.ownTime(time), newestFrame);
            }
        }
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
        retire(time, next == null ? reliableCount : next.number - 1);
        for (Replica oldest; (oldest = buried.peek()) != null; ) {
            boolean back = oldest.newest().isPresent() || replicas.moving.contains(oldest);
            if (!back && oldest.heardAt >= newestFrame - 2L * Protocol.WINDOW) {
                break;
            }
            buried.remove();
            if (!back) {
                replicas.forget(oldest);
            }
        }
    }

    private void weigh(Message message, int sign) {
        queuedWords += sign
                * (64L
                        + message.words().length
                        + (message.target() == null ? 0 : message.target().view().length));
        if (queuedWords > MAX_WORDS) {
            throw new MalformedPacket("the server has sent more messages than a client holds");
        }
    }

    private void show(Replica replica, double time, long newestFrame) {
        Replica.Sample now = replica.at(time);
        if (now == null || now.isPredicted() || !now.isPresent()) {
            return;
        }
        Replica.Sample next = replica.after(time);
        int[] view;
        if (next != null && next.isPresent() && next.viewer() == now.viewer()) {
            float fraction = (float) ((time - now.frame()) / (next.frame() - now.frame()));
            view = Blend.toward(
                    engine.catalog(),
                    now.viewer(),
                    replica.viewOf(now, (double) now.frame()),
                    replica.viewOf(next, (double) next.frame()),
                    fraction);
        } else {
            // A straight line is followed only as far as the server is known to have gone along it.
            long known = Math.max(now.frame(), next == null ? newestFrame : next.frame() - interval);
            view = replica.viewOf(now, Math.min(time, (double) known));
        }
        Trust.check(() -> engine.apply(view, now.viewer()));
    }

    /** An actor that has come and gone, or whose end the client predicted, is there for the length of the call. */
    private void deliver(Message message) {
        weigh(message, -1);
        Object value = Trust.get(() -> message.value(engine.catalog()));
        engine.readOnly(() -> {
            Trust.check(() -> poseActorsFor(message));
            if (!message.part().isActor()) {
                engine.lend(message.actorId(), message.part());
            }
            engine.deliver(message.actorId(), value, message.handler().route());
        });
    }

    private void poseActorsFor(Message message) {
        if (message.target() != null) {
            engine.pose(message.target().view(), message.target().viewer());
        }
        for (long id : message.namedActors().toLongArray()) {
            Replica replica = replicas.find(id);
            Replica.Sample last = replica == null ? null : replica.forMessageAt(message.frame());
            boolean posed = message.target() != null && id == message.actorId();
            if (replica != null && last != null && !posed && !Records.exists(engine.lastRecord(id))) {
                engine.pose(replica.viewOf(last, (double) message.frame()), last.viewer());
            }
        }
    }

    private void retire(double time, long reliableDone) {
        for (Iterator<Replica> each = replicas.moving.iterator(); each.hasNext(); ) {
            Replica replica = each.next();
            Replica.Sample now = replica.at(time);
            boolean gone = now != null && !now.isPresent();
            if (gone && (replica.predicted || replica.neededUntil > reliableDone)) {
                continue;
            }
            if (gone && replicas.find(replica.id) == replica) {
                engine.remove(replica.id);
            }
            Motion motion = replica.newest().version().motion();
            boolean settled = replica.newest().isPresent()
                    ? replica.ownTime(time) >= replica.newest().frame() && (motion == null || !motion.isLinear())
                    : time >= replica.newest().frame();
            if (settled) {
                each.remove();
                if (gone) {
                    buried.add(replica);
                }
            }
        }
    }
}
