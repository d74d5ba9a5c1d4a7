package dev.madang.net.internal.server;

import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.internal.wire.TransferChunk;
import dev.madang.net.internal.wire.VersionCodec;
import java.util.Arrays;

/** One version of an actor on its way to one client over the reliable stream. */
final class Transfer {
    /** The most that goes into one packet, which is well within what a client takes. */
    static final int MAX_CHUNK_BYTES = 1 << 20;

    final EncodedVersion version;

    /** The header of the snapshot in which it began. The client files the version under that frame. */
    final StateHeader header;

    private final byte[] bytes;
    private int sent;

    /** Takes the channel's newest version, as a difference from the best baseline that the client is sure to have. */
    Transfer(ActorChannel channel, VersionCodec codec, StateHeader header) {
        this.header = header;
        version = channel.history.newest();
        version.heldUntil = Math.max(version.heldUntil, header.frame());
        EncodedVersion recent = VersionHistory.at(channel.acked, version.older, header.frame());
        EncodedVersion base = recent != null ? recent : channel.transferred;
        TransferChunk.Baseline kind = base == null
                ? TransferChunk.Baseline.NONE
                : recent != null ? TransferChunk.Baseline.RECENT : TransferChunk.Baseline.TRANSFERRED;
        BitWriter out = new BitWriter();
        new TransferChunk.Head(kind, version.frame, base == null ? 0 : base.heldUntil).write(out);
        out.append(version.encoded(codec, channel.recipient(), base, null));
        bytes = out.toBytes();
    }

    boolean hasBegun() {
        return sent > 0;
    }

    /** Returns the next bytes, up to a number. */
    TransferChunk next(int most) {
        int from = sent;
        sent += Math.min(Math.min(most, MAX_CHUNK_BYTES), bytes.length - from);
        return new TransferChunk(from == 0, sent == bytes.length, Arrays.copyOfRange(bytes, from, sent));
    }
}
