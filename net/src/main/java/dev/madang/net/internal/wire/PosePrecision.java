package dev.madang.net.internal.wire;

import dev.madang.state.Networked;

/**
 * The steps in which a class's trajectories count. An annotation is slow to read, so this holds what they need of it.
 *
 * @param step in metres
 * @param stepsInTurn a multiple of four, so that right angles are exact
 */
public record PosePrecision(float step, long stepsInTurn) {
    public static PosePrecision of(Networked settings) {
        return new PosePrecision(
                settings.precision(), 4 * (long) Math.ceil(90 / (double) settings.angularPrecision() - 1e-3));
    }
}
