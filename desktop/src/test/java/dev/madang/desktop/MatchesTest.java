package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.app.HostSettings;
import dev.madang.app.Matches;
import dev.madang.app.Matches.Phase;
import dev.madang.app.Matches.Role;
import dev.madang.net.Admission;
import dev.madang.net.Authenticator;
import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.net.transport.Listener;
import dev.madang.net.transport.Reach;
import dev.madang.net.transport.SimulatedNetwork;
import dev.madang.net.transport.Transport;
import dev.madang.save.SaveFile;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game with a front end and a transport of its own. */
class MatchesTest {
    static final class Vault extends GameRules<Player> {
        int coins;

        @Override
        protected int maxPlayers() {
            return 2;
        }
    }

    private final class OwnViews extends Views2D {
        OwnViews() {
            menus().setFrontScreen(() -> phases.add(matches().phase()))
                    .setPlayMenu(() -> ui().panel(
                                    Panel.at(Anchor.CENTER).asMenu(), () -> menus().setOpen(!ui().button("Onward"))));
        }
    }

    private final Set<Phase> phases = new LinkedHashSet<>();
    private final GameViews views = new OwnViews();
    private final ScriptedPlayer tester = new ScriptedPlayer(views);
    private final PendingTransport transport = new PendingTransport(reach -> {});
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private Matches matches;

    @TempDir
    Path folder;

    @Test
    void itsOwnScreensTakeThePlaceOfTheReadyMadeOnes() {
        play(() -> {
            assertThat(phases).containsExactly(Phase.IDLE);
            assertThat(tester.shown()).isEmpty();

            request(matches::playOffline);
            tester.tap(Key.ESCAPE);
            long pausedAt = tester.world().tick();
            tester.frames(5);
            assertThat(tester.shown()).containsExactly("", "Onward");
            assertThat(tester.world().tick()).isEqualTo(pausedAt);

            tester.click("Onward");
            assertThat(tester.world().tick()).isGreaterThan(pausedAt);
            request(matches::leave);
            assertThat(matches.phase()).isEqualTo(Phase.IDLE);
            assertThat(matches.role()).isNull();
            assertThat(matches.outcome()).isNull();
        });
    }

    @Test
    void aSaveContinuesOfflineAndOnAHostWithTheSamePlayer() {
        Path save = folder.resolve("vault.save");
        play(() -> {
            request(matches::playOffline);
            long player = tester.world().localPlayer().id();
            tester.world().rules(Vault.class).coins = 7;
            // The match ends before another tick, and the save is still made.
            tester.world().betweenSteps(simulation -> SaveFile.save(simulation, save));

            request(() -> matches.playOffline(save));
            assertThat(tester.world().rules(Vault.class).coins).isEqualTo(7);

            request(() -> matches.host(HostSettings.of(Reach.INTERNET).withSave(save)));
            request(() -> transport.listening.complete(hostOn(network)));
            assertThat(matches.role()).isEqualTo(Role.HOST);
            assertThat(tester.world().rules(Vault.class).coins).isEqualTo(7);
            assertThat(tester.world().all(Player.class)).extracting(Player::id).containsExactly(player);
        });
    }

    @Test
    void aMissingOrDamagedFileIsAnOutcome() throws IOException {
        Path damaged = Files.writeString(folder.resolve("damaged"), "not a game's file");
        play(() -> {
            for (Path file : List.of(damaged, folder.resolve("missing"))) {
                for (Consumer<Path> use : List.<Consumer<Path>>of(matches::playOffline, matches::watch)) {
                    request(() -> use.accept(file));
                    assertOver(EndReason.BAD_FILE);
                    assertThat(matches.outcome().detail()).contains(file.toString());
                }
            }
        });
    }

    @Test
    void theMatchOfTheFlagsGivesWayToItsOwnReplay() {
        Path replay = folder.resolve("match.replay");
        tester.sequel = () -> {
            assertThat(matches.role()).isEqualTo(Role.REPLAY);
            tester.frames(60);
            assertThat(tester.world().tick()).isBetween(30L, 40L);
            assertThat(matches.hasFrontScreen()).isTrue();
        };
        tester.play(Vault.class, true, List.of("--record", replay.toString()), () -> {
            matches = views.matches();
            assertThat(matches.hasFrontScreen()).isFalse();
            tester.frames(30);
            request(() -> matches.watch(replay));
        });

        assertThat(matches.hasFrontScreen()).isTrue();
        assertThat(folder).isDirectoryNotContaining(file -> !file.equals(replay));
    }

