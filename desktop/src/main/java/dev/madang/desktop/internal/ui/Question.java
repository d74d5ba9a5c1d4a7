package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Anchor;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import java.util.List;

/** The ready-made dialog, during one frame: a message over a row of answers. */
public final class Question {
    private static final Panel PANEL = Panel.at(Anchor.CENTER).withWidth(360).asDialog();

    private int chosen = -1;

    public int ask(Ui ui, String title, String message, List<String> answers) {
        if (answers.isEmpty()) {
            throw new IllegalArgumentException("The dialog \"" + title + "\" needs an answer, or it could never close");
        }
        ui.panel(PANEL.withTitle(title), () -> {
            ui.label(message);
            ui.grid(answers.size(), answers.size(), index -> chosen = ui.button(answers.get(index)) ? index : chosen);
            chosen = ui.back() ? answers.size() - 1 : chosen;
        });
        return chosen;
    }
}
