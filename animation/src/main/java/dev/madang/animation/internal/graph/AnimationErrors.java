package dev.madang.animation.internal.graph;

import java.util.Collection;

/** The errors that this module's classes share. */
public final class AnimationErrors {
    private AnimationErrors() {}

    public static float requireNonNegative(String what, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException(what + " must be finite and from 0, not " + value);
        }
        return value;
    }

    public static IllegalArgumentException unknownName(String graph, String kind, Object name, Collection<?> known) {
        return new IllegalArgumentException(
                "The graph \"" + graph + "\" has no " + kind + " \"" + name + "\"; it has " + known);
    }
}
