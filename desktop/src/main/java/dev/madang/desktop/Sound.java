package dev.madang.desktop;

import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.desktop.internal.audio.DecodedSound;

/** A short sound for {@link Audio#play(Sound)}, decoded whole in the background. Immutable; any thread. */
public final class Sound {
    final Asset<DecodedSound> clip;

    private Sound(Asset<DecodedSound> clip) {
        this.clip = clip;
    }

    /** Loads a WAV or an Ogg Vorbis file, mono or stereo, of at most 64 MB as 16-bit samples. */
    public static Sound load(AssetFile file) {
        return new Sound(file.load(DecodedSound.READER));
    }

    /** Returns its length. If it is still loading, this waits. */
    public float seconds() {
        return (float) clip.get().track.seconds();
    }
}
