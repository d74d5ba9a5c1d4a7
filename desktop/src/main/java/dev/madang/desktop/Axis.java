package dev.madang.desktop;

/** Two actions that pull against each other, which {@link Input#value(Axis)} reads as one number. */
public record Axis(Action negative, Action positive) {}
