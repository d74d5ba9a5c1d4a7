package dev.madang.internal.codec;

import dev.madang.state.Definition;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes values as words, into a buffer that grows. */
public final class StateWriter {

    private int[] words = new int[32];
    private int position;

    private final @Nullable Definitions definitions;

    public StateWriter() {
        definitions = null;
    }

    /** Creates a writer that refuses a definition which could not be found again. */
    public StateWriter(Definitions definitions) {
        this.definitions = definitions;
    }

    public int position() {
        return position;
    }

    /** Moves to a word. Those that it passes keep whatever they held. */
    public void seek(int position) {
        this.position = position;
    }

    /** Returns the live buffer, which may be longer than what was written. */
    public int[] buffer() {
        return words;
    }

    /** Returns a copy of the words before the position. */
    public int[] toArray() {
        return Arrays.copyOf(words, position);
    }

    public void writeInt(int value) {
        int at = position++;
        if (at >= words.length) {
            words = Arrays.copyOf(words, at + at / 2 + 8);
        }
        words[at] = value;
    }

    public void writeLong(long value) {
        writeInt((int) value);
        writeInt((int) (value >>> 32));
    }

    public void writeBoolean(boolean value) {
        writeInt(value ? 1 : 0);
    }

    /** Writes every NaN as the same word, since CPUs differ in the one they produce. */
    public void writeFloat(float value) {
        writeInt(Float.floatToIntBits(value));
    }

    public void writeDouble(double value) {
        writeLong(Double.doubleToLongBits(value));
    }

    public void writeDefinition(Definition definition) {
        if (definitions != null) {
            definitions.requireKnown(definition);
        }
        writeInt(definition.name().hashCode());
    }

    public void writeWords(int[] source, int from, int to) {
        for (int i = from; i < to; i++) {
            writeInt(source[i]);
        }
    }
}
