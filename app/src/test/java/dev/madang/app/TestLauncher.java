package dev.madang.app;

import dev.madang.app.internal.launch.Clock;
import dev.madang.app.internal.launch.Launcher;

/** Reaches a game's entry point, for the tests in other packages. */
public final class TestLauncher {
    private TestLauncher() {}

    /** Returns the exit status. */
    public static int execute(Game<?> game, String[] args, Clock clock, boolean hasDisplay) {
        return Launcher.execute(game, args, clock, hasDisplay, game::play);
    }
}
