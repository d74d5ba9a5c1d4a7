package dev.madang.desktop.internal.backend.awt;

import dev.madang.assets.AssetFile;
import dev.madang.desktop.internal.backend.SoundDecoder;
import dev.madang.desktop.internal.backend.SoundFormat;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** WAV, by way of the JDK's readers. */
public final class WavDecoder implements SoundDecoder {
    /** The readers try the file in turn, and each must be able to go back over the chunks that precede the samples. */
    private static final int HEADER_BYTES = 1 << 20;

    /** A program that writes to a pipe cannot go back to fill in the length. It gives this, as SoX does, or more. */
    private static final long UNKNOWN_BYTES = 0x7FFF_0000L;

    private final AssetFile file;
    private final AudioInputStream stored;
    private final AudioInputStream floats;
    private final SoundFormat format;
    private final byte[] part = new byte[16_384];

    public WavDecoder(AssetFile file, InputStream in) throws IOException {
        this.file = file;
        try {
            stored = AudioSystem.getAudioInputStream(new BufferedInputStream(in, HEADER_BYTES));
        } catch (UnsupportedAudioFileException | RuntimeException e) {
            throw file.error("its WAV header is damaged, or its samples are neither PCM nor float", e);
        }
        AudioFormat kind = stored.getFormat();
        format = SoundFormat.of(file, kind.getChannels(), (int) kind.getSampleRate());
        // Not straight to 16 bits, where the JDK lets a float beyond 1 wrap around.
        AudioFormat wanted = new AudioFormat(
                AudioFormat.Encoding.PCM_FLOAT,
                format.rate(),
                Float.SIZE,
                format.channels(),
                format.channels() * Float.BYTES,
                format.rate(),
                true);
        try {
            floats = AudioSystem.getAudioInputStream(wanted, stored);
        } catch (IllegalArgumentException e) {
            throw file.error(
                    kind.getSampleSizeInBits() + "-bit " + kind.getEncoding()
                            + " samples are not supported; save it as PCM or float",
                    e);
        }
    }

    @Override
    public SoundFormat format() {
        return format;
    }

    @Override
    public void read(ShortBuffer samples) throws IOException {
        while (samples.hasRemaining()) {
            int length = floats.read(part, 0, Math.min(part.length, samples.remaining() * Float.BYTES));
            if (length <= 0) {
                return;
            }
            for (FloatBuffer read = ByteBuffer.wrap(part, 0, length).asFloatBuffer(); read.hasRemaining(); ) {
                samples.put(SoundDecoder.toShort(read.get()));
            }
        }
    }

    @Override
    public long measure() throws IOException {
        int frameBytes = stored.getFormat().getFrameSize();
        long frames = stored.transferTo(OutputStream.nullOutputStream()) / frameBytes;
        if (frames < stored.getFrameLength() && stored.getFrameLength() * frameBytes < UNKNOWN_BYTES) {
            throw file.error(
                    "it is cut short: its header gives " + stored.getFrameLength() + " samples, and it has " + frames);
        }
        return frames;
    }

    @Override
    public void close() throws IOException {
        stored.close();
    }
}
