package dev.madang.desktop.internal.backend.openal;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.AL11.AL_SEC_OFFSET;
import static org.lwjgl.openal.SOFTSourceSpatialize.AL_SOURCE_SPATIALIZE_SOFT;

import dev.madang.desktop.internal.backend.DriverCache;
import dev.madang.desktop.internal.backend.Samples;
import dev.madang.desktop.internal.backend.SoundSource;
import dev.madang.math.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An OpenAL source, with the buffers that are queued on it. */
final class OpenAlSource implements SoundSource {
    private final int source = alGenSources();
    private final DriverCache<Samples, Integer> clips;
    private final Deque<Integer> queued = new ArrayDeque<>();

    OpenAlSource(DriverCache<Samples, Integer> clips) {
        this.clips = clips;
        alSourcef(source, AL_MAX_GAIN, MAX_GAIN);
    }

    /** Returns a new buffer. */
    static int upload(Samples samples) {
        int buffer = alGenBuffers();
        int format = samples.format.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16;
        alBufferData(buffer, format, samples.values, samples.format.rate());
        return buffer;
    }

    @Override
    public void set(float gain, float pitch, @Nullable Vec3 direction) {
        Vec3 position = Objects.requireNonNullElse(direction, Vec3.ZERO);
        alSourcef(source, AL_GAIN, gain);
        alSourcef(source, AL_PITCH, pitch);
        alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, direction != null ? AL_TRUE : AL_FALSE);
        alSource3f(source, AL_POSITION, position.x(), position.y(), position.z());
    }

    @Override
    public void play(Samples clip, double fromSeconds, boolean looping) {
        alSourcei(source, AL_BUFFER, clips.get(clip));
        alSourcef(source, AL_SEC_OFFSET, (float) fromSeconds);
        setLooping(looping);
        alSourcePlay(source);
    }

    @Override
    public void setLooping(boolean looping) {
        alSourcei(source, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
    }

    @Override
    public void queue(Samples part) {
        int buffer = upload(part);
        alSourceQueueBuffers(source, buffer);
        queued.add(buffer);
    }

    @Override
    public int dropPlayed() {
        for (int done = alGetSourcei(source, AL_BUFFERS_PROCESSED); done > 0; done--) {
            alSourceUnqueueBuffers(source);
            alDeleteBuffers(queued.remove());
        }
        return queued.size();
    }

    @Override
    public void playQueue() {
        alSourcePlay(source);
    }

    @Override
    public boolean isPlaying() {
        return alGetSourcei(source, AL_SOURCE_STATE) == AL_PLAYING;
    }

    @Override
    public void close() {
        // OpenAL Soft ramps a source down as it stops, so this does not click.
        alSourceStop(source);
        alDeleteSources(source);
        queued.forEach(buffer -> alDeleteBuffers(buffer));
    }
}
