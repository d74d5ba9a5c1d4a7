package dev.madang.net.internal.server;

import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.EntryHead;
import org.jspecify.annotations.Nullable;

/** What a packet says of an actor, ready to be copied for each client that has the same baselines. */
final class EncodedEntry {
    final long number;
    final boolean whole;
    final BitWriter payload;

    /** Its head's code, from {@link EntryHead#encode}. No two heads have the same. */
    long headBits;

    int headSize;

    /** Another entry of the same version. */
    @Nullable
    EncodedEntry next;

    private final EntryHead head;

    // The two acknowledged frames of a client that it suits: each from the first of these, and before the second.
    private long ackedFrom;
    private long ackedTo;
    private long ackedBeforeFrom = Long.MIN_VALUE;
    private long ackedBeforeTo = Long.MAX_VALUE;

    /** The last frame at which its baselines are young enough. */
    private long lastFrame = Long.MAX_VALUE;

    /** The snapshot for which its head has the right age. */
    private long datedAt = -1;

    EncodedEntry(long number, EntryHead head, BitWriter payload) {
        this.number = number;
        this.payload = payload;
        this.head = head;
        whole = head.kind() == EntryHead.Kind.WHOLE;
        encode(head);
    }

    void suitAcked(long from, long to) {
        ackedFrom = from;
        ackedTo = to;
    }

    void suitAckedBefore(long from, long to) {
        ackedBeforeFrom = from;
        ackedBeforeTo = to;
    }

    void expireAfter(long frame) {
        lastFrame = frame;
    }

    boolean suits(long frame, long acked, long ackedBefore) {
        return acked >= ackedFrom
                && acked < ackedTo
                && ackedBefore >= ackedBeforeFrom
                && ackedBefore < ackedBeforeTo
                && frame <= lastFrame;
    }

    /** Readies it for a snapshot, since a delta's head says how old its version is by then. */
    void date(long frame, long versionFrame, int snapshotInterval) {
        if (frame != datedAt && !whole) {
            datedAt = frame;
            int age = (int) (frame - versionFrame) / snapshotInterval;
            encode(new EntryHead(head.kind(), age, head.baseGap(), head.earlierGap()));
        }
    }

    private void encode(EntryHead dated) {
        BitWriter code = dated.encode();
        headBits = code.firstWord();
        headSize = code.size();
    }
}
