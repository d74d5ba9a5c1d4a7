package dev.madang.net.internal.server;

import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.EntryHead;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.transport.Link;
import java.util.ArrayList;
import java.util.List;

/** The entries of one packet of state: those that concern prediction, then the others, each by rising number. */
final class StatePacket {
    static final int CAPACITY = (Link.MAX_DATAGRAM - StateHeader.MAX_BYTES) * Byte.SIZE;

    private static final int MAX_HEAD_BITS = 160;
    private static final int USUAL_ENTRY_BITS = 64;

    final long frame;
    final List<ActorChannel> present;
    final List<ActorChannel> gone = new ArrayList<>(0);
    int predictedEntries;

    private BitWriter body;
    private EntryHead lastHead = EntryHead.WHOLE;
    private long lastNumber;

    StatePacket(long frame, int expectedEntries) {
        int entries = Math.min(expectedEntries, CAPACITY / USUAL_ENTRY_BITS);
        present = new ArrayList<>(entries);
        body = new BitWriter(entries * USUAL_ENTRY_BITS);
        this.frame = frame;
    }

    static boolean fitsAlone(BitWriter payload) {
        return payload.size() + MAX_HEAD_BITS <= CAPACITY;
    }

    boolean hasRoomFor(BitWriter payload) {
        return body.size() + payload.size() + MAX_HEAD_BITS <= CAPACITY;
    }

    int entries() {
        return present.size() + gone.size();
    }

    /** Adds an entry, and returns its bits. */
    int add(ActorChannel tracked, EntryHead head, BitWriter payload, boolean predicted) {
        int before = body.size();
        lastNumber = !predicted && entries() == predictedEntries ? 0 : lastNumber;
        predictedEntries += predicted ? 1 : 0;
        body.writeGolomb(tracked.number - lastNumber - 1, 0);
        head.write(body, lastHead);
        body.append(payload);
        lastNumber = tracked.number;
        lastHead = head;
        tracked.sentAt = frame;
        (head.kind() == EntryHead.Kind.GONE ? gone : present).add(tracked);
        return body.size() - before;
    }

    /** Returns the packet, and keeps only what an acknowledgement needs. */
    BitWriter encode(StateHeader header) {
        BitWriter out = header.encode();
        out.writeUnsigned(entries() - (long) predictedEntries);
        out.append(body);
        body = new BitWriter();
        return out;
    }
}
