package dev.madang.desktop.internal.views;

import dev.madang.app.Matches;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.input.LocalPlayers;
import dev.madang.desktop.internal.inspect.Overlay;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.world.Simulation;
import dev.madang.world.World;

/** A game's views, as the engine's own screens call them. It reaches the members that games cannot. Main thread only. */
public interface ViewCallbacks extends Overlay {
    Stage stage();

    LocalPlayers players();

    MenuOptions menus();

    void attach(Matches matches);

    Matches matches();

    boolean hasInspector();

    /** Starts to load what the engine's own views will need, before the loading screen shows. */
    void preload();

    /** Draws a whole frame of the loading screen, or returns false if there is nothing to wait for. */
    boolean showLoading(Viewport viewport);

    /** Draws what lies behind the front screen, in a frame that has begun. */
    void drawBackdrop();

    void beginMatch();

    /** Lets the flashback remember a match. Call it between steps. */
    void watch(Simulation simulation);

    /** Draws the game's part of a frame that has begun. */
    void draw(World world);

    /** Ends the sounds that follow actors in worlds which have not been drawn since the last call. */
    void leaveUnshownWorlds();
}
