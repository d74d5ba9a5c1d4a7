package dev.madang.inspector.internal;

import dev.madang.desktop.Align;
import dev.madang.desktop.Ui;
import dev.madang.desktop.settings.Texts;
import dev.madang.math.Color;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The kinds of row that the panels share. */
final class Rows {
    static final int MOST_CHARACTERS = 400;

    private static final Color PROBLEM = Color.hex(0xFF7A70);

    final Ui ui;
    final Texts texts;
    private @Nullable Object typingIn;
    private String typed = "";

    Rows(Ui ui) {
        this.ui = ui;
        texts = ui.texts();
    }

    void heading(String text) {
        ui.label(text, ui.style().accent(), Align.LEFT);
    }

    void note(String text) {
        ui.label(shortened(text), ui.style().muted(), Align.LEFT);
    }

    void problem(String text) {
        if (!text.isEmpty()) {
            ui.label(shortened(text), PROBLEM, Align.LEFT);
        }
    }

    void fixed(String name, String value) {
        beginNamed(name);
        ui.label(shortened(value));
    }

    /** Starts a row with a name, whose other cell the next widget takes. */
    void beginNamed(String name) {
        ui.row(2, 3);
        note(name);
    }

    /** Shows a live value that stands still while it is typed over. Enter hands the text on, and Esc drops it. */
    void editable(Object key, String name, String value, Consumer<String> entered) {
        ui.keyed(key, () -> {
            beginNamed(name);
            String text = ui.textField("", key.equals(typingIn) ? typed : value, MOST_CHARACTERS);
            if (ui.submitted()) {
                entered.accept(text);
            }
            if (ui.isActive()) {
                typingIn = key;
                typed = text;
            } else if (key.equals(typingIn)) {
                typingIn = null;
            }
        });
    }

    static String shortened(String text) {
        return text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "…" : text;
    }
}
