package dev.madang.net.internal.server;

import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.EntryHead;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.Trajectory;
import dev.madang.net.internal.wire.VersionCodec;
import dev.madang.net.transport.Link;
import java.util.ArrayList;
import java.util.List;

/** Fills the datagrams of one client's snapshot. */
final class SnapshotPacker {
    /** Leaves half of a burst for messages. */
    static final int PACKETS_PER_SNAPSHOT = Link.MAX_BURST / 2;

    static final int TOO_LARGE = -1;
    static final int NO_ROOM = -2;

    final List<StatePacket> packets = new ArrayList<>();

    private final VersionCodec codec;
    private final long frame;
    private final int interval;

    SnapshotPacker(VersionCodec codec, long frame, int interval, int expectedEntries) {
        this.codec = codec;
        this.frame = frame;
        this.interval = interval;
        packets.add(new StatePacket(frame, expectedEntries));
    }

    private static int addWhole(StatePacket packet, ActorChannel tracked, VersionCodec codec, boolean predicted) {
        EncodedVersion newest = tracked.history.newest();
        // The client files it under the packet's frame, and a later delta must look for it there.
        newest.heldUntil = Math.max(newest.heldUntil, packet.frame);
        BitWriter payload = newest.encoded(codec, tracked.recipient(), null, null);
        return metered(codec, tracked, packet.add(tracked, EntryHead.WHOLE, payload, predicted));
    }

    private static int metered(VersionCodec codec, ActorChannel tracked, int bits) {
        codec.traffic().add(tracked.actor.type.hash(), bits);
        return bits;
    }

    /** Adds an actor, and returns its bits or why it was not added. What concerns prediction always has room. */
    int add(ActorChannel tracked, boolean predicted) {
        EncodedVersion newest = tracked.history.newest();
        EntryHead head;
        BitWriter payload;
        EncodedVersion base = tracked.isGone() ? null : VersionHistory.at(tracked.acked, newest.older, frame);
        if (tracked.isGone()) {
            head = new EntryHead(
                    EntryHead.Kind.GONE, snapshots(Math.min(frame - tracked.since, Protocol.WINDOW)), 0, 0);
            payload = new BitWriter();
            payload.writeUnsigned(tracked.neededUntil);
        } else if (tracked.large && (base == null || tracked.streaming)) {
            // Encoding it whole only to measure it would cost as much as sending it.
            return TOO_LARGE;
        } else if (base == null) {
            head = EntryHead.WHOLE;
            payload = newest.encoded(codec, tracked.recipient(), null, null);
        } else {
            Trajectory known = base.version.trajectory();
            EncodedVersion earlier =
                    known != null && newest.version.trajectory() != null && tracked.ackedBefore < base.frame
                            ? VersionHistory.at(tracked.ackedBefore, base.older, frame)
                            : null;
            head = new EntryHead(
                    EntryHead.Kind.DELTA,
                    snapshots(frame - newest.frame),
                    snapshots(newest.frame - base.heldUntil),
                    earlier == null ? 0 : snapshots(base.heldUntil - earlier.heldUntil));
            payload = newest.encoded(codec, tracked.recipient(), base, earlier);
        }
        tracked.large = !StatePacket.fitsAlone(payload);
        if (tracked.large) {
            return TOO_LARGE;
        }
        if (!packets.get(packets.size() - 1).hasRoomFor(payload)) {
            if (!predicted && packets.size() >= PACKETS_PER_SNAPSHOT + 1) {
                return NO_ROOM;
            }
            packets.add(new StatePacket(frame, Integer.MAX_VALUE));
        }
        StatePacket packet = packets.get(packets.size() - 1);
        return head.kind() == EntryHead.Kind.WHOLE
                ? addWhole(packet, tracked, codec, predicted)
                : metered(codec, tracked, packet.add(tracked, head, payload, predicted));
    }

    private int snapshots(long frames) {
        return (int) frames / interval;
    }
}
