package dev.madang.desktop;

/**
 * Two actions that pull against each other, which {@link Input#value(Axis)} reads as one number. {@link Actions#axis}
 * declares one.
 *
 * @param negative the action that pulls towards -1
 * @param positive the action that pulls towards 1
 */
public record Axis(Action negative, Action positive) {}
