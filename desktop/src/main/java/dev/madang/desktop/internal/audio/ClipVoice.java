package dev.madang.desktop.internal.audio;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_FALSE;
import static org.lwjgl.openal.AL10.AL_LOOPING;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.AL11.AL_SEC_OFFSET;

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
        return mix.looping() ? mix.gain() : mix.gain() * Math.max(0, 1 - played / track.seconds());
    }

    @Override
    void start(Device device, int source) {
        alSourcei(source, AL_BUFFER, device.bufferOf(clip));
        alSourcef(source, AL_SEC_OFFSET, (float) played);
        applyLooping(source);
        alSourcePlay(source);
    }

    @Override
    boolean feed(int source) {
        applyLooping(source);
        return alGetSourcei(source, AL_SOURCE_STATE) == AL_PLAYING;
    }

    private void applyLooping(int source) {
        alSourcei(source, AL_LOOPING, mix.looping() ? AL_TRUE : AL_FALSE);
    }
}
