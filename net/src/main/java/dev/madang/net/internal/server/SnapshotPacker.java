package dev.madang.net.internal.server;

import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.EntryHead;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.internal.wire.VersionCodec;
import dev.madang.net.transport.Link;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** Fills the datagrams of a client's snapshot. All clients use one in turn, so that its buffers stay in the cache. */
final class SnapshotPacker {
    /** Leaves half of a burst for messages. */
    static final int PACKETS_PER_SNAPSHOT = Link.MAX_BURST / 2;

    static final int TOO_LARGE = -1;
    static final int NO_ROOM = -2;

    /** The rows that are due and concern prediction, and the others that are due. */
    final IntArrayList predicted = new IntArrayList();

    final IntArrayList others = new IntArrayList();

    private final VersionCodec codec;
    private final int interval;
    private final BitWriter datagram = new BitWriter();
    /** Those past the count are spare. */
    private final List<StatePacket> packets = new ArrayList<>();

    private int count;
    private StatePacket last;
    private long frame;

    SnapshotPacker(VersionCodec codec, int interval) {
        this.codec = codec;
        this.interval = interval;
        last = nextPacket();
    }

    /** Starts on a client's snapshot, with one empty packet. */
    void begin(long snapshot) {
        frame = snapshot;
        predicted.clear();
        others.clear();
        count = 0;
        last = nextPacket();
    }

    /** Adds an actor, and returns its bits or why it was not added. What concerns prediction always has room. */
    int add(KnownActors known, int row, boolean forPrediction) {
        VersionHistory history = known.history(row);
        EncodedEntry entry = known.isGone(row)
                ? goneEntry(known, row)
                : history.entryFor(codec, frame, known.acked(row), known.ackedBefore(row));
        if (!last.hasRoomFor(entry)) {
            if (!StatePacket.fitsAlone(entry)) {
                known.setLarge(row, true);
                return TOO_LARGE;
            }
            if (!forPrediction && count > PACKETS_PER_SNAPSHOT) {
                return NO_ROOM;
            }
            last = nextPacket();
        }
        if (entry.whole) {
            history.newest().sentWholeAt(frame);
        }
        known.setLarge(row, false);
        known.noteSent(row, frame);
        int bits = last.add(row, entry, forPrediction);
        codec.traffic().add(history.classHash, bits);
        return bits;
    }

    int packetCount() {
        return count;
    }

    /** Returns the packet to send at a place in the burst. A short queue drops the end, so those without prediction take turns there. */
    StatePacket packetAt(int place) {
        int fixed = 1;
        while (fixed < count && packets.get(fixed).predictedEntries() > 0) {
            fixed++;
        }
        return packets.get(
                place < fixed ? place : fixed + Math.floorMod(place - fixed - frame / interval, count - fixed));
    }

    /** Returns a packet's bits, which hold until the next call. */
    BitWriter encode(StatePacket packet, StateHeader header) {
        return packet.encode(header, datagram);
    }

    private EncodedEntry goneEntry(KnownActors known, int row) {
        int age = (int) Math.min(frame - known.since(row), Protocol.WINDOW) / interval;
        BitWriter payload = new BitWriter();
        payload.writeUnsigned(known.neededUntil(row));
        return new EncodedEntry(
                known.history(row).actor.number, new EntryHead(EntryHead.Kind.GONE, age, 0, 0), payload);
    }

    private StatePacket nextPacket() {
        if (count == packets.size()) {
            packets.add(new StatePacket());
        }
        StatePacket packet = packets.get(count++);
        packet.clear();
        return packet;
    }
}
