package dev.madang.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** Collects the contents of a block. {@link ByteSource} reads what it writes. */
public final class ByteSink {
    private byte[] bytes = new byte[256];
    private int size;

    public ByteSink() {}

    public int size() {
        return size;
    }

    /** Returns what has been written, and starts over. */
    public byte[] take() {
        byte[] taken = Arrays.copyOf(bytes, size);
        size = 0;
        return taken;
    }

    /** Writes seven bits a byte, lowest first. */
    public void number(long value) {
        makeRoom(10);
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
    }

    /** Moves the sign to the lowest bit, so that a small negative word is short too. */
    public void word(int value) {
        number(Integer.toUnsignedLong((value << 1) ^ (value >> 31)));
    }

    public void flag(boolean value) {
        number(value ? 1 : 0);
    }

    public void text(String text) {
        section(text.getBytes(UTF_8));
    }

    /** Writes bytes that a reader can pass without understanding them. */
    public void section(byte[] section) {
        number(section.length);
        makeRoom(section.length);
        System.arraycopy(section, 0, bytes, size, section.length);
        size += section.length;
    }

    public <T> void list(Collection<T> items, Consumer<T> writer) {
        number(items.size());
        items.forEach(writer);
    }

    public void words(int[] words) {
        number(words.length);
        for (int word : words) {
            word(word);
        }
    }

    /** Writes the differences where both arrays have words, and then any further words in full. */
    public void delta(int[] from, int[] to) {
        int shared = Math.min(from.length, to.length);
        number(shared);
        for (int i = 0, last = -1; i < shared; i++) {
            if (from[i] != to[i]) {
                number(i - last);
                word(to[i] - from[i]);
                last = i;
            }
        }
        number(0);
        number(to.length - shared);
        for (int i = shared; i < to.length; i++) {
            word(to[i]);
        }
    }

    /** Writes a delta that begins with splices, which a count of shared words that is one too many announces. */
    public void delta(int[] from, List<Splice> splices, int[] to) {
        if (!splices.isEmpty()) {
            number(from.length + 1L);
            list(splices, splice -> {
                number(splice.kept());
                number(splice.removed());
                words(splice.added());
            });
        }
        delta(splices.isEmpty() ? from : Splice.apply(splices, from), to);
    }

    private void makeRoom(int count) {
        if (count > bytes.length - size) {
            FileProblem.requireAtMost((long) size + count, Limits.BLOCK_BYTES, "bytes in a block");
            bytes = Arrays.copyOf(bytes, Math.min(Limits.BLOCK_BYTES, 2 * (size + count)));
        }
    }
}
