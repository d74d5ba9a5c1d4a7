package dev.madang.net.internal.server;

import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.engine.TimeState;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.registry.Catalog;
import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.Channel;
import dev.madang.net.internal.wire.Hello;
import dev.madang.net.internal.wire.InputPacket;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.internal.wire.VersionCodec;
import dev.madang.net.transport.Link;
import dev.madang.world.GameRules;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Brings one client's actors up to date. An actor is in every snapshot until the client acknowledges its newest version,
 * each time as a difference from the last one acknowledged, so no packet is ever resent.
 */
final class Replicator {
    private static final Comparator<ActorChannel> BY_NUMBER = (a, b) -> Long.compare(a.number, b.number);
    /** When bandwidth is short, an actor this many metres away has half the urgency of one at the viewpoint. */
    private static final float HALF_URGENCY_METRES = 10;

    private static final double ESSENTIAL = 1e6;

    /** A client's own actors and the rules count this many times over, so they keep their pace while the rest slow down. */
    private static final double OWN = 32;

    /** The share of a slow link that other actors get, however much prediction needs. */
    private static final double LEAST_SHARE = 0.2;

    /** The share of the budget that large actors get, however much the others need. */
    private static final double LEAST_STREAM_SHARE = 0.25;

    private final int slot;
    private final Channel channel;
    private final Catalog catalog;
    private final int tickRate;
    private final VersionCodec codec;
    private final BandwidthBudget budget = new BandwidthBudget();
    private CongestionControl rate = new CongestionControl();

    /** The bits of the last snapshot that no budget paid for: headers, and what the client predicts. */
    private double overhead;

    private final Set<ActorChannel> all = new LinkedHashSet<>();
    private final List<ActorChannel> sendQueue = new ArrayList<>();
    private final Long2ObjectLinkedOpenHashMap<StatePacket> datagramsInFlight = new Long2ObjectLinkedOpenHashMap<>();
    private final StreamSender stream;
    private boolean unsorted;
    private int unconfirmedRemovals;
    private long lastSequence;
    private long lastFrame;

    /** {@code slot} tells this client from the others that are connected. */
    Replicator(int slot, Channel channel, Hello hello, VersionCodec codec) {
        this.slot = slot;
        this.channel = channel;
        this.codec = codec;
        catalog = hello.classes().catalog();
        tickRate = hello.tickRate();
        stream = new StreamSender(channel, codec);
    }

    /** Tells whether the client has an actor, or is getting it. One that has just ended counts. */
    boolean has(NetActor actor) {
        ActorChannel tracked = actor.trackedBy(slot);
        return tracked != null && tracked.shown;
    }

    /** Returns how many actors are remembered only until the client says that they are gone. */
    int unconfirmedRemovals() {
        return unconfirmedRemovals;
    }

    void show(NetActor actor, Recipient recipient, long frame) {
        ActorChannel tracked = actor.trackedBy(slot);
        if (tracked == null) {
            tracked = new ActorChannel(actor, actor.useHistory(catalog, tickRate, recipient, frame), frame);
            actor.setTrackedBy(slot, tracked);
            all.add(tracked);
        } else if (!tracked.shown || tracked.recipient() != recipient) {
            VersionHistory old = tracked.history;
            tracked.history = actor.useHistory(catalog, tickRate, recipient, frame);
            actor.release(old);
            tracked.shown = true;
            stream.cancel(tracked);
            tracked.startOver(frame);
        }
        tracked.since = actor.gone ? frame : tracked.since;
        enqueue(tracked);
    }

    void hide(NetActor actor, long frame) {
        ActorChannel tracked = actor.trackedBy(slot);
        if (tracked != null) {
            tracked.shown = false;
            stream.cancel(tracked);
            tracked.since = frame;
            enqueue(tracked);
        }
    }

    void renewed(NetActor actor) {
        ActorChannel tracked = actor.trackedBy(slot);
        if (tracked != null) {
            enqueue(tracked);
        }
    }

