package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.storage.FileKind;
import dev.madang.save.SaveError;
import dev.madang.save.SaveFile;
import dev.madang.world.Simulation;
import java.nio.file.Path;

/** A save is loaded, or leaves the world untouched. */
final class SaveFuzz extends FileFuzz {
    SaveFuzz() {
        super(FileKind.SAVE);
    }

    @Override
    void write(Simulation simulation, int steps, Path file) {
        play(simulation, steps);
        SaveFile.save(simulation, file);
    }

    @Override
    void read(Path file) {
        Simulation simulation = Simulation.start(Prairie.class, 1);
        long before = simulation.stateHash();
        try {
            SaveFile.load(simulation, file);
        } catch (SaveError refusal) {
            assertThat(simulation.stateHash()).isEqualTo(before);
            throw refusal;
        }
        simulation.restore(simulation.capture());
    }
}
