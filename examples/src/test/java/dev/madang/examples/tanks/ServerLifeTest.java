package dev.madang.examples.tanks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.madang.examples.support.ForwardedPort;
import dev.madang.internal.replay.ReplayRunner;
import dev.madang.internal.replay.ReplayVerifier;
import dev.madang.testsupport.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** How servers and connections end and come back: real processes, over real QUIC on loopback. */
@Tag("slow")
class ServerLifeTest {
    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM")
    void sigtermTellsTheClientAndFinishesTheReplay() throws IOException {
        try (Child server = start("--server --port 0 --bots 1 --record server.replay --report server.json");
                Child client = join(server.awaitLine("madang://"))) {
            awaitPlaying(client);

            assertThat(server.terminate()).as(server.errors()).isZero();
            assertThat(client.awaitExit()).as(client.errors()).isZero();
            assertThat(client.errors().lines()).containsExactly("The server has stopped.");
        }

        long ticks = serverReport().get("ticks").asLong();
        List<String> notes = new ArrayList<>();
        try (ReplayRunner playback = ReplayRunner.open(folder.resolve("server.replay"), Battle.class, notes::add);
                ReplayVerifier verifier =
                        ReplayVerifier.open(folder.resolve("server.replay"), Battle.class, notes::add)) {
            while (!verifier.isAtEnd()) {
                playback.advance();
                verifier.advance();
            }
            assertThat(playback.simulation().world().tick()).isPositive().isEqualTo(ticks);
            assertThat(verifier.position()).isEqualTo(ticks);
        }
        assertThat(notes).isEmpty();
    }

    @Test
    void aClientThatIsCutOffComesBackAsTheSamePlayer() throws IOException {
        try (Child server = start("--server --port 0")) {
            String address = server.awaitLine("madang://");
            try (ForwardedPort router = new ForwardedPort(portOf(address));
                    Child client = join(address.replace(":" + portOf(address) + "/", ":" + router.port() + "/"))) {
                awaitPlaying(client);

                router.forgetClient();
                await(client, "its return", () -> server.errors().contains("Player 1 is back"));
                long recorded = recording().length();
                await(client, "more play", () -> recording().length() > recorded);

                assertThat(client.errors().lines()).singleElement().asString().startsWith("Reconnecting");
                server.terminate();
            }
            assertThat(server.errors()).containsOnlyOnce("joined");
        }
    }

    @Test
    void aKilledServersClientGivesUpAndItsCertificateKeepsItsPublicAddress() {
        String flags = "--server --public --certificate server.pem --port ";
        String address;
        Child client;
        try (Child killed = start(flags + 0)) {
            address = killed.awaitLine("madang://");
            assertThat(address).matches(".*#[\\w-]{22}");
            client = join(address);
            awaitPlaying(client);
        }
        try (client) {
            assertThat(client.awaitExit()).isEqualTo(2);
            assertThat(client.errors().lines())
                    .hasSize(2)
                    .endsWith("Disconnected: the server is no longer running; start it, and join again");
        }

        try (Child restarted = start(flags + portOf(address))) {
            assertThat(restarted.awaitLine("madang://")).isEqualTo(address);
        }
    }

    private Child join(String address) {
        return start("--join " + address + " --headless --autoplay --record client.replay");
    }

    /** A client starts its recording with its first tick, and adds to it after each second of play. */
    private File recording() {
        return folder.resolve("client.replay").toFile();
    }

    private void awaitPlaying(Child client) {
        await(client, "its first tick", recording()::exists);
    }

    private static void await(Child client, String what, BooleanSupplier check) {
        client.await(what, () -> Optional.of(check.getAsBoolean()).filter(passed -> passed));
    }

    private Child start(String arguments) {
        ProcessBuilder command =
                Child.java(Tanks.class, arguments.split(" ", -1)).directory(folder.toFile());
        command.command().add(1, "-Duser.home=" + folder);
        return Child.start(command);
    }

    private JsonNode serverReport() throws IOException {
        return new ObjectMapper().readTree(folder.resolve("server.json").toFile());
    }

    private static int portOf(String address) {
        return Integer.parseInt(address.replaceAll(".*:(\\d+)/.*", "$1"));
    }
}
