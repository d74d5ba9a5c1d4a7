package dev.madang.desktop.internal.views;

import dev.madang.desktop.Align;
import dev.madang.desktop.Ui;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.save.SaveError;
import dev.madang.save.SaveFile;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The play menu's button that saves the game, and the line that says how that went. */
final class SaveButton {
    private static final double SAVED_SECONDS = 2;

    private final Stage stage;
    private double savedAt = Double.NEGATIVE_INFINITY;
    private @Nullable String problem;

    SaveButton(Stage stage) {
        this.stage = stage;
    }

    void show(World world, Path file) {
        Ui ui = stage.ui;
        if (ui.button(stage.texts.get("menu.save"))) {
            world.betweenSteps(simulation -> save(simulation, file));
        }
        if (problem != null) {
            ui.label(stage.texts.get("menu.save.failed", problem), FrontScreen.PROBLEM, Align.CENTER);
        } else if (stage.time - savedAt < SAVED_SECONDS) {
            ui.label(stage.texts.get("menu.saved"), ui.style().muted(), Align.CENTER);
        }
    }

    private void save(Simulation simulation, Path file) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            SaveFile.save(simulation, file);
            savedAt = stage.time;
            problem = null;
        } catch (SaveError | IOException e) {
            problem = String.valueOf(e.getMessage());
        }
    }
}