    /** Makes sure that an actor exists on the client when the next reliable message runs there. */
    void introduce(NetActor actor, long frame, TimeState timeState) {
        ActorChannel tracked = actor.trackedBy(slot);
        if (tracked != null && tracked.acked == ActorChannel.NEVER) {
            stream.sendNow(tracked, actor.gone ? frame - 1 : frame, timeState);
        }
    }

    /** Keeps an actor on the client until the reliable message just sent has run. */
    void keep(NetActor actor) {
        ActorChannel tracked = actor.trackedBy(slot);
        if (tracked != null) {
            tracked.neededUntil = channel.reliableOut();
        }
    }

    void elapse(double seconds) {
        rate.elapse(seconds);
    }

    /** Forgets what is known of the link, since the client has another. */
    void resetSendRate() {
        rate = new CongestionControl();
    }

    /** Does a snapshot's housekeeping for a client that is away. */
    void skipSnapshot(long frame) {
        partitionQueue(frame, new ResendSchedule(1, 1, 0), new ArrayList<>(), new ArrayList<>());
    }

    void acknowledge(InputPacket acks) {
        rate.acknowledge(acks.ackSequence(), acks.ackBits());
        // Oldest first, and no further back than there is anything to acknowledge.
        long oldest = datagramsInFlight.isEmpty() ? Long.MAX_VALUE : datagramsInFlight.firstLongKey();
        for (long sequence = Math.max(oldest, acks.ackSequence() - Integer.SIZE + 1);
                sequence <= acks.ackSequence();
                sequence++) {
            if ((acks.ackBits() >>> (int) (acks.ackSequence() - sequence) & 1) != 0) {
                acknowledge(datagramsInFlight.remove(sequence));
            }
        }
        stream.acknowledge(acks.reliableCount(), this::acknowledge);
    }

    void sendSnapshot(
            long frame,
            TimeState timeState,
            StateHeader.@Nullable Echo echo,
            InterestSet interest,
            int bytesPerSecond) {
        lastFrame = frame;
        List<ActorChannel> predicted = new ArrayList<>();
        List<ActorChannel> others = new ArrayList<>(sendQueue.size());
        int interval = SnapshotRate.snapshotInterval(tickRate);
        double seconds = interval / (tickRate * (double) timeState.timeScale());
        partitionQueue(
                frame,
                new ResendSchedule(
                        interval, rate.copiesToOutlastLoss(), interval * (2 + rate.acknowledgementTime() / seconds)),
                predicted,
                others);
        double allowed = Math.min(
                Byte.SIZE * seconds * bytesPerSecond,
                (double) SnapshotPacker.PACKETS_PER_SNAPSHOT * StatePacket.CAPACITY);
        double carried = Byte.SIZE * seconds * rate.bytesPerSecond();
        carried = Math.max(carried - overhead, LEAST_SHARE * carried);
        double granted = Math.min(Math.min(allowed, carried), Byte.SIZE * rate.room());
        budget.refill(granted);

        SnapshotPacker packer = new SnapshotPacker(codec, frame, interval, predicted.size() + others.size());
        for (ActorChannel tracked : predicted) {
            if (packer.add(tracked, true) == SnapshotPacker.TOO_LARGE) {
                stream.sendPredicted(tracked, frame, timeState, predicted.size());
            }
        }
        List<ActorChannel> chosen = budget.choose(others, each -> urgency(each, frame, interest));
        if ((chosen.size() < others.size() || stream.hasWork()) && carried < allowed) {
            rate.wantMore(seconds);
        }
        overhead = 0;
        for (ActorChannel tracked : chosen) {
            int bits = packer.add(tracked, false);
            if (bits == SnapshotPacker.NO_ROOM) {
                break;
            }
            overhead -= Math.max(0, bits);
            if (bits == SnapshotPacker.TOO_LARGE) {
                stream.begin(tracked, frame, timeState);
                bits = 0;
            }
            budget.spend(bits);
            tracked.lastBits = Math.min(bits, StatePacket.CAPACITY);
            tracked.waitingSince = frame;
        }
        budget.spend(stream.sendSome(Math.max(budget.left(), LEAST_STREAM_SHARE * granted)));

        // A short queue drops the end of a burst, so the datagrams without prediction take turns at being last.
        List<StatePacket> packets = packer.packets;
        int fixed = (int) Math.max(
                1,
                packets.stream().filter(packet -> packet.predictedEntries > 0).count());
        Collections.rotate(packets.subList(fixed, packets.size()), (int) (frame / interval));
        for (int i = 0; i < packets.size(); i++) {
            StatePacket packet = packets.get(i);
            BitWriter bits = packet.encode(new StateHeader(
                    ++lastSequence, frame, timeState, predicted.size(), packet.predictedEntries, i == 0 ? echo : null));
            channel.sendDatagram(bits);
            datagramsInFlight.put(lastSequence, packet);
            rate.sent(lastSequence, bits.size() / Byte.SIZE, i == 0);
            overhead += bits.size() + Link.HEADER_BYTES * Byte.SIZE;
        }
        while (datagramsInFlight.get(datagramsInFlight.firstLongKey()).frame < frame - 4L * Protocol.WINDOW) {
            datagramsInFlight.removeFirst();
        }
    }

