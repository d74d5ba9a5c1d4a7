package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;

/** A button, and the base of all else that is only clicked. */
public class ButtonWidget extends Widget {
    private int clicks;

    public ButtonWidget(PanelView panel) {
        super(panel);
    }

    /** Gives one click a frame, so that none is lost in a slow one. */
    public final boolean takeClick() {
        boolean clicked = enabled && clicks > 0;
        clicks = clicked ? clicks - 1 : 0;
        return clicked;
    }

    @Override
    final void click() {
        clicks++;
    }

    @Override
    void paint(UiPainter painter) {
        painter.raised(box, isHovered() || showsFocus(), isHeld() && isHovered());
        painter.text(style().text(), label, box.inset(style().gap() / 2, 0), Align.CENTER);
        if (showsFocus()) {
            painter.focusRing(box);
        }
    }
}
