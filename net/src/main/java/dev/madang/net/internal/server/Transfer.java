package dev.madang.net.internal.server;

import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.internal.wire.TransferChunk;
import dev.madang.net.internal.wire.VersionCodec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One version of an actor on its way to one client over the reliable stream. */
final class Transfer {
    /** The most that goes into one packet, which is well within what a client takes. */
    static final int MAX_CHUNK_BYTES = 1 << 20;

    final int row;
    final EncodedVersion version;

    /** The header of the snapshot in which it began. The client files the version under that frame. */
    final StateHeader header;

    private final byte[] bytes;
    private int sent;

    /**
     * Takes a row's newest version, as a difference from the best baseline that the client is sure to have.
     *
     * @param transferred the version of the actor's last transfer
     */
    Transfer(KnownActors known, int row, @Nullable EncodedVersion transferred, VersionCodec codec, StateHeader header) {
        this.row = row;
        this.header = header;
        VersionHistory history = known.history(row);
        version = history.newest();
        version.sentWholeAt(header.frame());
        EncodedVersion recent = history.baselineFor(known.acked(row), header.frame());
        EncodedVersion base = recent != null ? recent : transferred;
        TransferChunk.Baseline kind = base == null
                ? TransferChunk.Baseline.NONE
                : recent != null ? TransferChunk.Baseline.RECENT : TransferChunk.Baseline.TRANSFERRED;
        BitWriter out = new BitWriter();
        new TransferChunk.Head(kind, version.frame, base == null ? 0 : base.heldUntil).write(out);
        out.append(version.encoded(codec, history.recipient, base, null));
        bytes = out.toBytes();
    }

    boolean hasBegun() {
        return sent > 0;
    }

    boolean isAllSent() {
        return sent == bytes.length;
    }

    /** Returns the next bytes, up to a number. */
    TransferChunk next(int most) {
        int from = sent;
        sent += Math.min(Math.min(most, MAX_CHUNK_BYTES), bytes.length - from);
        return new TransferChunk(from == 0, isAllSent(), Arrays.copyOfRange(bytes, from, sent));
    }
}
