package dev.madang.app;

import dev.madang.app.host.Flags;
import dev.madang.app.host.Frontend;
import dev.madang.app.host.Report;
import dev.madang.app.host.Run;
import dev.madang.engine.UserError;
import dev.madang.replay.Playback;
import dev.madang.replay.Verifier;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One run of a game: puts together the match and the window that the flags ask for, and plays them. */
final class GameRun<R extends GameRules<?>> {
    /** How long a client that is still joining waits between looks at the network. */
    private static final double JOINING_SECONDS = 0.005;

    private final Game<R> game;
    private final Run run;
    private final Flags flags;
    private final long seed;
    private final RandomStream botSeeds;
    private final Watchers watchers;
    private @Nullable Frontend frontend;

    GameRun(Game<R> game, Run run) {
        this.game = game;
        this.run = run;
        flags = run.flags();
        seed = flags.seed();
        watchers = new Watchers(run);
        botSeeds = new RandomStream(seed);
    }

    void play() {
        try (Match match = open();
                watchers) {
            watchers.beginOnce(match.simulation());
            try {
                loop(match);
            } catch (UserError e) {
                // A lost connection still leaves figures worth having.
                report(match);
                throw e;
            }
            report(match);
            screenshot(match);
        } finally {
            if (frontend != null) {
                frontend.close();
            }
        }
    }

    private Match open() {
        Path replay = flags.replay();
        if (replay != null) {
            return flags.verify()
                    ? new VerifiedMatch(Verifier.open(replay, game.rules, System.err::println))
                    : new ReplayedMatch(Playback.open(replay, game.rules, System.err::println), !run.isHeadless());
        }
        Controller person = flags.autoplay() ? bot() : this::keyboard;
        String address = flags.join();
        if (address != null) {
            return JoinedMatch.open(game.rules, address, flags, person, game.credentials());
        }
        Simulation simulation = Simulation.start(game.rules, seed, game::setUp);
        if (!flags.isDedicated()) {
            simulation.join(person);
        }
        for (int left = flags.bots(flags.isNetworked() ? 0 : game.offlineBots()); left > 0; left--) {
            simulation.joinBot(bot());
        }
        return flags.isNetworked()
                ? ServedMatch.open(simulation, flags, game::authenticate)
                : new LocalMatch(simulation);
    }

    private Frontend frontend() {
        if (frontend == null) {
            frontend = game.views().open(run);
        }
        return frontend;
    }

    private Controller bot() {
        return game.bot(new RandomStream(botSeeds.nextLong()));
    }

    private @Nullable Record keyboard(@Nullable Pawn<?> pawn) {
        return frontend == null ? null : frontend.controller().input(pawn);
    }

    private void loop(Match match) {
        if (!run.isHeadless()) {
            Frontend window = frontend();
            if (match instanceof ReplayedMatch replayed) {
                window.showReplayControls(replayed.controls);
            }
            run.loop(window, seconds -> advance(match, seconds) && draw(match, window, seconds));
        } else if (flags.isNetworked()) {
            run.loopInRealTime(() -> secondsToNextTick(match), seconds -> advance(match, seconds));
        } else {
            run.loopFlatOut(() -> secondsToNextTick(match), seconds -> advance(match, seconds));
        }
    }

    private boolean advance(Match match, double seconds) {
        return match.advance(seconds, tick -> {
            Simulation simulation = match.simulation();
            watchers.beginOnce(simulation);
            if (simulation == null || !run.tick(simulation.world().tickRate(), tick)) {
                return false;
            }
            run.report().players =
                    Math.max(run.report().players, simulation.engine().count(Player.class));
            return true;
        });
    }

    private static boolean draw(Match match, Frontend frontend, double seconds) {
        Simulation simulation = match.simulation();
        if (simulation == null) {
            frontend.drawStatus("Joining…");
        } else {
            simulation.engine().present(match.fraction(), () -> frontend.draw(simulation.world(), seconds));
        }
        return true;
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

    private void screenshot(Match match) {
        Path file = flags.screenshot();
        Simulation simulation = match.simulation();
        if (file != null && simulation != null) {
            Frontend surface = frontend();
            simulation.engine().present(1, () -> surface.draw(simulation.world(), 0));
            surface.screenshot(file);
        }
    }

    private void report(Match match) {
        Report report = run.report();
        match.fill(report);
        Simulation simulation = match.simulation();
        if (simulation != null && flags.wantsReport()) {
            report.stateHash = simulation.stateHash();
            report.actors = simulation.engine().count(Actor.class);
            simulation.engine().readOnly(() -> game.report(simulation.world(), report.game));
        }
    }
}
