package dev.madang.app.internal.match;

import dev.madang.app.internal.launch.Flags;
import dev.madang.app.internal.launch.Run;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.replay.ReplayRunner;
import dev.madang.internal.replay.ReplayVerifier;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import java.nio.file.Path;
import java.util.Objects;

/** Opens a game's matches, each with a world and a seed of its own. */
final class MatchFactory<R extends GameRules<?>> {
    private final GameHooks<R> game;
    private final Run run;
    private final Flags flags;
    private final Profile profile;
    private final Controller keyboard;

    MatchFactory(GameHooks<R> game, Run run, Profile profile, Controller keyboard) {
        this.profile = profile;
        this.game = game;
        this.run = run;
        this.keyboard = keyboard;
        flags = run.flags();
    }

    Class<R> rules() {
        return game.rules();
    }

    Match fromFlags() {
        Path replay = flags.replay();
        if (replay != null) {
            return flags.verify()
                    ? new VerifiedMatch(ReplayVerifier.open(replay, game.rules(), System.err::println))
                    : new ReplayedMatch(
                            ReplayRunner.open(replay, game.rules(), System.err::println), !run.isHeadless());
        }
        String address = flags.join();
        if (address != null) {
            return join(address);
        }
        return flags.isNetworked() ? serve(flags.bind(), flags.port()) : alone();
    }

    Match alone() {
        return new LocalMatch(start(game.offlineBots()));
    }

    Match serve(String bindIp, int port) {
        if (!flags.isDedicated()) {
            profile.claim();
        }
        return ServedMatch.open(start(0), bindIp, port, run, game::authenticate);
    }

    Match join(String address) {
        Controller person = person(new RandomStream(flags.nextSeed()));
        profile.claim();
        return JoinedMatch.open(
                game.rules(),
                address,
                flags,
                person,
                new Introduction(profile.identity(), displayName(), game.credentials()));
    }

    private Simulation start(int usualBots) {
        long seed = flags.nextSeed();
        RandomStream botSeeds = new RandomStream(seed);
        Controller person = person(botSeeds);
        Simulation simulation = Simulation.start(game.rules(), seed, game::setUp);
        if (!flags.isDedicated()) {
            Engine.of(simulation)
                    .server()
                    .join(PlayerKind.LOCAL, new Person(profile::idForSaves, "", displayName()), person);
        }
        int waiting = 0;
        for (int left = flags.bots(usualBots); left > 0; left--) {
            waiting += Engine.of(simulation).server().offerBot(bot(botSeeds)) ? 0 : 1;
        }
        if (waiting > 0) {
            System.err.println(
                    "The rules' maxPlayers leaves no seat for " + waiting + " of the bots, so they wait for one.");
        }
        return simulation;
    }

    private String displayName() {
        return Person.checkedName(Objects.requireNonNullElseGet(flags.person().name(), game::displayName));
    }

    private Controller person(RandomStream botSeeds) {
        return flags.autoplay() ? bot(botSeeds) : keyboard;
    }

    private Controller bot(RandomStream botSeeds) {
        return game.bot(new RandomStream(botSeeds.nextLong()));
    }
}
