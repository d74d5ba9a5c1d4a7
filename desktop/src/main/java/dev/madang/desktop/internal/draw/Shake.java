package dev.madang.desktop.internal.draw;

import dev.madang.math.Vec2;

/** A tremor that dies away. It is made of sines and not of random numbers, so it is smooth and the same in each run. */
public final class Shake {
    private float strength;
    private float length;
    private float left;
    private double clock;
    private Vec2 offset = Vec2.ZERO;

    /** Starts one, unless a stronger is going on. */
    public void start(float newStrength, float seconds) {
        if (newStrength >= amplitude()) {
            strength = newStrength;
            length = left = seconds;
        }
    }

    void advance(float seconds) {
        clock += seconds;
        offset = left > 0 ? new Vec2(wave(67, 109), wave(79, 127)).times(amplitude()) : Vec2.ZERO;
        left -= Math.min(left, seconds);
    }

    Vec2 offset() {
        return offset;
    }

    private float amplitude() {
        return left > 0 ? strength * (left / length) * (left / length) : 0;
    }

    /** The rates are radians a second, with no common factor so that no pattern shows. */
    private float wave(int slow, int fast) {
        return (float) (0.6 * Math.sin(slow * clock) + 0.4 * Math.sin(fast * clock + 1));
    }
}
