package dev.madang.desktop.internal.audio;

import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.desktop.internal.backend.Samples;
import dev.madang.desktop.internal.backend.SoundDecoder;
import java.io.IOException;
import java.nio.ShortBuffer;

/** A sound file, decoded whole. Immutable. */
public final class DecodedSound {
    public static final AssetReader<DecodedSound> READER = DecodedSound::new;

    private static final int MAX_BYTES = 64 << 20;

    public final SoundFile track;
    final Samples samples;

    private DecodedSound(AssetFile file) {
        track = new SoundFile(file);
        int channels = track.format.channels();
        if (track.frames > MAX_BYTES / Short.BYTES / channels) {
            throw file.error("its " + Math.round(track.seconds()) + " seconds decode to more than the limit of "
                    + (MAX_BYTES >> 20) + " MB for a Sound; load it as Music");
        }
        ShortBuffer decoded = ShortBuffer.allocate((int) track.frames * channels);
        try (SoundDecoder decoder = track.open()) {
            decoder.read(decoded);
        } catch (IOException e) {
            throw SoundDecoders.unreadable(file, e);
        }
        if (decoded.position() == 0) {
            throw file.error("it has no samples");
        }
        // An Ogg file that was cut from a longer one counts from that one's start.
        samples = new Samples(track.format, decoded);
    }
}
