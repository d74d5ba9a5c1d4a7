package dev.madang.desktop.internal.audio;

import dev.madang.desktop.internal.backend.SoundSource;

/** Plays a sound that is in memory. */
public final class ClipVoice extends Voice {
    private final DecodedSound clip;

    public ClipVoice(DecodedSound clip) {
        super(clip.track);
        this.clip = clip;
    }

    /** A quiet sound, or one that is nearly over, is missed least. */
    @Override
    double importance() {
        return settings.looping() ? settings.gain() : settings.gain() * Math.max(0, 1 - played / track.seconds());
    }

    @Override
    void start(SoundSource source) {
        source.play(clip.samples, played, settings.looping());
    }

    @Override
    boolean feed(SoundSource source) {
        source.setLooping(settings.looping());
        return source.isPlaying();
    }
}
