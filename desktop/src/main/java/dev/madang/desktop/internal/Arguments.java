package dev.madang.desktop.internal;

import dev.madang.math.Vec2;
import dev.madang.math.Vec3;

/** Refuses numbers that would draw nothing, where they are set. Each returns its value. */
public final class Arguments {
    private Arguments() {}

    public static float fromZero(String what, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException(what + " must be finite and from 0, but is " + value);
        }
        return value;
    }

    public static float aboveZero(String what, float value) {
        if (!(value > 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException(what + " must be finite and above 0, but is " + value);
        }
        return value;
    }

    public static Vec2 finite(String what, Vec2 value) {
        if (!Float.isFinite(value.x() + value.y())) {
            throw new IllegalArgumentException(what + " must be finite, but is " + value);
        }
        return value;
    }

    public static Vec3 finite(String what, Vec3 value) {
        if (!Float.isFinite(value.x() + value.y() + value.z())) {
            throw new IllegalArgumentException(what + " must be finite, but is " + value);
        }
        return value;
    }
}
