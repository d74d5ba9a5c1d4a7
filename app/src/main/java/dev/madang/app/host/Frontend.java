package dev.madang.app.host;

import dev.madang.world.Controller;
import dev.madang.world.World;

/** A display that draws a world and steers the local player. Main thread only. */
public interface Frontend extends Display {
    /** Returns the player's keys and mouse. Each call of it is one tick, and sees each press since the call before. */
    Controller controller();

    /** Draws a world that is posed between two ticks; {@code seconds} is the real time since the last frame. */
    void draw(World world, double seconds);

    /** From now on, draws a replay's timeline over each frame, and lets the keys and the mouse work its controls. */
    void showReplayControls(ReplayControls controls);

    /** Draws a line of text where there is no world yet. */
    void drawStatus(String status);
}
