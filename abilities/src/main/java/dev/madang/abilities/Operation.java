package dev.madang.abilities;

/**
 * How a modifier acts. The current value is {@code (base + ADD) × MULTIPLY ÷ DIVIDE × COMPOUND + ADD_FINAL}. An instant
 * or periodic effect does its operations to the base value, one at a time.
 */
public enum Operation {
    /** Adds before any multiplying, so bonuses scale it. A negative magnitude subtracts. */
    ADD,
    /** Percentages add up: 1.5 twice is 2. The total is never below 0. */
    MULTIPLY,
    /** Adds up as {@link #MULTIPLY} does. A total of 0 counts as 1. */
    DIVIDE,
    /** Multiplies out: 1.5 twice is 2.25. */
    COMPOUND,
    /** Adds after all multiplying, so nothing scales it. */
    ADD_FINAL,
    /** Replaces the result. The newest wins. */
    OVERRIDE
}