    @Test
    void aHostHasNoAddressUntilItIsReachableAndLearnsEachReasonWhyItIsNot() {
        play(() -> {
            request(() -> matches.host(HostSettings.of(Reach.INTERNET)));
            assertThat(matches.phase()).isEqualTo(Phase.OPENING);
            assertThat(matches.joinAddress()).isNull();
            request(matches::leave);
            assertThat(transport.listening).isCancelled();

            request(() -> matches.host(HostSettings.of(Reach.INTERNET)));
            request(() -> transport.listening.completeExceptionally(
                    new ConnectionError(List.of(EndReason.SHARED_ADDRESS, EndReason.NO_RELAY), "no way")));
            assertOver(EndReason.SHARED_ADDRESS, EndReason.NO_RELAY);
            assertThat(views.menus().describe(matches.outcome()))
                    .isEqualTo(
                            "Your router is behind another one, so friends cannot reach it. This game has no relay to go through.");
        });
    }

    @Test
    void aFriendJoinsOverTheGamesOwnTransport() {
        play(() -> {
            request(() -> matches.host(HostSettings.of(Reach.INTERNET)));
            request(() -> transport.listening.complete(hostOn(network)));
            Client friend = new Client(
                    Vault.class,
                    network.connect(() -> Conditions.lag(150).loss(5)),
                    Controller.IDLE,
                    Introduction.ofStranger(""));
            tester.meanwhile = () -> {
                network.advance(1.0 / 60);
                friend.advance(1.0 / 60, step -> {
                    step.run();
                    return true;
                });
            };
            tester.frames(120);

            assertThat(matches.joinAddress()).isEqualTo("room 7");
            assertThat(friend.simulation().world().all(Player.class)).hasSize(2);
        });
    }

    @Test
    void aClientGoesThroughEachPhaseAndIsKickedInTheRulesOwnWords() {
        Simulation served = Simulation.start(Vault.class, 1);
        serve(served, Authenticator.OPEN);
        play(() -> {
            Link link = join();
            assertThat(transport.dialled).isEqualTo("room 7");
            assertThat(phases).containsExactly(Phase.IDLE, Phase.CONNECTING, Phase.JOINING);
            assertThat(matches.phase()).isEqualTo(Phase.PLAYING);

            network.sever(link);
            tester.await(() -> matches.phase() == Phase.RECONNECTING);
            assertThat(tester.shown()).contains("Reconnecting…");
            transport.connecting.complete(network.connect(() -> Conditions.lag(150)));
            tester.await(() -> matches.phase() == Phase.PLAYING);

            served.world().first(Player.class).kick("{0} was too loud");
            tester.frames(60);
            assertOver(EndReason.KICKED);
            assertThat(views.menus().describe(matches.outcome()))
                    .isEqualTo("You were removed from the game. {0} was too loud");
        });
    }

    @Test
    void aRefusalAFullGameAndAnEndedMatchAreToldApart() {
        Simulation served = Simulation.start(Vault.class, 1);
        Iterator<Admission> verdicts = List.of(Admission.refused("members only"), Admission.as("a"), Admission.as("a"))
                .iterator();
        Server server = serve(served, credentials -> CompletableFuture.completedFuture(verdicts.next()));
        served.join(Controller.IDLE);
        Player second = served.join(Controller.IDLE);
        play(() -> {
            join();
            assertOver(EndReason.REFUSED);
            assertThat(matches.outcome().detail()).isEqualTo("members only");

            join();
            assertOver(EndReason.SERVER_FULL);

            served.leave(second);
            join();
            served.world().endMatch();
            tester.frames(10);
            tester.meanwhile = () -> network.advance(1.0 / 60);
            server.close();
            tester.frames(60);
            assertOver(EndReason.MATCH_ENDED);
        });
    }

    @Test
    void everyPhaseAndReasonHasItsText() {
        for (Phase phase : Phase.values()) {
            assertThat(views.menus().describe(phase)).doesNotStartWith("phase.");
        }
        for (EndReason reason : EndReason.values()) {
            assertThat(views.menus().describe(new Matches.Outcome(List.of(reason), "")))
                    .doesNotStartWith("outcome.");
        }
    }

    private void play(ScriptedPlayer.Script script) {
        tester.transport = transport;
        tester.play(Vault.class, true, List.of(), () -> {
            matches = views.matches();
            script.run();
        });
    }

    private void request(Runnable request) {
        request.run();
        tester.frames(3);
    }

    private Server serve(Simulation simulation, Authenticator authenticator) {
        Server server = new Server(simulation, network, authenticator, new SplittableRandom(1)::nextLong);
        tester.meanwhile = () -> {
            network.advance(1.0 / 60);
            server.step();
        };
        return server;
    }

    private Link join() {
        request(() -> matches.join("room 7"));
        Link link = network.connect(() -> Conditions.lag(150));
        transport.connecting.complete(link);
        tester.frames(120);
        return link;
    }

    private void assertOver(EndReason... reasons) {
        assertThat(matches.phase()).isEqualTo(Phase.IDLE);
        assertThat(matches.outcome().reasons()).containsExactly(reasons);
    }

    private static Transport.Host hostOn(Listener listener) {
        return new Transport.Host() {
            @Override
            public String joinAddress() {
                return "room 7";
            }

            @Override
            public Link accept() {
                return listener.accept();
            }

            @Override
            public void close() {
                listener.close();
            }
        };
    }
}
