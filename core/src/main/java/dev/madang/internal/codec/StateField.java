package dev.madang.internal.codec;

import dev.madang.state.Audience;
import org.jspecify.annotations.Nullable;

/**
 * One field of a class's schema.
 *
 * @param audience who receives it, or null if it stays on the server
 */
public record StateField(
        String name,
        ValueCodec<?> codec,
        @Nullable Audience audience,
        boolean smooth,
        @Nullable Callback onChange,
        boolean notifyAlways,
        Packing packing) {

    /** Describes one of the engine's own fields. */
    public StateField(String name, ValueCodec<?> codec, Audience audience, boolean smooth) {
        this(name, codec, audience, smooth, null, false, Packing.NONE);
    }

    public StateType type() {
        return codec.type();
    }
}
