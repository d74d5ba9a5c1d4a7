package dev.madang.desktop.internal.backend;

import java.nio.ShortBuffer;
import java.util.Arrays;

/** Decoded sound, with its channels interleaved. Immutable. */
public final class Samples {
    public final SoundFormat format;
    public final short[] values;

    /** Takes what has been put into a buffer on the heap, which must not be used again. */
    public Samples(SoundFormat format, ShortBuffer filled) {
        this.format = format;
        values = filled.hasRemaining() ? Arrays.copyOf(filled.array(), filled.position()) : filled.array();
    }
}
