package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.Authenticator;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Link;
import dev.madang.net.transport.SimulatedNetwork;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandshakeTest {
    private static final String DOOR = "@Replicated int state;";

    @TempDir
    Path folder;

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private Simulation simulation;
    private Server server;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@Replicated long state;",
                "@Replicated int status;",
                "@Replicated(to = Audience.OWNER) int state;",
                "int state;",
                DOOR + " record Knock() {} @Rpc(Route.SERVER) void on(Knock knock) {}"
            })
    void differentReplicatedFieldsAreRefusedNamingTheFirstClass(String clientDoor) throws Exception {
        Client client = connect(build(DOOR, "@Replicated int a;"), build(clientDoor, "@Replicated int b;"));

        assertThat(client.closedBecause())
                .isEqualTo("the server and this client were built with different versions of game.Door;"
                        + " run the same build on both");
        assertThat(client.simulation()).isNull();
        assertThat(simulation.world().all(Player.class)).isEmpty();
    }

    @Test
    void fieldsThatStayOnTheServerMayDiffer() throws Exception {
        Client client = connect(build(DOOR + " int code;", ""), build(DOOR, ""));

        assertThat(client.closedBecause()).isNull();
        assertThat(client.simulation()).isNotNull();
    }

    @Test
    void anotherGameIsRefused() throws Exception {
        assertThat(connect(Park.class, build(DOOR, "")).closedBecause())
                .startsWith("the server plays dev.madang.testkit.Park and this client game.Rules");
    }

    @Test
    void garbageCostsOnlyItsSender() {
        Client client = connect(Park.class, Park.class);
        Link stranger = network.connect(() -> Park.ROUGH);

        stranger.sendReliable(new byte[] {(byte) 0xFF});
        play(client);

        assertThat(stranger.poll()).isInstanceOf(Link.Received.class);
        assertThat(stranger.poll())
                .isInstanceOfSatisfying(
                        Link.Closed.class, closed -> assertThat(closed.reason()).contains("malformed"));
        assertThat(client.closedBecause()).isNull();
    }

    private Client connect(Class<? extends GameRules<?>> serverRules, Class<? extends GameRules<?>> clientRules) {
        simulation = Simulation.start(serverRules, 1);
        server = new Server(simulation, network, Authenticator.OPEN, () -> 1);
        Client client = new Client(
                clientRules, network.connect(() -> Park.ROUGH), Controller.IDLE, Introduction.ofStranger(""));
        play(client);
        return client;
    }

    private void play(Client client) {
        for (int tick = 0; tick < 120; tick++) {
            network.advance(1.0 / 60);
            server.step();
            client.advance(1.0 / 60, step -> {
                step.run();
                return true;
            });
        }
    }

    /** Compiles one build of a game, with the processor that is on the class path. */
    @SuppressWarnings("unchecked")
    private Class<? extends GameRules<?>> build(String door, String window) throws IOException, ClassNotFoundException {
        Path classes = Files.createTempDirectory(folder, "build");
        Path source = Files.writeString(classes.resolve("Rules.java"), """
                package game;
                import dev.madang.state.*;
                import dev.madang.world.*;
                public class Rules extends GameRules<Player> {}
                class Door extends Actor { %s }
                class Window extends Actor { %s }
                """.formatted(door, window));
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "-processor",
                        "dev.madang.processor.StateProcessor",
                        "-d",
                        classes.toString(),
                        source.toString());
        assertThat(status).isZero();
        return (Class<? extends GameRules<?>>)
                new URLClassLoader(new URL[] {classes.toUri().toURL()}).loadClass("game.Rules");
    }
}