    /** Forgets all that the client has, when it leaves or starts over. */
    void clear() {
        List.copyOf(all).forEach(this::finish);
        sendQueue.clear();
        datagramsInFlight.clear();
        stream.clear();
    }

    private void enqueue(ActorChannel tracked) {
        if (!tracked.queued && tracked.needsSending()) {
            tracked.queued = true;
            tracked.waitingSince = Math.max(lastFrame, tracked.since - 1);
            unsorted = true;
            sendQueue.add(tracked);
        }
    }

    private void partitionQueue(
            long frame, ResendSchedule resends, List<ActorChannel> predicted, List<ActorChannel> others) {
        if (unsorted) {
            sendQueue.sort(BY_NUMBER);
            unsorted = false;
        }
        int kept = 0;
        unconfirmedRemovals = 0;
        for (int i = 0; i < sendQueue.size(); i++) {
            ActorChannel tracked = sendQueue.get(i);
            if (tracked.transfer != null && tracked.isGone()) {
                stream.cancel(tracked);
            }
            if (tracked.sentAt == ActorChannel.NEVER && !tracked.finished && tracked.isGone()) {
                finish(tracked);
            }
            tracked.queued = tracked.needsSending();
            if (tracked.queued) {
                sendQueue.set(kept++, tracked);
                unconfirmedRemovals += tracked.isGone() ? 1 : 0;
                if (!tracked.mayWait(frame, resends)) {
                    (tracked.concernsPrediction ? predicted : others).add(tracked);
                }
            }
        }
        sendQueue.subList(kept, sendQueue.size()).clear();
    }

    /** It grows for as long as an actor waits, so none starves. */
    private static double urgency(ActorChannel tracked, long frame, InterestSet interest) {
        NetActor actor = tracked.actor;
        boolean own = tracked.recipient() == Recipient.OWNER || GameRules.class.isAssignableFrom(actor.type.type());
        return (own && tracked.acked == ActorChannel.NEVER
                        ? ESSENTIAL
                        : actor.type.networked().priority() * (own ? OWN : 1))
                * (double) (frame - tracked.waitingSince)
                / (1 + (own ? 0 : interest.distanceTo(actor)) / HALF_URGENCY_METRES);
    }

    private void acknowledge(@Nullable StatePacket packet) {
        if (packet == null) {
            return;
        }
        for (int i = 0; i < packet.present.size(); i++) {
            packet.present.get(i).acknowledge(packet.frame);
        }
        for (ActorChannel tracked : packet.gone) {
            if (tracked.isGone() && packet.frame >= tracked.since && !tracked.finished) {
                finish(tracked);
            }
        }
    }

    private void finish(ActorChannel tracked) {
        tracked.finished = true;
        tracked.actor.release(tracked.history);
        tracked.actor.setTrackedBy(slot, null);
        all.remove(tracked);
    }
}
