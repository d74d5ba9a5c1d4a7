package dev.madang.examples.kickoff;

/**
 * One tick's input.
 *
 * @param throttle from -1, which brakes and then reverses, to 1
 * @param steer from -1 for left to 1 for right
 */
record Controls(float throttle, float steer, boolean boost, boolean jump) {
    static final Controls NONE = new Controls(0, 0, false, false);
}
