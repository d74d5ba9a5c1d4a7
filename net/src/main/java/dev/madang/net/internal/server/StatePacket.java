package dev.madang.net.internal.server;

import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.EntryHead;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.transport.Link;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Gathers the entries of one packet of state: those that concern prediction, then the others, each by rising number. */
final class StatePacket {
    static final int CAPACITY = (Link.MAX_DATAGRAM - StateHeader.MAX_BYTES) * Byte.SIZE;

    private static final int MAX_HEAD_BITS = 160;
    private static final long FIRST_HEAD = EntryHead.WHOLE.encode().firstWord();

    private final IntArrayList rows = new IntArrayList();
    private final BitWriter body = new BitWriter();
    private int predictedEntries;
    private long lastHead = FIRST_HEAD;
    private long lastNumber;

    static boolean fitsAlone(EncodedEntry entry) {
        return entry.payload.size() + MAX_HEAD_BITS <= CAPACITY;
    }

    boolean hasRoomFor(EncodedEntry entry) {
        return body.size() + entry.payload.size() + MAX_HEAD_BITS <= CAPACITY;
    }

    int predictedEntries() {
        return predictedEntries;
    }

    /** Returns the rows of its entries, which is all that an acknowledgement needs. */
    int[] rows() {
        return rows.toIntArray();
    }

    /** Adds an entry, and returns its bits. */
    int add(int row, EncodedEntry entry, boolean predicted) {
        int before = body.size();
        lastNumber = !predicted && rows.size() == predictedEntries ? 0 : lastNumber;
        predictedEntries += predicted ? 1 : 0;
        body.writeGolomb(entry.number - lastNumber - 1, 0);
        boolean sameHead = entry.headBits == lastHead;
        body.writeBits(sameHead ? 1 : entry.headBits, sameHead ? 1 : entry.headSize);
        body.append(entry.payload);
        lastNumber = entry.number;
        lastHead = entry.headBits;
        rows.add(row);
        return body.size() - before;
    }

    /** Writes the packet in place of what a writer holds, and returns that. */
    BitWriter encode(StateHeader header, BitWriter out) {
        out.clear();
        out.append(header.encode());
        out.writeUnsigned(rows.size() - (long) predictedEntries);
        out.append(body);
        return out;
    }

    void clear() {
        rows.clear();
        body.clear();
        predictedEntries = 0;
        lastHead = FIRST_HEAD;
        lastNumber = 0;
    }
}
