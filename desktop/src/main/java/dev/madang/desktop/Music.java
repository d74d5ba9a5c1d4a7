package dev.madang.desktop;

import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.desktop.internal.audio.SoundFile;

/** A long sound for {@link Audio#play(Music)}, read from its file as it plays. Immutable; any thread. */
public final class Music {
    final Asset<SoundFile> track;

    private Music(Asset<SoundFile> track) {
        this.track = track;
    }

    /** Checks a WAV or an Ogg Vorbis file, mono or stereo, in the background. */
    public static Music load(AssetFile file) {
        return new Music(file.load(SoundFile.READER));
    }

    /** Returns its length. If it is still loading, this waits. */
    public float seconds() {
        return (float) track.get().seconds();
    }
}
