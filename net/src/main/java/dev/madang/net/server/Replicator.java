package dev.madang.net.server;

import dev.madang.engine.Pace;
import dev.madang.engine.Viewer;
import dev.madang.net.transport.Link;
import dev.madang.net.wire.BitWriter;
import dev.madang.net.wire.Channel;
import dev.madang.net.wire.EntryKind;
import dev.madang.net.wire.InputPacket;
import dev.madang.net.wire.Protocol;
import dev.madang.net.wire.StateHeader;
import dev.madang.net.wire.ViewCodec;
import it.unimi.dsi.fastutil.longs.Long2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Brings one client's actors up to date. An actor is in every snapshot until the client acknowledges its newest view,
 * each time as a difference from the last one acknowledged, so no packet is ever resent.
 */
final class Replicator {
    /** Leaves half of a burst for messages. */
    private static final int PACKETS_PER_SNAPSHOT = Link.MAX_BURST / 2;

    private static final int UNACKNOWLEDGED_PACKETS = Protocol.WINDOW * PACKETS_PER_SNAPSHOT;

    private final Channel channel;
    private final ViewCodec views;

    private final Long2ObjectOpenHashMap<Tracked> byNumber = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectAVLTreeMap<Tracked> stale = new Long2ObjectAVLTreeMap<>();
    private final Long2ObjectLinkedOpenHashMap<StatePacket> datagramsInFlight = new Long2ObjectLinkedOpenHashMap<>();
    private final Long2ObjectLinkedOpenHashMap<StatePacket> streamInFlight = new Long2ObjectLinkedOpenHashMap<>();
    private final BitWriter payload = new BitWriter();
    private long lastSequence;
    /** Where the last snapshot ran out of room, so that the next goes on from there and nothing starves. */
    private long resumeAt;

    Replicator(Channel channel, ViewCodec views) {
        this.channel = channel;
        this.views = views;
    }

    void changed(NetActor actor, Viewer viewer, long frame) {
        Tracked tracked = byNumber.get(actor.number);
        if (tracked == null) {
            tracked = new Tracked(actor, viewer);
            byNumber.put(actor.number, tracked);
        }
        tracked.setViewer(viewer, frame);
        if (!tracked.isUpToDate()) {
            stale.put(actor.number, tracked);
        }
    }

    /** Makes sure that an actor exists on the client when the next reliable message runs there. */
    void introduce(NetActor actor, long frame, Pace pace) {
        Tracked tracked = byNumber.get(actor.number);
        if (!tracked.isKnown() && !tracked.streaming) {
            // It claims an entry that never comes, so the client does not take it for a whole snapshot.
            stream(tracked, new StateHeader(0, actor.isGone() ? frame - 1 : frame, pace, Integer.MAX_VALUE, 0, null));
        }
    }

    /** Keeps an actor on the client until the reliable message just sent has run. */
    void keep(NetActor actor) {
        byNumber.get(actor.number).neededUntil = channel.reliableOut();
    }

    void acknowledge(InputPacket acks) {
        for (int age = 0; age < Integer.SIZE; age++) {
            if ((acks.ackBits() >>> age & 1) != 0) {
                acknowledge(datagramsInFlight.remove(acks.ackSequence() - age));
            }
        }
        while (!streamInFlight.isEmpty() && streamInFlight.firstLongKey() <= acks.reliableCount()) {
            StatePacket packet = streamInFlight.removeFirst();
            packet.present.forEach(tracked -> tracked.streaming = false);
            acknowledge(packet);
        }
    }

