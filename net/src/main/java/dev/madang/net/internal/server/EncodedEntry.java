package dev.madang.net.internal.server;

import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.EntryHead;
import org.jspecify.annotations.Nullable;

/** What one snapshot says of an actor, ready to be copied into the packet of each client that has the same baselines. */
final class EncodedEntry {
    final long number;
    final boolean whole;
    /** Its head's code, from {@link EntryHead#encode}. No two heads have the same. */
    final long headBits;

    final int headSize;
    final BitWriter payload;

    /** The actor's next entry in this snapshot. */
    @Nullable
    EncodedEntry next;

    // The two acknowledged frames of a client that it suits: each from the first of these, and before the second.
    private long ackedFrom;
    private long ackedTo;
    private long ackedBeforeFrom = Long.MIN_VALUE;
    private long ackedBeforeTo = Long.MAX_VALUE;

    EncodedEntry(long number, EntryHead head, BitWriter payload) {
        this.number = number;
        this.payload = payload;
        whole = head.kind() == EntryHead.Kind.WHOLE;
        BitWriter code = head.encode();
        headBits = code.firstWord();
        headSize = code.size();
    }

    void suitAcked(long from, long to) {
        ackedFrom = from;
        ackedTo = to;
    }

    void suitAckedBefore(long from, long to) {
        ackedBeforeFrom = from;
        ackedBeforeTo = to;
    }

    boolean suits(long acked, long ackedBefore) {
        return acked >= ackedFrom && acked < ackedTo && ackedBefore >= ackedBeforeFrom && ackedBefore < ackedBeforeTo;
    }
}
