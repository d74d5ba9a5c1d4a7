package dev.madang.desktop.internal.views;

import static dev.madang.desktop.internal.input.InputSteps.KEYBOARD;
import static dev.madang.desktop.internal.input.LocalPlayers.NOBODY;

import dev.madang.desktop.Align;
import dev.madang.desktop.Ui;
import dev.madang.desktop.internal.input.LocalPlayers;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.settings.Texts;

/** Asks what a second person at this machine plays with. */
final class SecondPlayerPage {
    private final Stage stage;
    private final LocalPlayers players;

    SecondPlayerPage(Stage stage, LocalPlayers players) {
        this.stage = stage;
        this.players = players;
    }

    /** Returns the label of a button that leads here, in the player's language. */
    static String summary(Texts texts, int device) {
        return device == NOBODY
                ? texts.get("second.summary.nobody")
                : device == KEYBOARD
                        ? texts.get("second.summary.keyboard")
                        : texts.get("second.summary.gamepad", device);
    }

    /** Fills a panel, and returns true once the player is done with it. */
    boolean fill() {
        Ui ui = stage.ui;
        Texts texts = stage.texts;
        boolean done = offer(texts.get("second.keyboard"), KEYBOARD);
        for (int pad : stage.frameInput.gamepads()) {
            done |= offer(texts.get("second.gamepad", pad + 1), pad + 1);
        }
        done |= offer(texts.get("second.nobody"), NOBODY);
        ui.label(texts.get("second.hint"), ui.style().muted(), Align.LEFT);
        done |= ui.button(texts.get("common.back"));
        return ui.back() || done;
    }

    private boolean offer(String label, int device) {
        boolean chosen = stage.ui.button(label);
        if (chosen) {
            players.setSecondDevice(device);
        }
        return chosen;
    }
}
