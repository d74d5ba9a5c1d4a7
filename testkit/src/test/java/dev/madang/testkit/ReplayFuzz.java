package dev.madang.testkit;

import dev.madang.math.Vec2;
import dev.madang.replay.Playback;
import dev.madang.replay.ReplayRecorder;
import dev.madang.replay.Verifier;
import dev.madang.storage.FileKind;
import dev.madang.world.Simulation;
import java.nio.file.Path;

/** A replay is played, scrubbed and verified. */
final class ReplayFuzz extends FileFuzz {
    ReplayFuzz() {
        super(FileKind.REPLAY);
    }

    @Override
    void write(Simulation simulation, int steps, Path file) {
        ReplayRecorder recorder = ReplayRecorder.start(simulation, Prairie.class, file, true);
        play(simulation, steps / 2);
        simulation.joinBot(Prairie.riding(Vec2.Y));
        play(simulation, steps - steps / 2);
        recorder.close();
    }

    @Override
    void read(Path file) {
        try (Playback playback = Playback.open(file, Prairie.class, note -> {})) {
            while (playback.position() < playback.length()) {
                playback.advance();
            }
            playback.seek(playback.length() / 2);
            playback.advance();
        }
        try (Verifier verifier = Verifier.open(file, Prairie.class, note -> {})) {
            while (!verifier.isAtEnd()) {
                verifier.advance();
            }
        }
    }
}
