package dev.madang.internal.codec;

import dev.madang.state.Definition;

/** Reads what a {@link StateWriter} wrote. It trusts its words: check any that come from outside first. */
public final class StateReader {
    private final Definitions definitions;
    private int[] words;
    private int position;

    public StateReader(Definitions definitions, int[] words, int position) {
        this.definitions = definitions;
        this.words = words;
        this.position = position;
    }

    public void reset(int[] words, int position) {
        this.words = words;
        this.position = position;
    }

    public static long longAt(int[] words, int index) {
        return Integer.toUnsignedLong(words[index]) | (long) words[index + 1] << 32;
    }

    public int position() {
        return position;
    }

    public int readInt() {
        return words[position++];
    }

    public long readLong() {
        position += 2;
        return longAt(words, position - 2);
    }

    public boolean readBoolean() {
        return readInt() != 0;
    }

    public <D extends Definition> D readDefinition(Class<D> type) {
        int hash = readInt();
        Definition definition = definitions.definition(hash);
        if (!type.isInstance(definition)) {
            throw new IllegalArgumentException(
                    "This game has no " + type.getSimpleName() + " whose name has the hash " + hash);
        }
        return type.cast(definition);
    }

    public float readFloat() {
        return Float.intBitsToFloat(readInt());
    }

    public double readDouble() {
        return Double.longBitsToDouble(readLong());
    }
}
