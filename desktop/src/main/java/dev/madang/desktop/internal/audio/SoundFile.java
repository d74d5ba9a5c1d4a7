package dev.madang.desktop.internal.audio;

import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.desktop.internal.backend.SoundDecoder;
import dev.madang.desktop.internal.backend.SoundFormat;
import java.io.IOException;

/** A sound file that has been found whole, and not decoded. Immutable. */
public final class SoundFile {
    public static final AssetReader<SoundFile> READER = SoundFile::new;

    final AssetFile file;
    final SoundFormat format;
    final long frames;

    SoundFile(AssetFile file) {
        this.file = file;
        try (SoundDecoder decoder = SoundDecoders.open(file)) {
            format = decoder.format();
            frames = decoder.measure();
        } catch (IOException e) {
            throw SoundDecoders.unreadable(file, e);
        }
        if (frames <= 0) {
            throw file.error("it has no samples");
        }
    }

    public double seconds() {
        return (double) frames / format.rate();
    }

    SoundDecoder open() throws IOException {
        SoundDecoder decoder = SoundDecoders.open(file);
        if (!decoder.format().equals(format)) {
            decoder.close();
            throw file.error("its sample rate or its channels changed while it was in use");
        }
        return decoder;
    }
}
