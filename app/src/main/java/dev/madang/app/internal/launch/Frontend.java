package dev.madang.app.internal.launch;

import dev.madang.app.Matches;
import dev.madang.world.Controller;
import dev.madang.world.Simulation;
import dev.madang.world.World;

/** A display that draws a world and steers the local player. Main thread only. */
public interface Frontend extends Display {
    /** Returns the player's keys and mouse. Each call of it is one tick, and sees each press since the call before. */
    Controller controller();

    /** Runs before each frame of a world, between its steps and before it is posed. */
    default void watch(Simulation simulation) {}

    /** Draws a world that is posed between two ticks; {@code seconds} is the real time since the last frame. */
    void draw(World world, double seconds);

    /** Draws the loading screen, or returns false if there is nothing to wait for. */
    boolean drawLoading();

    /** Gives the views the means to start and end matches, before the first frame. */
    default void attach(Matches matches) {}

    /** Draws a frame in which there is no match, or one whose listener is still opening. */
    void drawFrontScreen(double seconds);

    /** Starts a match, and forgets the last. From now on, frames have this one's menu, timeline and inspector over them. */
    void begin(MatchControls match);

    /** Starts a match that is drawn for a screenshot alone, with no player at the keys and no menu or timeline. */
    default void beginWithoutWindow() {}

    /** Draws a frame of a match that has no world yet. */
    void drawJoining(double seconds);
}
