package dev.madang.desktop.internal.backend;

/** An analogue control of a gamepad. A stick's axes run from -1 to 1 with right and down positive, and a trigger from 0 to 1. */
public enum PadAxis {
    LEFT_X,
    LEFT_Y,
    RIGHT_X,
    RIGHT_Y,
    LEFT_TRIGGER,
    RIGHT_TRIGGER
}
