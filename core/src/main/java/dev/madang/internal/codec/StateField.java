package dev.madang.internal.codec;

import dev.madang.state.Audience;
import org.jspecify.annotations.Nullable;

/**
 * One field of a class's schema.
 *
 * @param audience who receives it, or null if it stays on the server
 * @param neededFor the kind of prediction for which other clients get it too, or null
 */
public record StateField(
        String name,
        ValueCodec<?> codec,
        @Nullable Audience audience,
        boolean smooth,
        @Nullable Callback onChange,
        boolean notifyAlways,
        Packing packing,
        NeededFor.@Nullable Use neededFor) {

    /** Describes one of the engine's own fields. */
    public StateField(String name, ValueCodec<?> codec, Audience audience, boolean smooth) {
        this(name, codec, audience, smooth, null, false, Packing.NONE, null);
    }

    public StateType type() {
        return codec.type();
    }
}
