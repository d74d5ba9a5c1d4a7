package dev.madang.desktop;

import static dev.madang.desktop.Key.*;

/** Four keys that steer. */
public record Directions(Key left, Key right, Key down, Key up) {
    public static final Directions WASD = new Directions(A, D, S, W);
    public static final Directions ARROWS = new Directions(LEFT, RIGHT, DOWN, UP);
    public static final Directions DPAD = new Directions(PAD_LEFT, PAD_RIGHT, PAD_DOWN, PAD_UP);
    public static final Directions LEFT_STICK =
            new Directions(LEFT_STICK_LEFT, LEFT_STICK_RIGHT, LEFT_STICK_DOWN, LEFT_STICK_UP);
    public static final Directions RIGHT_STICK =
            new Directions(RIGHT_STICK_LEFT, RIGHT_STICK_RIGHT, RIGHT_STICK_DOWN, RIGHT_STICK_UP);
}
