package dev.madang.net.client;

import dev.madang.engine.Blend;
import dev.madang.engine.Engine;
import dev.madang.engine.Records;
import dev.madang.net.wire.Message;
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

    private final Engine engine;
    private final Replicas replicas;
    private final Queue<Numbered> reliable = new ArrayDeque<>();
    private final List<Message> unreliable = new ArrayList<>();
    /** Gone, but remembered until no late datagram could bring them back. */
    private final Queue<Replica> buried = new ArrayDeque<>();

    Timeline(Engine engine, Replicas replicas) {
        this.engine = engine;
        this.replicas = replicas;
    }

    void addReliable(Message message, long number) {
        reliable.add(new Numbered(message, number));
    }

    void addUnreliable(Message message) {
        unreliable.add(message);
    }

    /** Puts the actors where they were at a time. */
    void showActors(double time) {
        for (Replica replica : replicas.moving) {
            if (!replica.predicted && replicas.find(replica.id) == replica) {
                show(replica, Math.max(time, (double) replica.notBefore));
            }
        }
    }

    /**
     * Moves on to a time.
     *
     * @param reliableCount how many reliable packets have arrived
     */
    void advance(double time, long reliableCount, long newestFrame) {
        showActors(time);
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
            if (oldest.heardAt >= newestFrame - 2L * Protocol.WINDOW) {
                break;
            }
            replicas.forget(buried.remove());
        }
    }

    private void show(Replica replica, double time) {
        Replica.Sample now = replica.at(time);
        if (now == null || now.isPredicted() || !now.isPresent()) {
            return;
        }
        Replica.Sample next = replica.after(time);
        int[] view = now.view();
        if (next != null && next.isPresent() && next.viewer() == now.viewer()) {
            float fraction = (float) ((time - now.frame()) / (next.frame() - now.frame()));
            view = Blend.toward(engine.catalog(), now.viewer(), view, next.view(), fraction);
        }
        engine.apply(view, now.viewer());
    }

    /** An actor that has come and gone, or whose end the client predicted, is there for the length of the call. */
    private void deliver(Message message) {
        engine.readOnly(() -> {
            poseActorsFor(message);
            if (!message.part().isActor()) {
                engine.lend(message.actorId(), message.part());
            }
            engine.deliver(
                    message.actorId(),
                    message.value(engine.catalog()),
                    message.handler().route());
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
            if (last != null && !posed && !Records.exists(engine.lastRecord(id))) {
                engine.pose(last.view(), last.viewer());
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
            if (now != null && now.frame() == replica.newest().frame()) {
                each.remove();
                if (gone) {
                    buried.add(replica);
                }
            }
        }
    }
}
