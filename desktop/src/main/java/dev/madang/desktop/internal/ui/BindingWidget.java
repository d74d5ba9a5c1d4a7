package dev.madang.desktop.internal.ui;

import static java.util.stream.Collectors.joining;

import dev.madang.desktop.Action;
import dev.madang.desktop.Actions;
import dev.madang.desktop.Align;
import dev.madang.desktop.Key;
import dev.madang.desktop.settings.Texts;
import java.util.List;

/** An action's name, and a button that shows its keys and asks for a new one. */
public final class BindingWidget extends ButtonWidget {
    private List<Key> keys = List.of();
    private boolean listening;
    private String caption = "";

    public BindingWidget(PanelView panel) {
        super(panel);
    }

    /** Returns whether the prompt has just ended with other keys. */
    public boolean update(Action action, Actions actions, Texts texts) {
        boolean changed = listening && !keys.equals(action.keys());
        if (takeClick()) {
            actions.listen(action);
        }
        listening = action.equals(actions.listening());
        keys = action.keys();
        String bound = keys.isEmpty()
                ? texts.get("binding.none")
                : keys.stream().map(texts::nameOf).collect(joining(" · "));
        caption = listening ? texts.get("binding.press") : bound;
        return changed;
    }

    @Override
    void paint(UiPainter painter) {
        paintLabel(painter);
        Box button = control();
        painter.raised(button, isHovered() || showsFocus(), listening || (isHeld() && isHovered()));
        painter.text(style().text(), caption, button.inset(style().gap(), 0), Align.CENTER);
        if (showsFocus()) {
            painter.focusRing(button);
        }
    }
}
