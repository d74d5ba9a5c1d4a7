package dev.madang.desktop.internal.audio;

import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceQueueBuffers;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffers;

import dev.madang.assets.AssetError;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Plays a file as it reads it, one second ahead. */
public final class StreamVoice extends Voice {
    private static final int BUFFERS_A_SECOND = 8;

    private final Deque<Integer> queued = new ArrayDeque<>();
    private @Nullable Decoder decoder;
    private boolean drained;

    public StreamVoice(Track track) {
        super(track);
    }

    /** No sound takes the place of music. */
    @Override
    double importance() {
        return Double.MAX_VALUE;
    }

    @Override
    void start(Device device, int source) {
        if (!feed(source)) {
            end();
        }
    }

    @Override
    boolean feed(int source) {
        // Asked first: were the source to run dry after the count below, playing it would repeat old buffers.
        boolean playing = alGetSourcei(source, AL_SOURCE_STATE) == AL_PLAYING;
        for (int done = alGetSourcei(source, AL_BUFFERS_PROCESSED); done > 0; done--) {
            alSourceUnqueueBuffers(source);
            alDeleteBuffers(queued.remove());
        }
        while (queued.size() < BUFFERS_A_SECOND && !drained) {
            queueBuffer(source);
        }
        if (!playing && !queued.isEmpty()) {
            alSourcePlay(source);
        }
        return !queued.isEmpty();
    }

    @Override
    void afterSource() {
        while (!queued.isEmpty()) {
            alDeleteBuffers(queued.remove());
        }
    }

    @Override
    void close() {
        try {
            closeFile();
        } catch (IOException e) {
            warn(Decoders.unreadable(track.file, e));
        }
    }

    private void queueBuffer(int source) {
        Format format = track.format;
        ShortBuffer samples = MemoryUtil.memAllocShort(format.rate() / BUFFERS_A_SECOND * format.channels());
        try {
            fill(samples);
        } catch (IOException e) {
            warn(Decoders.unreadable(track.file, e));
        } catch (AssetError e) {
            warn(e);
        }
        drained = samples.hasRemaining();
        if (samples.position() > 0) {
            int buffer = alGenBuffers();
            alBufferData(buffer, format.openAl(), samples.flip(), format.rate());
            alSourceQueueBuffers(source, buffer);
            queued.add(buffer);
        }
        MemoryUtil.memFree(samples);
    }

    /** A loop's start follows its end within one buffer, so there is no gap. */
    private void fill(ShortBuffer samples) throws IOException {
        if (decoder != null) {
            decoder.read(samples);
        }
        while (samples.hasRemaining() && (decoder == null || mix.looping())) {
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
        Decoder open = decoder;
        decoder = null;
        if (open != null) {
            open.close();
        }
    }

    private static void warn(AssetError error) {
        Mixer.warn("Music stopped: " + error.getMessage());
    }
}
