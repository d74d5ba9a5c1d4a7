package dev.madang.desktop.internal.audio;

import dev.madang.assets.AssetError;
import dev.madang.desktop.internal.backend.Samples;
import dev.madang.desktop.internal.backend.SoundDecoder;
import dev.madang.desktop.internal.backend.SoundFormat;
import dev.madang.desktop.internal.backend.SoundSource;
import java.io.IOException;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** Plays a file as it reads it, one second ahead. */
public final class StreamVoice extends Voice {
    private static final int BUFFERS_A_SECOND = 8;

    private @Nullable SoundDecoder decoder;
    private boolean drained;

    public StreamVoice(SoundFile track) {
        super(track);
    }

    /** No sound takes the place of music. */
    @Override
    double importance() {
        return Double.MAX_VALUE;
    }

    @Override
    void start(SoundSource source) {
        if (!feed(source)) {
            end();
        }
    }

    @Override
    boolean feed(SoundSource source) {
        // Asked first: were the source to run dry after the count below, playing it would repeat old buffers.
        boolean playing = source.isPlaying();
        int queued = source.dropPlayed();
        while (queued < BUFFERS_A_SECOND && !drained) {
            Samples part = readPart();
            if (part.values.length > 0) {
                source.queue(part);
                queued++;
            }
        }
        if (!playing && queued > 0) {
            source.playQueue();
        }
        return queued > 0;
    }

    @Override
    void close() {
        try {
            closeFile();
        } catch (IOException e) {
            warn(SoundDecoders.unreadable(track.file, e));
        }
    }

    private Samples readPart() {
        SoundFormat format = track.format;
        ShortBuffer samples = ShortBuffer.allocate(format.rate() / BUFFERS_A_SECOND * format.channels());
        try {
            fill(samples);
        } catch (IOException e) {
            warn(SoundDecoders.unreadable(track.file, e));
        } catch (AssetError e) {
            warn(e);
        }
        drained = samples.hasRemaining();
        return new Samples(format, samples);
    }

    /** A loop's start follows its end within one buffer, so there is no gap. */
    private void fill(ShortBuffer samples) throws IOException {
        if (decoder != null) {
            decoder.read(samples);
        }
        while (samples.hasRemaining() && (decoder == null || settings.looping())) {
            closeFile();
            int before = samples.position();
            decoder = track.open();
            decoder.read(samples);
            if (samples.position() == before) {
                throw track.file.error("it has no samples");
            }
        }
    }

    private void closeFile() throws IOException {
        SoundDecoder open = decoder;
        decoder = null;
        if (open != null) {
            open.close();
        }
    }

    private static void warn(AssetError error) {
        SoundMixer.warn("Music stopped: " + error.getMessage());
    }
}
