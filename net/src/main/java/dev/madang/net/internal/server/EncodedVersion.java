package dev.madang.net.internal.server;

import dev.madang.internal.record.Recipient;
import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.Version;
import dev.madang.net.internal.wire.VersionCodec;
import org.jspecify.annotations.Nullable;

/** One version of an actor, with its encodings. Clients that have acknowledged the same baselines share one. */
final class EncodedVersion {
    private record Encoding(
            @Nullable EncodedVersion base,
            @Nullable EncodedVersion earlier,
            BitWriter bits,
            @Nullable Encoding next) {}

    final Version version;
    /** The first snapshot with this version. */
    final long frame;
    /** The last frame at which it held; until it is replaced, the last at which it went out whole. */
    long heldUntil;
    /** The first snapshot with the next version. */
    long replacedAt = Long.MAX_VALUE;

    @Nullable
    EncodedVersion older;

    private @Nullable Encoding encodings;

    EncodedVersion(Version version, long frame, @Nullable EncodedVersion older) {
        this.version = version;
        this.frame = frame;
        this.older = older;
        heldUntil = frame;
    }

    /** The client files a whole version under the packet's frame, and a later delta must look for it there. */
    void sentWholeAt(long packetFrame) {
        heldUntil = Math.max(heldUntil, packetFrame);
    }

    void replace(long lastHeld, long snapshot) {
        heldUntil = Math.max(heldUntil, lastHeld);
        replacedAt = snapshot;
        encodings = null;
    }

    /** Returns this whole if there is no baseline, and else as a difference. */
    BitWriter encoded(
            VersionCodec codec, Recipient recipient, @Nullable EncodedVersion base, @Nullable EncodedVersion earlier) {
        for (Encoding known = encodings; known != null; known = known.next) {
            if (known.base == base && known.earlier == earlier) {
                return known.bits;
            }
        }
        BitWriter bits = new BitWriter();
        if (base == null) {
            codec.writeWhole(bits, recipient, version);
        } else {
            codec.writeDelta(
                    bits, recipient, version, frame, base.asBaseline(), earlier == null ? null : earlier.asBaseline());
        }
        encodings = new Encoding(base, earlier, bits, encodings);
        return bits;
    }

    private VersionCodec.Baseline asBaseline() {
        return new VersionCodec.Baseline(version, heldUntil);
    }
}
