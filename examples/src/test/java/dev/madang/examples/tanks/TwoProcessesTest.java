package dev.madang.examples.tanks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.madang.examples.tanks.TracedTanks.Frame;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.ScreenWindow;
import dev.madang.testsupport.VirtualScreen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, over real QUIC on loopback. */
@Tag("slow")
class TwoProcessesTest {
    @TempDir
    Path folder;

    @Test
    void onABadLinkTheOwnTankAnswersAtOnceAndTheOtherMovesSmoothly() throws IOException {
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child host = Child.start(java(TracedTanks.class, "--host --headless --autoplay --port 0"));
                Child client = screen.start(java(
                        TracedTanks.class,
                        "--join " + host.awaitLine("madang://")
                                + " --lag 150 --loss 5 --size 320x180 --report client.json"))) {
            ScreenWindow window = screen.windowOf(client);
            awaitFrame(
                    client,
                    "the first seconds to pass",
                    frame -> frame.tick() > frames(client).get(0).tick() + 180);
            int warm = frames(client).size();
            float startY = frames(client).get(warm - 1).ownY();

            screen.xdotool("keydown", "w");
            awaitFrame(client, "the tank to drive", frame -> frame.ownY() > startY + 10);
            screen.xdotool("keyup", "w");
            window.pointAt(160, 175);
            awaitFrame(client, "the turret to point down", frame -> frame.ownAim() < -20);
            screen.xdotool("click", 1);
            awaitFrame(client, "a shell", frame -> frame.shells() == 1);
            assertThat(window.grab().count(Palette.SAND)).isPositive();
            screen.xdotool("key", "Escape");
            assertThat(client.awaitExit()).isZero();

            List<Frame> frames = frames(client);
            int pressed = IntStream.range(warm, frames.size())
                    .filter(i -> frames.get(i).keyHeld())
                    .findFirst()
                    .orElseThrow();
            Frame firstWithATick = frames.stream()
                    .skip(pressed)
                    .filter(frame -> frame.tick() > frames.get(pressed - 1).tick())
                    .findFirst()
                    .orElseThrow();
            assertThat(firstWithATick.ownY()).isGreaterThan(startY);

            // A few frames have the bot turning round, or a busy machine holding up the host.
            double[] paces = IntStream.range(warm, frames.size())
                    .mapToDouble(i ->
                            Math.abs(frames.get(i).remoteX() - frames.get(i - 1).remoteX())
                                    / frames.get(i).seconds()
                                    / Tank.SPEED)
                    .toArray();
            // As the two tanks near each other, the other one catches up with the present, at a steady 1.75 times its
            // speed.
            assertThat(shareNear(1, paces) + shareNear(1.75, paces)).isGreaterThan(0.8);
            assertThat(shareNear(1, paces)).isGreaterThan(shareNear(1.75, paces));
            assertThat(report("client.json").get("rttMillis").asDouble()).isGreaterThan(140);
        }
    }

    @Test
    void aDedicatedServerAdmitsOnlyItsKeyLoadsNoGraphicsAndReportsOnSigterm() throws IOException {
        ProcessBuilder serverCommand = java(Tanks.class, "--server --port 0 --bots 2 --report server.json");
        serverCommand.command().add(1, "-Xlog:class+load:file=classes.log");
        try (Child server = Child.start(serverCommand)) {
            String address = server.awaitLine("madang://127.0.0.1:");
            String port = address.replaceAll(".*:(\\d+)/.*", "$1");
            String wrongKey = address.replaceAll("#.*", "#" + "A".repeat(43));

            assertRefused("--join " + wrongKey + " --headless", "key");
            assertRefused("--server --port " + port, port);
            try (Child client = Child.start(java(
                    Tanks.class,
                    "--join localhost:" + port + " --headless --autoplay --ticks 90 --report client.json"))) {
                assertThat(client.awaitExit()).as(client.errors()).isZero();
            }
            assertThat(server.terminate()).isZero();
            assertThat(server.errors().lines())
                    .allMatch(line -> line.matches("\\d{4}-\\S+Z INFO .+"))
                    .anyMatch(line -> line.endsWith("Tanks started at madang://127.0.0.1:" + port))
                    .last()
                    .asString()
                    .endsWith("Stopped: the server was told to");
            assertRefused("--join " + address + " --headless", port);
        }

        assertThat(report("client.json").get("ticks").asInt()).isEqualTo(90);
        assertThat(report("server.json").get("players").asInt()).isEqualTo(3);
        assertThat(report("server.json").get("bytesOut").asInt()).isPositive();
        assertThat(folder.resolve("classes.log"))
                .content()
                .contains("tanks.Battle")
                .doesNotContain("org.lwjgl", "madang.desktop", "java.awt")
                .doesNotContain("io.prometheus", "httpserver", "hosting.Metrics", "hosting.Agones", "hosting.Sidecar");
    }

    private static double shareNear(double pace, double[] paces) {
        return (double) Arrays.stream(paces)
                        .filter(each -> Math.abs(each - pace) < 0.15)
                        .count()
                / paces.length;
    }

    private void assertRefused(String arguments, String cause) {
        try (Child refused = Child.start(java(Tanks.class, arguments))) {
            assertThat(refused.awaitExit()).isEqualTo(2);
            assertThat(refused.errors().lines()).singleElement().asString().contains(cause);
        }
    }

    private ProcessBuilder java(Class<?> main, String arguments) {
        ProcessBuilder command = Child.java(main, arguments.split(" ", -1)).directory(folder.toFile());
        command.command().add(1, "-Duser.home=" + folder);
        return command;
    }

    private JsonNode report(String name) throws IOException {
        return new ObjectMapper().readTree(folder.resolve(name).toFile());
    }

    private static List<Frame> frames(Child client) {
        return Frame.parse(client.output());
    }

    private static void awaitFrame(Child client, String what, Predicate<Frame> check) {
        client.await(what, () -> {
            List<Frame> frames = frames(client);
            return frames.subList(Math.max(0, frames.size() - 8), frames.size()).stream()
                    .filter(check)
                    .findFirst();
        });
    }
}
