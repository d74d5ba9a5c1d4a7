package dev.madang.abilities;

/**
 * How a modifier acts. The current value is {@code (base + ADD) × MULTIPLY ÷ DIVIDE × COMPOUND + ADD_FINAL}. An instant
 * or periodic effect does its operations to the base value, one at a time.
 */
public enum Operation {
    ADD,
    /** Percentages add up: 1.5 twice is 2. The total is never below 0. */
    MULTIPLY,
    /** Adds up as {@link #MULTIPLY} does. A total of 0 counts as 1. */
    DIVIDE,
    /** Multiplies out: 1.5 twice is 2.25. */
    COMPOUND,
    ADD_FINAL,
    /** Replaces the result. The newest wins. */
    OVERRIDE;

    /** Returns the one magnitude that does what some stacks of a modifier do. */
    float stacked(float magnitude, int stacks) {
        if (stacks == 1) {
            return magnitude;
        }
        return switch (this) {
            case ADD, ADD_FINAL -> magnitude * stacks;
            case MULTIPLY, DIVIDE -> 1 + (magnitude - 1) * stacks;
            case COMPOUND -> (float) StrictMath.pow(magnitude, stacks);
            case OVERRIDE -> magnitude;
        };
    }

    float applyTo(float base, float magnitude) {
        return switch (this) {
            case ADD, ADD_FINAL -> base + magnitude;
            case MULTIPLY -> base * Math.max(0, magnitude);
            case COMPOUND -> base * magnitude;
            case DIVIDE -> magnitude == 0 ? base : base / magnitude;
            case OVERRIDE -> magnitude;
        };
    }

    /** Returns how much a magnitude takes away, which is positive for a penalty. */
    float harm(float magnitude) {
        return switch (this) {
            case ADD, ADD_FINAL -> -magnitude;
            case MULTIPLY, COMPOUND -> 1 - magnitude;
            case DIVIDE -> magnitude - 1;
            case OVERRIDE -> 0;
        };
    }
}
