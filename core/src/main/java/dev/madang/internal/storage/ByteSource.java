package dev.madang.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Reads what a {@link ByteSink} wrote. No count is believed beyond the bytes that are left. */
public final class ByteSource {
    private final byte[] bytes;
    private final int end;
    private int position;

    public ByteSource(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    private ByteSource(byte[] bytes, int position, int end) {
        this.bytes = bytes;
        this.position = position;
        this.end = end;
    }

    boolean isAtEnd() {
        return position == end;
    }

    public void requireEnd() {
        FileProblem.requireSound(isAtEnd(), "a block with bytes left over");
    }

    public long number() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            FileProblem.requireSound(position < end, "a block that ends too soon");
            byte next = bytes[position++];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw FileProblem.damaged("an overlong number");
    }

    public int below(int bound) {
        long value = number();
        FileProblem.requireSound(value >= 0 && value < bound, "a number out of range");
        return (int) value;
    }

    /** Reads the number of things that follow, each of which takes at least a byte. */
    public int count() {
        return below(end - position);
    }

    public int word() {
        long value = number();
        FileProblem.requireSound(value >>> Integer.SIZE == 0, "an overlong word");
        return (int) (value >>> 1) ^ -(int) (value & 1);
    }

    public boolean flag() {
        return below(2) == 1;
    }

    public String text() {
        ByteSource text = section();
        return new String(bytes, text.position, text.end - text.position, UTF_8);
    }

    public ByteSource section() {
        int size = count();
        FileProblem.requireSound(size <= end - position, "a block that ends too soon");
        position += size;
        return new ByteSource(bytes, position - size, position);
    }

    public <T> List<T> list(Supplier<T> reader) {
        List<T> items = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            items.add(reader.get());
        }
        return items;
    }

    public int[] words() {
        int[] words = new int[count()];
        Arrays.setAll(words, i -> word());
        return words;
    }

    /** Returns a new array, and leaves {@code from} as it is. */
    public int[] delta(int[] from) {
        int shared = below(from.length + 2);
        if (shared <= from.length) {
            return delta(from, shared);
        }
        int[] aligned =
                Splice.apply(list(() -> new Splice(below(from.length + 1), below(from.length + 1), words())), from);
        return delta(aligned, below(aligned.length + 1));
    }

    private int[] delta(int[] from, int shared) {
        int[] to = Arrays.copyOf(from, shared);
        for (int at = -1, gap = below(shared + 1); gap != 0; gap = below(shared - at)) {
            at += gap;
            to[at] += word();
        }
        int further = count();
        if (further > 0) {
            to = Arrays.copyOf(to, shared + further);
            for (int i = shared; i < to.length; i++) {
                to[i] = word();
            }
        }
        return to;
    }
}
