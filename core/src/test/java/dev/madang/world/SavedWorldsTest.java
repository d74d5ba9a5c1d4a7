package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.save.SaveFile;
import dev.madang.storage.Orchard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SavedWorldsTest {
    @Property(seed = "1", tries = 30)
    void aLoadGivesTheSameHashAndTheSameFuture(@ForAll long seed) throws IOException {
        Simulation original = Simulation.start(Orchard.class, seed);
        World world = original.world();
        for (int i = 0; i < 3; i++) {
            world.service(Commands.class).execute("spawn", () -> world.spawn(StateTest.Everything.class));
            world.spawn(Orchard.Tree.class);
            original.step(8);
        }
        Simulation loaded = Simulation.start(Orchard.class, seed + 1);
        loaded.world().spawn(StateTest.Everything.class);
        loaded.step(5);

        Path file = Files.createTempFile("madang", ".save");
        try {
            SaveFile.save(original, file);
            SaveFile.load(loaded, file);
        } finally {
            Files.delete(file);
        }

        assertThat(loaded.stateHash()).isEqualTo(original.stateHash());
        for (Simulation simulation : List.of(original, loaded)) {
            simulation.step(10);
            simulation.world().service(Commands.class).undo();
            simulation.step(10);
        }
        assertThat(loaded.stateHash()).isEqualTo(original.stateHash());
    }
}
