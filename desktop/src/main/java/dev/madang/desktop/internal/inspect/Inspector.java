package dev.madang.desktop.internal.inspect;

import dev.madang.world.Simulation;

/** One match's inspector, as the window sees it. It does nothing while it is closed. Main thread only. */
public interface Inspector {
    boolean isOpen();

    /** Opens or closes it, as F3 does. */
    void toggle();

    /**
     * Draws a frame's panels and lines, while the world is posed.
     *
     * @param time real seconds
     * @param windowHeight in points
     */
    void show(Simulation simulation, Overlay overlay, double time, float windowHeight);
}
