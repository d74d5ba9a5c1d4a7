package dev.madang.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.madang.UserError;
import dev.madang.internal.files.OwnerOnly;
import dev.madang.storage.Orchard;
import dev.madang.world.Simulation;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
    private final Simulation simulation = Orchard.withOneGardener(1);

    @TempDir
    Path folder;

    @Test
    void onlyTheOwnerCanReadARecordingFromItsStart() throws IOException {
        assumeTrue(OwnerOnly.isPosix(folder));
        Path file = Files.writeString(folder.resolve("match.replay"), "an older file");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-rw-"));

        ReplayWriter recorder = ReplayWriter.start(simulation, Orchard.class, file, false);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        recorder.close();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("match.replay", "match.1.replay");
    }

    @Test
    void eachEarlierRecordingIsKeptUnderTheNextNumber() throws IOException {
        Path file = Files.createFile(folder.resolve("match.replay"));
        for (int steps : new int[] {10, 20, 30}) {
            ReplayWriter recorder = ReplayWriter.start(simulation, Orchard.class, file, true);
            simulation.step(steps);
            recorder.close();
        }

        Map<String, Long> lengths = new TreeMap<>();
        for (String name : folder.toFile().list()) {
            try (ReplayRunner playback = ReplayRunner.open(folder.resolve(name), Orchard.class, note -> {})) {
                lengths.put(name, playback.length());
            }
        }
        assertThat(lengths).isEqualTo(Map.of("match.1.replay", 10L, "match.2.replay", 20L, "match.replay", 30L));
    }

    @Test
    void aDiskThatHangsStopsTheRecordingAndNotTheGame() throws IOException {
        Path file = folder.resolve("match.replay");
        CompletableFuture<Void> awake = new CompletableFuture<>();
        OutputStream disk = new FilterOutputStream(Files.newOutputStream(file)) {
            @Override
            public void write(int oneByte) throws IOException {
                awake.join();
                super.write(oneByte);
            }
        };
        ReplayWriter recorder =
                new ReplayWriter(simulation, Orchard.class, file, new BackgroundWriter(disk, 5000, false));

        simulation.step(1000);
        awake.complete(null);

        assertEndsEarly(recorder, file, "the disk does not keep up");
    }

    @Test
    void aFullDiskStopsTheRecordingAndNotTheGame() throws IOException {
        Path file = folder.resolve("match.replay");
        OutputStream disk = new FilterOutputStream(Files.newOutputStream(file)) {
            private int free = 3000;

            @Override
            public void write(int oneByte) throws IOException {
                if (free-- <= 0) {
                    throw new IOException("No space left on device");
                }
                super.write(oneByte);
            }
        };
        ReplayWriter recorder =
                new ReplayWriter(simulation, Orchard.class, file, new BackgroundWriter(disk, 5000, true));

        simulation.step(1000);

        assertEndsEarly(recorder, file, "No space left on device");
    }

    private static void assertEndsEarly(ReplayWriter recorder, Path file, String cause) {
        assertThatThrownBy(recorder::close)
                .isInstanceOf(UserError.class)
                .message()
                .hasLineCount(1)
                .contains(file.toString(), cause);
        try (ReplayRunner playback = ReplayRunner.open(file, Orchard.class, note -> {})) {
            playback.seek(Long.MAX_VALUE);
            assertThat(playback.simulation().world().tick()).isBetween(10L, 990L);
        }
    }
}
