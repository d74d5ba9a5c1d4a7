package dev.madang.examples.tanks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.replay.ReplayRunner;
import dev.madang.internal.replay.ReplayVerifier;
import dev.madang.internal.replay.ReplayWriter;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.testsupport.Await;
import dev.madang.testsupport.Child;
import dev.madang.testsupport.Picture;
import dev.madang.testsupport.ScreenWindow;
import dev.madang.testsupport.VirtualScreen;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    private static final Color PLAYED = Color.hex(0xFFC53D);
    private static final int TIMELINE_Y = 360 - 36;

    @TempDir
    Path folder;

    @Test
    void aMinuteWithEightBotsTakesUnderAMegabyteAndVerifies() {
        Path file = record(3600);

        assertThat(file.toFile().length()).isLessThan(1_000_000);
        try (ReplayVerifier verifier = ReplayVerifier.open(file, Battle.class, note -> {})) {
            while (!verifier.isAtEnd()) {
                verifier.advance();
            }
            assertThat(verifier.simulation().world().all(Commander.class)).anyMatch(commander -> commander.kills > 0);
        }
    }

    @Test
    void aServerAndACorrectedClientEachRecordWhatTheyHad() {
        Path onServer = folder.resolve("server.replay");
        Path onClient = folder.resolve("client.replay");
        TestMatch match = new TestMatch(Battle.class, Conditions.lag(150).loss(5));
        ReplayWriter server = ReplayWriter.start(match.simulation(), Battle.class, onServer, true);
        TestClient player = match.join(bot(0));
        IntStream.range(1, 6).forEach(seed -> match.simulation().joinBot(bot(seed)));
        Simulation copy = player.simulation();
        ReplayWriter client = ReplayWriter.start(copy, Battle.class, onClient, true);
        List<Long> hashes = new ArrayList<>();
        Engine.of(copy).steps().observe(step -> hashes.add(copy.stateHash()));

        match.step(1200);
        client.close();
        player.leave();
        match.step(60);
        server.close();

        assertThat(player.corrections()).isPositive();
        try (ReplayRunner playback = ReplayRunner.open(onClient, Battle.class, note -> {})) {
            int bursts = 0;
            for (long hash : hashes) {
                playback.advance();
                assertThat(playback.simulation().stateHash()).isEqualTo(hash);
                bursts += playback.simulation().world().all(Burst.class).size();
            }
            assertThat(bursts).isPositive();
            assertThat(Engine.of(playback.simulation()).state().globals().seed())
                    .isZero();
        }
        assertThatThrownBy(() -> ReplayVerifier.open(onClient, Battle.class, note -> {}))
                .hasMessageContaining("a client's recording");
        try (ReplayVerifier verifier = ReplayVerifier.open(onServer, Battle.class, note -> {})) {
            while (!verifier.isAtEnd()) {
                verifier.advance();
            }
            assertThat(verifier.simulation().stateHash())
                    .isEqualTo(match.simulation().stateHash());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void sigkillLeavesWholeSecondsAndSigtermAFinishedFile(boolean killed) {
        Path file = folder.resolve("match.replay");
        try (Child game = Child.start(Child.java(Tanks.class, "--headless", "--record", file.toString()))) {
            game.await("a recording", () -> Optional.of(file.toFile().length()).filter(size -> size > 20_000));
            if (!killed) {
                assertThat(game.terminate()).isZero();
            }
        }

        List<String> notes = new ArrayList<>();
        try (ReplayRunner playback = ReplayRunner.open(file, Battle.class, notes::add)) {
            playback.seek(playback.length());
            assertThat(playback.simulation().world().tick())
                    .isEqualTo(playback.length())
                    .isGreaterThan(60);
            assertThat(notes).hasSize(killed ? 1 : 0);
            if (killed) {
                assertThat(playback.length() % 60).isZero();
            }
        }
    }

    @Test
    void aMatchIsScrubbedInAWindow() throws IOException {
        Path file = record(1216);
        Path png = folder.resolve("last.png");
        Path report = folder.resolve("report.json");
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child game = screen.start(Child.java(
                        Tanks.class,
                        "--replay",
                        file.toString(),
                        "--size",
                        "640x360",
                        "--screenshot=" + png,
                        "--report",
                        report.toString()))) {
            ScreenWindow window = screen.windowOf(game);
            Await.until("the first frame", () -> window.grab().count(Palette.SAND), count -> count > 0);
            screen.xdotool("key", "space");

            // The timeline runs from 16 to 624, which is two steps to a pixel.
            window.pointAt(560, TIMELINE_Y);
            screen.xdotool("mousedown", 1);
            awaitKnobAt(window, 560);
            window.pointAt(166, TIMELINE_Y);
            awaitKnobAt(window, 166);
            screen.xdotool("mouseup", 1, "key", "Right");
            awaitKnobAt(window, 316);

            assertThat(game.terminate()).isZero();
        }

        assertThat(Picture.read(png).has(PLAYED, 300, TIMELINE_Y)).isTrue();
        try (ReplayRunner playback = ReplayRunner.open(file, Battle.class, note -> {})) {
            playback.seek(600);
            assertThat(Files.readString(report))
                    .contains(HexFormat.of().toHexDigits(playback.simulation().stateHash()));
        }
    }

    private static void awaitKnobAt(ScreenWindow window, int x) {
        Await.until(
                "the knob at " + x,
                window::grab,
                picture -> picture.has(Colors.WHITE, x, TIMELINE_Y) && picture.has(PLAYED, x - 12, TIMELINE_Y));
    }

    private Path record(int ticks) {
        Path file = folder.resolve("match.replay");
        Simulation simulation = Simulation.start(Battle.class, 1);
        IntStream.range(0, 8).forEach(seed -> simulation.joinBot(bot(seed)));
        ReplayWriter recorder = ReplayWriter.start(simulation, Battle.class, file, true);
        simulation.step(ticks);
        recorder.close();
        return file;
    }

    private static Controller bot(long seed) {
        return new Tanks().bot(new RandomStream(seed));
    }
}
