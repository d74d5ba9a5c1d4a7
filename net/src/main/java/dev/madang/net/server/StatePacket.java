package dev.madang.net.server;

import dev.madang.net.transport.Link;
import dev.madang.net.wire.BitWriter;
import dev.madang.net.wire.EntryKind;
import dev.madang.net.wire.StateHeader;
import java.util.ArrayList;
import java.util.List;

/** The entries of one packet of state. */
final class StatePacket {
    private static final int ENTRY_PREFIX_BITS = 96;
    private static final int CAPACITY = (Link.MAX_DATAGRAM - StateHeader.MAX_BYTES) * Byte.SIZE;

    final long frame;
    final List<Tracked> present = new ArrayList<>();
    final List<Tracked> gone = new ArrayList<>();
    int predictedEntries;

    private final BitWriter body = new BitWriter();
    private long lastNumber;
    private long lastAge;

    StatePacket(long frame) {
        this.frame = frame;
    }

    static boolean fitsAlone(BitWriter payload) {
        return payload.size() + ENTRY_PREFIX_BITS <= CAPACITY;
    }

    boolean hasRoomFor(BitWriter payload) {
        return body.size() + payload.size() + ENTRY_PREFIX_BITS <= CAPACITY;
    }

    /** Adds an entry; {@code age} is that of the baseline, and counts only for a delta. */
    void add(Tracked tracked, EntryKind kind, long age, BitWriter payload) {
        body.writeBit(true);
        body.writeSigned(tracked.actor.number - lastNumber - 1);
        lastNumber = tracked.actor.number;
        if (kind == EntryKind.DELTA && age != lastAge) {
            EntryKind.DELTA_WITH_AGE.write(body);
            body.writeUnsigned(age);
            lastAge = age;
        } else {
            kind.write(body);
        }
        body.append(payload);
        (kind == EntryKind.GONE ? gone : present).add(tracked);
    }

    BitWriter encode(StateHeader header) {
        BitWriter out = header.encode();
        out.append(body);
        out.writeBit(false);
        return out;
    }
}
