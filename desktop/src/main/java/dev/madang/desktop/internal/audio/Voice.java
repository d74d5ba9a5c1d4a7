package dev.madang.desktop.internal.audio;

import static org.lwjgl.openal.AL10.AL_FALSE;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_MAX_GAIN;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_POSITION;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alSource3f;
import static org.lwjgl.openal.AL10.alSourceStop;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.SOFTSourceSpatialize.AL_SOURCE_SPATIALIZE_SOFT;

import dev.madang.math.Vec3;
import java.util.Objects;

/**
 * One sound in the mixer. It is heard while it has an OpenAL source, and keeps time by the clock while it has none.
 * Its public methods are for any thread, and the rest for the mixer's.
 */
public abstract sealed class Voice permits ClipVoice, StreamVoice {
    private static final int NO_SOURCE = 0;
    private static final float MAX_GAIN = 16;

    final Track track;
    /** What this step goes by. It stays the same while the voices are sorted. */
    Mix mix = new Mix(0, 1, false, null, Fade.NONE);
    /** Seconds into the file. */
    double played;

    private volatile Mix wanted = mix;
    private volatile boolean ended;
    private float fadeLevel;
    private int source = NO_SOURCE;

    Voice(Track track) {
        this.track = track;
    }

    public final void set(Mix next) {
        wanted = next;
    }

    public final void end() {
        ended = true;
    }

    public final boolean hasEnded() {
        return ended;
    }

    /** Returns its claim to be heard when there are too few sources. */
    abstract double importance();

    /** Gives a new source its samples, and plays it. */
    abstract void start(Device device, int newSource);

    /** Keeps a source going, and returns false once it has played everything. */
    abstract boolean feed(int ownSource);

    /** Frees what it kept for a source that is gone. */
    void afterSource() {}

    /** Frees what it still has, once it has ended and has no source. */
    void close() {}

    final void begin() {
        fadeLevel = wanted.fade().rising() ? 0 : 1;
        advance(0);
    }

    final void advance(double seconds) {
        played += seconds * mix.pitch();
        mix = wanted;
        if (mix.looping()) {
            played %= track.seconds();
        }
        fadeLevel = mix.fade().advance(fadeLevel, seconds);
        boolean fadedOut = fadeLevel == 0 && !mix.fade().rising();
        if (fadedOut || (source == NO_SOURCE && played >= track.seconds())) {
            end();
        }
    }

    final void sound(Device device) {
        if (source == NO_SOURCE) {
            source = alGenSources();
            alSourcef(source, AL_MAX_GAIN, MAX_GAIN);
            applyMix();
            start(device, source);
        } else {
            applyMix();
            if (!feed(source)) {
                end();
            }
        }
    }

    final void silence() {
        if (source != NO_SOURCE) {
            // OpenAL Soft ramps a source down as it stops, so this does not click.
            alSourceStop(source);
            alDeleteSources(source);
            source = NO_SOURCE;
            afterSource();
        }
    }

    private void applyMix() {
        boolean placed = mix.direction() != null;
        Vec3 direction = Objects.requireNonNullElse(mix.direction(), Vec3.ZERO);
        // Both channels of a placed sound come from the one place, where they add up.
        float share = placed ? 1f / track.format.channels() : 1;
        alSourcef(source, AL_GAIN, Math.min(mix.gain(), MAX_GAIN) * Fade.gain(fadeLevel) * share);
        alSourcef(source, AL_PITCH, mix.pitch());
        alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, placed ? AL_TRUE : AL_FALSE);
        alSource3f(source, AL_POSITION, direction.x(), direction.y(), direction.z());
    }
}
