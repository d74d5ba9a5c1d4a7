package dev.madang.examples;

import static dev.madang.testsupport.routers.Home.Nat.ORDINARY;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.examples.arena.Arena;
import dev.madang.examples.tanks.Tanks;
import dev.madang.net.TurnServer;
import dev.madang.testsupport.Await;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.ScreenWindow;
import dev.madang.testsupport.VirtualScreen;
import dev.madang.testsupport.routers.Home;
import dev.madang.testsupport.routers.Machine;
import dev.madang.testsupport.routers.TestInternet;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole games between homes, from the menus and from the command line. */
@Tag(TestInternet.TAG)
class FriendsTest {
    static final class Room extends GameRules<Player> {}

    /** Names its own relay, and hides its players from each other. */
    static final class Discreet extends Game<Room> {
        private final String relayHost = System.getenv("RELAY_HOST");

        Discreet() {
            super(Room.class);
        }

        public static void main(String[] args) {
            new Discreet().run(args);
        }

        @Override
        protected TurnServer turnServer() {
            return new TurnServer(relayHost, 3478, "game", "secret");
        }

        @Override
        protected boolean forcesRelay() {
            return true;
        }

        @Override
        protected Views views() {
            throw new AssertionError("It runs headless");
        }
    }

    private final TestInternet internet = new TestInternet();
    private String turn = "";

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        internet.close();
    }

    @Test
    void theArenasHostPressesHostAndItsFriendPastesTheAddress() {
        startRelay();
        try (VirtualScreen screen = new VirtualScreen(folder)) {
            Child host = internet.home(ORDINARY).machine().run(screen.displaying(java(Arena.class, "--size 480x400")));
            ScreenWindow hostWindow = screen.windowOf(host);
            hostWindow.moveTo(600, 0);
            Child friend = internet.home(ORDINARY)
                    .machine()
                    .run(screen.displaying(java(Arena.class, "--size 480x400 --name Bo")));
            ScreenWindow friendWindow = screen.windowOf(friend);

            press(screen, hostWindow, "Down", "Return", "Return", "Down", "Down", "Down", "Return");
            assertThat(host.awaitLine("madang://")).contains("relay@");
            press(screen, hostWindow, "Down", "Return");
            press(screen, friendWindow, "Down", "Down", "Return", "ctrl+v", "Return");

            host.await("the friend", () -> Optional.of(host.errors()).filter(log -> log.contains("joined, called Bo")));
            friend.await(
                    "a direct path",
                    () -> Optional.of(friend.errors()).filter(log -> log.contains("to a direct path")));
        }
    }

    /** The arena moves in every frame, and has far more colours than its loading screen. So its picture tells when a key has been read. */
    private static void press(VirtualScreen screen, ScreenWindow window, String... keys) {
        window.focus();
        for (String key : keys) {
            for (int frame = 0; frame < 4; frame++) {
                int[] before = window.grab().pixels();
                Await.until(
                        "another frame",
                        () -> window.grab().pixels(),
                        now -> !Arrays.equals(before, now)
                                && Arrays.stream(now).distinct().count() > 1000);
            }
            screen.xdotool("key", key);
        }
    }

    @ParameterizedTest
    @CsvSource({"ORDINARY, direct", "STRICT, relayed"})
    void theReportNamesThePath(Home.Nat routers, String path) throws IOException {
        startRelay();
        Child server = internet.home(routers).machine().run(java(Tanks.class, "--server --internet --bots 1"));

        assertThat(play(internet.home(routers).machine(), server.awaitLine("madang://"))
                        .get("path")
                        .asText())
                .isEqualTo(path);
        assertThat(server.terminate()).isZero();
        assertThat(server.output().lines()).hasSize(1);
        assertThat(server.output() + server.errors()).doesNotContain("secret", "WARNING", "cut off");
    }

    @Test
    void aMatchGoesOnWhenItsDirectPathIsCut() throws IOException {
        startRelay();
        Home hosts = internet.home(ORDINARY);
        Home friends = internet.home(ORDINARY);
        Child server = hosts.machine().run(java(Tanks.class, "--server --internet"));
        Child client = friends.machine().run(joining(server.awaitLine("madang://"), 900));
        client.await(
                "a direct path", () -> Optional.of(client.errors()).filter(log -> log.contains("to a direct path")));
        server.await("the player", () -> Optional.of(server.errors()).filter(log -> log.contains("joined")));
        internet.cut(hosts, friends);

        assertThat(reportOf(client).get("path").asText()).isEqualTo("relayed");
        assertThat(client.errors()).doesNotContain("Reconnecting");
    }

    @Test
    void aGameThatForcesItsOwnRelayStaysOnIt() throws IOException {
        startRelay();
        Home hosts = internet.home(ORDINARY);
        Home friends = internet.home(ORDINARY);
        Child server = hosts.machine().run(discreet("--server --internet"));
        Child client = friends.machine()
                .run(discreet(
                        "--headless --ticks 120 --report client.json --join " + server.awaitLine("madang://relay@")));

        assertThat(reportOf(client).get("path").asText()).isEqualTo("relayed");
        assertThat(internet.packets(friends, hosts) + internet.packets(hosts, friends))
                .isZero();
    }

    @Test
    void aServerThatNobodyCouldReachSaysWhyAndPrintsNoAddress() {
        Child server = internet.home(ORDINARY).machine().run(java(Tanks.class, "--server --internet"));

        assertThat(server.awaitExit()).isEqualTo(2);
        assertThat(server.output()).isEmpty();
        assertThat(server.errors().lines()).singleElement().asString().contains("router", "MADANG_TURN");
    }

    @Test
    void aGameIsFoundOnItsNetworkOnlyIfItsHostAllowsIt() throws IOException {
        Home home = internet.home(ORDINARY);
        Machine guest = home.machine();
        home.machine().run(java(Tanks.class, "--server --bind 0.0.0.0")).awaitLine("madang://");
        Child searching = guest.run(joining("nearby", 60));
        assertThat(searching.awaitExit()).isEqualTo(2);
        assertThat(searching.errors()).contains("--discoverable");

        home.machine().run(java(Tanks.class, "--server --discoverable")).awaitLine("madang://");
        assertThat(play(guest, "nearby").get("path").asText()).isEqualTo("direct");
    }

    private JsonNode play(Machine machine, String address) throws IOException {
        JsonNode report = reportOf(machine.run(joining(address, 300)));
        assertThat(report.get("ticks").asInt()).isEqualTo(300);
        return report;
    }

    private ProcessBuilder joining(String address, int ticks) {
        return java(
                Tanks.class,
                "--join " + address + " --headless --autoplay --lag 150 --loss 5 --report client.json --ticks "
                        + ticks);
    }

    private ProcessBuilder discreet(String arguments) {
        ProcessBuilder command = java(Discreet.class, arguments);
        command.environment()
                .put("RELAY_HOST", command.environment().remove("MADANG_TURN").replaceAll(".*@|:\\d+$", ""));
        return command;
    }

    private JsonNode reportOf(Child client) throws IOException {
        assertThat(client.awaitExit()).as(client::errors).isZero();
        return new ObjectMapper().readTree(folder.resolve("client.json").toFile());
    }

    private void startRelay() {
        Machine machine = internet.publicMachine();
        turn = "game:secret@"
                + machine.startCoturn(
                                Path.of("../docs/turnserver.conf"),
                                "--user=game:secret",
                                "--allowed-peer-ip=" + machine.address())
                        .address();
    }

    private ProcessBuilder java(Class<?> main, String arguments) {
        ProcessBuilder command = Child.java(main, arguments.split(" ", -1)).directory(folder.toFile());
        command.command().add(1, "-Duser.home=" + folder);
        command.environment().put("MADANG_TURN", turn);
        return command;
    }
}