    void sendSnapshot(long frame, Pace pace, StateHeader.@Nullable Echo echo) {
        List<Tracked> predicted = new ArrayList<>();
        List<Tracked> others = new ArrayList<>();
        for (Tracked tracked : stale.values()) {
            if (tracked.concernsPrediction()) {
                predicted.add(tracked);
            } else if (tracked.viewer == Viewer.OWNER) {
                others.add(tracked);
            }
        }
        for (var range : List.of(stale.tailMap(resumeAt), stale.headMap(resumeAt))) {
            for (Tracked tracked : range.values()) {
                if (!tracked.concernsPrediction() && tracked.viewer != Viewer.OWNER) {
                    others.add(tracked);
                }
            }
        }

        List<StatePacket> packets = new ArrayList<>(List.of(new StatePacket(frame)));
        StateHeader alone = new StateHeader(0, frame, pace, predicted.size(), 1, null);
        for (Tracked tracked : predicted) {
            pack(tracked, packets, Integer.MAX_VALUE, alone);
        }
        alone = new StateHeader(0, frame, pace, predicted.size(), 0, null);
        resumeAt = 0;
        for (Tracked tracked : others) {
            if (!pack(tracked, packets, PACKETS_PER_SNAPSHOT, alone)) {
                resumeAt = tracked.actor.number;
                break;
            }
        }

        for (StatePacket packet : packets) {
            StateHeader.Echo once = packet == packets.get(0) ? echo : null;
            channel.sendDatagram(packet.encode(
                    new StateHeader(++lastSequence, frame, pace, predicted.size(), packet.predictedEntries, once)));
            datagramsInFlight.put(lastSequence, packet);
            datagramsInFlight.remove(lastSequence - UNACKNOWLEDGED_PACKETS);
        }
    }

    /**
     * Adds an actor to the last packet or a new one, and returns false if there is no room left.
     *
     * @param alone the header to use if the actor is too large for any datagram
     */
    private boolean pack(Tracked tracked, List<StatePacket> packets, int maxPackets, StateHeader alone) {
        ViewHistory.Version baseline = tracked.baseline();
        long age = baseline == null ? 0 : alone.frame() - baseline.heldUntil;
        EntryKind kind;
        payload.clear();
        if (tracked.actor.isGone()) {
            kind = EntryKind.GONE;
            payload.writeUnsigned(tracked.neededUntil);
        } else if (baseline != null && age <= Protocol.WINDOW) {
            kind = EntryKind.DELTA;
            views.write(payload, tracked.viewer, tracked.newest().view, baseline.view);
        } else {
            kind = EntryKind.WHOLE;
            writeWhole(tracked);
        }
        if (!StatePacket.fitsAlone(payload)) {
            if (!tracked.streaming) {
                stream(tracked, alone);
            }
            return true;
        }
        if (!packets.get(packets.size() - 1).hasRoomFor(payload)) {
            if (packets.size() >= maxPackets) {
                return false;
            }
            packets.add(new StatePacket(alone.frame()));
        }
        StatePacket packet = packets.get(packets.size() - 1);
        packet.add(tracked, kind, age, payload);
        packet.predictedEntries += alone.predictedHere();
        return true;
    }

    /** Sends a whole view on the reliable stream, where it may be of any size and arrive at any time. */
    private void stream(Tracked tracked, StateHeader header) {
        payload.clear();
        writeWhole(tracked);
        StatePacket packet = new StatePacket(header.frame());
        packet.add(tracked, EntryKind.WHOLE, 0, payload);
        channel.sendReliable(packet.encode(header));
        streamInFlight.put(channel.reliableOut(), packet);
        tracked.streaming = true;
        tracked.neededUntil = channel.reliableOut();
    }

    private void writeWhole(Tracked tracked) {
        ViewCodec.writeViewer(payload, tracked.viewer);
        views.write(payload, tracked.viewer, tracked.newest().view, null);
    }

    private void acknowledge(@Nullable StatePacket packet) {
        if (packet == null) {
            return;
        }
        for (Tracked tracked : packet.present) {
            tracked.acknowledge(packet.frame);
            if (tracked.isUpToDate()) {
                stale.remove(tracked.actor.number);
            }
        }
        for (Tracked tracked : packet.gone) {
            stale.remove(tracked.actor.number);
            byNumber.remove(tracked.actor.number);
        }
    }
}
