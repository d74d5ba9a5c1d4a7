package dev.madang.app.internal.match;

import dev.madang.app.HostSettings;
import dev.madang.app.internal.launch.Flags;
import dev.madang.app.internal.launch.Run;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.replay.ReplayRunner;
import dev.madang.internal.replay.ReplayVerifier;
import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.quic.QuicListener;
import dev.madang.net.internal.quic.QuicTransport;
import dev.madang.net.internal.routers.RelayPolicy;
import dev.madang.net.transport.Reach;
import dev.madang.net.transport.Transport;
import dev.madang.save.SaveFile;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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

    /** Returns what tells this game from others on a network. */
    String gameName() {
        return game.gameClass().getName();
    }

    Match fromFlags() {
        Path replay = flags.replay();
        if (replay != null) {
            return flags.verify()
                    ? new VerifiedMatch(ReplayVerifier.open(replay, game.rules(), System.err::println))
                    : watch(replay);
        }
        String address = flags.join();
        if (address != null && address.equalsIgnoreCase(NearbySearch.ADDRESS)) {
            try (NearbySearch search = new NearbySearch(gameName(), run.clock())) {
                return join(search.awaitOnlyGame());
            }
        }
        if (address != null) {
            return join(address);
        }
        return flags.isNetworked() ? serve(flags.hostSettings()).await() : alone(null);
    }

    Match alone(@Nullable Path save) {
        return new LocalMatch(start(game.offlineBots(), save));
    }

    Match watch(Path replay) {
        return new ReplayedMatch(ReplayRunner.open(replay, game.rules(), System.err::println), !run.isHeadless());
    }

    StartingMatch serve(HostSettings settings) {
        if (settings.discoverable() && settings.reach() == Reach.THIS_COMPUTER) {
            throw new ConnectionError(
                    EndReason.CANNOT_LISTEN, "A game that only this computer can join cannot be discoverable");
        }
        if (!flags.isDedicated()) {
            profile.claim();
        }
        Simulation simulation = start(0, settings.save());
        Attempt<Transport.Host> opening =
                new Attempt<>(transport().listen(settings.reach(), settings.port()), Transport.Host::close);
        return new StartingMatch() {
            @Override
            public boolean isReady() {
                return opening.isDone();
            }

            @Override
            public Match await() {
                Transport.Host listener = opening.await();
                return ServedMatch.open(
                        simulation,
                        listener,
                        run,
                        game::authenticate,
                        () -> settings.discoverable() ? advertise(listener, simulation) : null);
            }

            @Override
            public void cancel() {
                opening.cancel();
            }
        };
    }

    Match join(String address) {
        Controller person = person(new RandomStream(flags.nextSeed()));
        profile.claim();
        Introduction introduction = new Introduction(profile.identity(), displayName(), game.credentials());
        return JoinedMatch.open(game.rules(), transport(), address, flags.conditions(), person, introduction);
    }

    private Advertising advertise(Transport.Host listener, Simulation simulation) {
        if (!(listener instanceof QuicListener quic)) {
            throw new ConnectionError(
                    EndReason.CANNOT_LISTEN, "Only a game on the engine's own transport can be discoverable");
        }
        return new Advertising(gameName(), displayName(), quic, simulation);
    }

    private Transport transport() {
        String setting = run.variable(RelayPolicy.VARIABLE);
        RelayPolicy relays =
                new RelayPolicy(setting.isEmpty() ? game.turnServer() : RelayPolicy.parse(setting), game.forcesRelay());
        return game.transport(
                new QuicTransport(flags.bind(), flags.port(), flags.access(), relays, flags.conditions()));
    }

    private Simulation start(int usualBots, @Nullable Path save) {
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
        if (save != null) {
            SaveFile.load(simulation, save);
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
