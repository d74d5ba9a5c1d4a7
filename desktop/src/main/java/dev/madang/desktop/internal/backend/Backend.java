package dev.madang.desktop.internal.backend;

import dev.madang.UserError;
import dev.madang.app.internal.launch.Launcher;
import dev.madang.assets.AssetFile;
import dev.madang.desktop.internal.backend.awt.Awt;
import dev.madang.desktop.internal.backend.awt.AwtFace;
import dev.madang.desktop.internal.backend.awt.AwtFonts;
import dev.madang.desktop.internal.backend.awt.WavDecoder;
import dev.madang.desktop.internal.backend.openal.OpenAlSpeakers;
import dev.madang.desktop.internal.backend.reload.PollingAssetWatcher;
import dev.madang.desktop.internal.backend.sdl.SdlWindow;
import dev.madang.desktop.internal.backend.stb.StbImageDecoder;
import dev.madang.desktop.internal.backend.stb.VorbisDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * The one class that names the implementations of this package's interfaces. A build for another platform replaces this
 * class and those implementations, and nothing else. No native library loads until it is first needed.
 */
public final class Backend {
    private Backend() {}

    /** Readies the process for a game. Call it before any of the game's own code runs. */
    public static void prepare() {
        Launcher.keepAwtHeadless();
    }

    /** Opens a window, or throws a {@link UserError} that says what this machine lacks. Main thread only. */
    public static Window openWindow(WindowSpec spec) {
        return SdlWindow.open(spec);
    }

    /** Returns the system's default sound device, which is not yet open. Main thread only. */
    public static SoundOutput speakers() {
        return new OpenAlSpeakers();
    }

    /** Starts to decode a WAV file. Closing the decoder closes the stream. */
    public static SoundDecoder openWav(AssetFile file, InputStream in) throws IOException {
        return new WavDecoder(file, in);
    }

    /** Starts to decode an Ogg Vorbis file. Closing the decoder closes the stream. */
    public static SoundDecoder openVorbis(AssetFile file, InputStream in) throws IOException {
        return new VorbisDecoder(file, in);
    }

    /** Returns the first of some families that is installed, or else the system's sans-serif. */
    public static FontFace systemFont(List<String> families) {
        return new AwtFace(AwtFonts.system(families), false, null);
    }

    /** Reads a TrueType or OpenType file. Any thread. */
    public static FontFace readFont(AssetFile file) {
        return AwtFonts.read(file);
    }

    /** Returns the decoder of PNG, JPEG, BMP and GIF files. Any thread. */
    public static ImageDecoder imageDecoder() {
        return new StbImageDecoder();
    }

    /** Writes an opaque picture, from four bytes a pixel with the top row first. */
    public static void writePng(int width, int height, byte[] rgba, Path file) {
        Awt.writePng(Awt.opaqueImage(width, height, rgba), file);
    }

    /** Returns a watcher for the assets of one window. */
    public static AssetWatcher newAssetWatcher(Class<?> game) {
        return new PollingAssetWatcher(game);
    }
}
