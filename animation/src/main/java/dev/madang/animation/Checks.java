package dev.madang.animation;

import java.util.Collection;

/** The errors that this module's classes share. */
final class Checks {
    private Checks() {}

    static float fromZero(String what, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException(what + " must be finite and from 0, not " + value);
        }
        return value;
    }

    static IllegalArgumentException unknown(String graph, String kind, Object name, Collection<?> known) {
        return new IllegalArgumentException(
                "The graph \"" + graph + "\" has no " + kind + " \"" + name + "\"; it has " + known);
    }
}
