package dev.madang.desktop;

import static dev.madang.desktop.Key.*;

/** Four keys that steer, for {@link Actions#axis2D}. Use the constants, or make a set of your own. */
public record Directions(Key left, Key right, Key down, Key up) {
    /** The keys at the places of W, A, S and D on a US keyboard. */
    public static final Directions WASD = new Directions(A, D, S, W);
    /** The four arrow keys. */
    public static final Directions ARROWS = new Directions(LEFT, RIGHT, DOWN, UP);
    /** A gamepad's directional pad. */
    public static final Directions DPAD = new Directions(PAD_LEFT, PAD_RIGHT, PAD_DOWN, PAD_UP);
    /** A gamepad's left stick, which also gives values between 0 and 1. */
    public static final Directions LEFT_STICK =
            new Directions(LEFT_STICK_LEFT, LEFT_STICK_RIGHT, LEFT_STICK_DOWN, LEFT_STICK_UP);
    /** A gamepad's right stick, which also gives values between 0 and 1. */
    public static final Directions RIGHT_STICK =
            new Directions(RIGHT_STICK_LEFT, RIGHT_STICK_RIGHT, RIGHT_STICK_DOWN, RIGHT_STICK_UP);
}
