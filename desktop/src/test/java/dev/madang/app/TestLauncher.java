package dev.madang.app;

import dev.madang.app.internal.launch.Clock;
import dev.madang.app.internal.launch.FrontendFactory;
import dev.madang.app.internal.launch.Launcher;
import java.util.List;

/** Runs a game in a window that the test supplies. It is in this package to reach the game's entry point. */
public final class TestLauncher {
    private TestLauncher() {}

    /** Returns the exit status. */
    public static int execute(Game<?> game, List<String> args, Clock clock, FrontendFactory frontends) {
        return Launcher.execute(game, args.toArray(String[]::new), clock, true, run -> game.play(run, frontends));
    }
}
