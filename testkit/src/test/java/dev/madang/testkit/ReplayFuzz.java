package dev.madang.testkit;

import dev.madang.internal.replay.ReplayRunner;
import dev.madang.internal.replay.ReplayVerifier;
import dev.madang.internal.replay.ReplayWriter;
import dev.madang.internal.storage.FileKind;
import dev.madang.math.Vec2;
import dev.madang.world.Simulation;
import java.nio.file.Path;

/** A replay is played, scrubbed and verified. */
final class ReplayFuzz extends FileFuzz {
    ReplayFuzz() {
        super(FileKind.REPLAY);
    }

    @Override
    void write(Simulation simulation, int steps, Path file) {
        ReplayWriter recorder = ReplayWriter.start(simulation, Prairie.class, file, true);
        play(simulation, steps / 2);
        simulation.joinBot(Prairie.riding(Vec2.Y));
        play(simulation, steps - steps / 2);
        recorder.close();
    }

    @Override
    void read(Path file) {
        try (ReplayRunner playback = ReplayRunner.open(file, Prairie.class, note -> {})) {
            while (playback.position() < playback.length()) {
                playback.advance();
            }
            playback.seek(playback.length() / 2);
            playback.advance();
        }
        try (ReplayVerifier verifier = ReplayVerifier.open(file, Prairie.class, note -> {})) {
            while (!verifier.isAtEnd()) {
                verifier.advance();
            }
        }
    }
}
