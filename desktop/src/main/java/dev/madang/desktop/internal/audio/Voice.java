package dev.madang.desktop.internal.audio;

import dev.madang.desktop.internal.backend.SoundDevice;
import dev.madang.desktop.internal.backend.SoundSource;
import org.jspecify.annotations.Nullable;

/**
 * One sound in the mixer. It is heard while it has a source on the device, and keeps time by the clock while it has none.
 * Its public methods are for any thread, and the rest for the mixer's.
 */
public abstract sealed class Voice permits ClipVoice, StreamVoice {

    final SoundFile track;
    /** What this step goes by. It stays the same while the voices are sorted. */
    VoiceSettings settings = new VoiceSettings(0, 1, false, null, Fade.NONE);
    /** Seconds into the file. */
    double played;

    private volatile VoiceSettings wanted = settings;
    private volatile boolean ended;
    private float fadeLevel;
    private @Nullable SoundSource source;

    Voice(SoundFile track) {
        this.track = track;
    }

    public final void set(VoiceSettings next) {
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
    abstract void start(SoundSource newSource);

    /** Keeps a source going, and returns false once it has played everything. */
    abstract boolean feed(SoundSource ownSource);

    /** Frees what it still has, once it has ended and has no source. */
    void close() {}

    final void begin() {
        fadeLevel = wanted.fade().rising() ? 0 : 1;
        advance(0);
    }

    final void advance(double seconds) {
        played += seconds * settings.pitch();
        settings = wanted;
        if (settings.looping()) {
            played %= track.seconds();
        }
        fadeLevel = settings.fade().advance(fadeLevel, seconds);
        boolean fadedOut = fadeLevel == 0 && !settings.fade().rising();
        if (fadedOut || (source == null && played >= track.seconds())) {
            end();
        }
    }

    final void playOn(SoundDevice device) {
        boolean starting = source == null;
        SoundSource own = source != null ? source : device.newSource();
        source = own;
        // Both channels of a placed sound come from the one place, where they add up.
        float share = settings.direction() != null ? 1f / track.format.channels() : 1;
        own.set(
                Math.min(settings.gain(), SoundSource.MAX_GAIN) * Fade.gain(fadeLevel) * share,
                settings.pitch(),
                settings.direction());
        if (starting) {
            start(own);
        } else if (!feed(own)) {
            end();
        }
    }

    final void releaseSource() {
        if (source != null) {
            source.close();
            source = null;
        }
    }
}
