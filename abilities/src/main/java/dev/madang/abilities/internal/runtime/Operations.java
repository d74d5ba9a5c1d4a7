package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.Operation;
import dev.madang.internal.math.Elementary;

/** The arithmetic of each {@link Operation}. */
final class Operations {
    private Operations() {}

    /** Returns the one magnitude that does what some stacks of a modifier do. */
    static float stacked(Operation operation, float magnitude, int stacks) {
        if (stacks == 1) {
            return magnitude;
        }
        return switch (operation) {
            case ADD, ADD_FINAL -> magnitude * stacks;
            case MULTIPLY, DIVIDE -> 1 + (magnitude - 1) * stacks;
            case COMPOUND -> (float) Elementary.powWhole(magnitude, stacks);
            case OVERRIDE -> magnitude;
        };
    }

    /** Returns a base value after an instant or periodic effect's modifier. */
    static float apply(Operation operation, float base, float magnitude) {
        return switch (operation) {
            case ADD, ADD_FINAL -> base + magnitude;
            case MULTIPLY -> base * Math.max(0, magnitude);
            case COMPOUND -> base * magnitude;
            case DIVIDE -> magnitude == 0 ? base : base / magnitude;
            case OVERRIDE -> magnitude;
        };
    }

    /** Returns how much a magnitude takes away, which is positive for a penalty and negative for a bonus. */
    static float penalty(Operation operation, float magnitude) {
        return switch (operation) {
            case ADD, ADD_FINAL -> -magnitude;
            case MULTIPLY, COMPOUND -> 1 - magnitude;
            case DIVIDE -> magnitude - 1;
            case OVERRIDE -> 0;
        };
    }
}
