package dev.madang.desktop.internal.views;

import static dev.madang.desktop.internal.input.InputSteps.KEYBOARD;
import static dev.madang.desktop.internal.input.LocalPlayers.NOBODY;

import dev.madang.desktop.Align;
import dev.madang.desktop.Ui;
import dev.madang.desktop.internal.input.LocalPlayers;
import dev.madang.desktop.internal.stage.Stage;

/** Asks what a second person at this machine plays with. */
final class SecondPlayerPage {
    private final Stage stage;
    private final LocalPlayers players;

    SecondPlayerPage(Stage stage, LocalPlayers players) {
        this.stage = stage;
        this.players = players;
    }

    /** Returns the label of a button that leads here. */
    static String summary(int device) {
        return "Second player: "
                + (device == NOBODY ? "nobody" : device == KEYBOARD ? "keyboard" : "gamepad " + device);
    }

    /** Fills a panel, and returns true once the player is done with it. */
    boolean fill() {
        Ui ui = stage.ui;
        boolean done = offer("Right half of the keyboard", KEYBOARD);
        for (int pad : stage.frameInput.gamepads()) {
            done |= offer("Gamepad " + (pad + 1), pad + 1);
        }
        done |= offer("Nobody", NOBODY);
        ui.label(
                "The first player keeps the rest. Gamepads show here when plugged in.",
                ui.style().muted(),
                Align.LEFT);
        done |= ui.button("Back");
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
