package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;
import dev.madang.desktop.Key;
import dev.madang.math.Vec2;
import java.util.List;

/** One of a few items, between arrows that go round them. */
public class ChoiceWidget extends Widget {
    List<String> items = List.of();
    int selected;
    float pressedAt;
    private boolean moved;

    public ChoiceWidget(PanelView panel) {
        super(panel);
    }

    public final int update(List<String> given, int index) {
        if (index < 0 || index >= given.size()) {
            throw new IllegalArgumentException("There is no item " + index + " to select among " + given);
        }
        items = List.copyOf(given);
        selected = enabled && moved && selected < items.size() ? selected : index;
        moved = false;
        return selected;
    }

    @Override
    final void press(Vec2 at) {
        pressedAt = at.x();
    }

    @Override
    void click() {
        Box control = control();
        if (pressedAt >= control.left()) {
            select(selected + (pressedAt < control.left() + control.width() / 3 ? -1 : 1));
        }
    }

    @Override
    final void activate() {
        select(selected + 1);
    }

    @Override
    final boolean step(Key key) {
        boolean sideways = key == Key.LEFT || key == Key.RIGHT;
        if (sideways) {
            select(selected + (key == Key.LEFT ? -1 : 1));
        }
        return sideways;
    }

    @Override
    void paint(UiPainter painter) {
        paintLabel(painter);
        Box control = control();
        Box inside = control.inset(style().gap(), 0);
        painter.raised(control, isHovered() || showsFocus(), isHeld() && isHovered());
        painter.text(style().muted(), "‹", inside, Align.LEFT);
        painter.text(style().muted(), "›", inside, Align.RIGHT);
        painter.text(style().text(), items.get(selected), inside.inset(style().gap(), 0), Align.CENTER);
        if (showsFocus()) {
            painter.focusRing(control);
        }
    }

    final void select(int index) {
        selected = Math.floorMod(index, items.size());
        moved = true;
    }
}
