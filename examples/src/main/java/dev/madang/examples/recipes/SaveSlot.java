package dev.madang.examples.recipes;

import dev.madang.save.SaveError;
import dev.madang.save.SaveFile;
import dev.madang.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One saved game. It belongs to the process and not to the world, so it is no actor. A client's calls do nothing. */
final class SaveSlot {
    private final Path file;
    private String status = "";

    SaveSlot(Path file) {
        this.file = file.toAbsolutePath();
    }

    Path file() {
        return file;
    }

    boolean exists() {
        return Files.exists(file);
    }

    /** Returns a line for the player about the last save or load. */
    String status() {
        return status;
    }

    void save(World world) {
        world.betweenSteps(simulation -> {
            try {
                Files.createDirectories(file.getParent());
                SaveFile.save(simulation, file);
                status = "Saved";
            } catch (SaveError e) {
                status = String.valueOf(e.getMessage());
            } catch (IOException e) {
                status = "Cannot create the folder " + file.getParent();
            }
        });
    }

    void load(World world) {
        world.betweenSteps(simulation -> {
            try {
                SaveFile.load(simulation, file);
                status = "";
            } catch (SaveError e) {
                status = String.valueOf(e.getMessage());
            }
        });
    }
}
