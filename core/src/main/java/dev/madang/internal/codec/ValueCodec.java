package dev.madang.internal.codec;

import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns values of one type into words and back. Being a record lets the JIT inline both functions. */
public record ValueCodec<T extends @Nullable Object>(
        StateType type, BiConsumer<StateWriter, T> writer, Function<StateReader, T> reader) {

    public void write(StateWriter out, T value) {
        writer.accept(out, value);
    }

    public T read(StateReader in) {
        return reader.apply(in);
    }

    /** Returns the words of a value that the caller knows to be of this codec's type. */
    @SuppressWarnings("unchecked")
    public int[] encode(Object value) {
        StateWriter out = new StateWriter();
        write(out, (T) value);
        return out.toArray();
    }

    public T decode(Definitions definitions, int[] words) {
        return read(new StateReader(definitions, words, 0));
    }
}
