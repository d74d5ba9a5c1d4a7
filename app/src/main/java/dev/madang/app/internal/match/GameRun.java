package dev.madang.app.internal.match;

import dev.madang.UserError;
import dev.madang.app.Matches;
import dev.madang.app.internal.launch.Flags;
import dev.madang.app.internal.launch.Frontend;
import dev.madang.app.internal.launch.FrontendFactory;
import dev.madang.app.internal.launch.Report;
import dev.madang.app.internal.launch.Run;
import dev.madang.internal.engine.Engine;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.nio.file.Path;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/** One run of a game: puts together the match and the window that the flags ask for, and plays them. */
public final class GameRun<R extends GameRules<?>> {
    /** How long a client that is still joining waits between looks at the network. */
    private static final double JOINING_SECONDS = 0.005;

    /** The loop goes round at least this often, however slow the ticks, since that is its sign of health. */
    private static final double LONGEST_SLEEP_SECONDS = 0.1;

    private final GameHooks<R> game;
    private final Run run;
    private final Flags flags;
    private final FrontendFactory frontends;
    private @Nullable Frontend frontend;
    private boolean drawnWithoutWindow;

    public GameRun(GameHooks<R> game, Run run, FrontendFactory frontends) {
        this.frontends = frontends;
        this.game = game;
        this.run = run;
        flags = run.flags();
    }

    public void play() {
        try (Profile profile = new Profile(
                Profile.usualFolder(), game.gameClass(), flags.person().profile())) {
            MatchFactory<R> factory = new MatchFactory<>(game, run, profile, this::keyboard);
            try (MatchSwitcher switcher = new MatchSwitcher(run, factory)) {
                boolean startsOnFrontScreen = game.hasLobby() && !run.isHeadless() && !flags.describeOneMatch();
                if (!startsOnFrontScreen) {
                    flags.requireUseForConnection();
                    play(factory.fromFlags(), switcher);
                }
                if (startsOnFrontScreen || (switcher.hasRequest() && !run.isHeadless())) {
                    switcher.run(frontend(switcher));
                }
            }
        } finally {
            if (frontend != null) {
                frontend.close();
            }
        }
    }

    private void play(Match match, MatchSwitcher switcher) {
        try (MatchSession session =
                new MatchSession(run, match, game.hasLobby(), new RecordingAndSyncTest(run, game.rules()))) {
            switcher.follow(session);
            session.beginRecording();
            try {
                loop(match, session, switcher);
            } catch (UserError e) {
                // A lost connection still leaves figures worth having.
                report(match);
                throw e;
            } catch (RuntimeException | Error crash) {
                try {
                    session.crashed(crash);
                    report(match);
                } catch (RuntimeException e) {
                    crash.addSuppressed(e);
                }
                throw crash;
            }
            report(match);
            screenshot(match, switcher);
            session.finish();
        } finally {
            switcher.follow(null);
        }
    }

    private Frontend frontend(Matches matches) {
        if (frontend == null) {
            frontend = frontends.open(game.views(), run);
            frontend.attach(matches);
        }
        return frontend;
    }

    private @Nullable Record keyboard(@Nullable Pawn<?> pawn) {
        // A screenshot must not change what is played.
        return frontend == null || run.isHeadless()
                ? null
                : frontend.controller().input(pawn);
    }

    private void loop(Match match, MatchSession session, MatchSwitcher switcher) {
        if (!run.isHeadless()) {
            Frontend window = frontend(switcher);
            run.loop(window, seconds -> switcher.poll() && session.frame(window, seconds));
            return;
        }
        DoublePredicate frame = flags.screenshot() == null ? session::advance : drawingFrames(match, session, switcher);
        if (flags.isNetworked()) {
            run.loopInRealTime(() -> Math.min(secondsToNextTick(match), LONGEST_SLEEP_SECONDS), frame);
        } else {
            run.loopFlatOut(() -> secondsToNextTick(match), frame);
        }
    }

    /** Views keep things from frame to frame, such as particles, so they run on every frame. Only the last is shown. */
    private DoublePredicate drawingFrames(Match match, MatchSession session, Matches matches) {
        Frontend surface = frontend(matches);
        surface.beginWithoutWindow();
        return seconds -> {
            boolean goesOn = session.advance(seconds);
            Simulation simulation = match.simulation();
            if (simulation != null) {
                surface.watch(simulation);
                drawLatestTick(surface, simulation, seconds);
                drawnWithoutWindow = true;
            }
            return goesOn;
        };
    }

    private static void drawLatestTick(Frontend surface, Simulation simulation, double seconds) {
        Engine.of(simulation).presenter().present(1, () -> surface.draw(simulation.world(), seconds));
    }

    private static double secondsToNextTick(Match match) {
        Simulation simulation = match.simulation();
        if (simulation == null) {
            return JOINING_SECONDS;
        }
        World world = simulation.world();
        // A client that is waiting for the server stands at the end of a tick for a while.
        return Math.max(1 - match.fraction(), 0.05) / (world.tickRate() * (double) world.timeScale());
    }

    private void screenshot(Match match, Matches matches) {
        Path file = flags.screenshot();
        Simulation simulation = match.simulation();
        if (file != null && simulation != null) {
            Frontend surface = frontend(matches);
            if (!drawnWithoutWindow) {
                drawLatestTick(surface, simulation, 0);
            }
            surface.screenshot(file);
        }
    }

    private void report(Match match) {
        Report report = run.report();
        match.fill(report);
        Simulation simulation = match.simulation();
        if (simulation != null && flags.wantsReport()) {
            report.actors = Engine.of(simulation).state().count(Actor.class);
            report.players =
                    Math.max(report.players, Engine.of(simulation).state().count(Player.class));
            report.stateHash = simulation.stateHash();
            Engine.of(simulation).presenter().readOnly(() -> game.report(simulation.world(), report.game));
        }
    }
}
