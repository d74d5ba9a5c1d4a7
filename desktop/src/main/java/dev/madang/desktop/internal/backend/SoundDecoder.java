package dev.madang.desktop.internal.backend;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ShortBuffer;

/** Reads a sound file from start to end, a part at a time. What is wrong with the file is thrown as its error. */
public interface SoundDecoder extends Closeable {
    SoundFormat format();

    /** Fills a buffer that has room for whole frames. It leaves room only at the file's end. */
    void read(ShortBuffer samples) throws IOException;

    /** Instead of decoding, checks that the file is whole, and returns how many frames it has. */
    long measure() throws IOException;

    /** Rounds a sample to 16 bits. Float WAV and Vorbis both reach beyond 1. */
    static short toShort(float sample) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Math.round(sample * 32_768), Short.MAX_VALUE));
    }
}
