package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;

/** A choice whose items all show, side by side. */
public final class TabsWidget extends ChoiceWidget {
    public TabsWidget(PanelView panel) {
        super(panel);
    }

    @Override
    void click() {
        select(indexAt(pressedAt));
    }

    @Override
    void paint(UiPainter painter) {
        float width = box.width() / items.size();
        int hovered = isHovered() ? indexAt(panel.cursor().x()) : -1;
        for (int i = 0; i < items.size(); i++) {
            Box tab = box.between(box.left() + i * width, box.left() + (i + 1) * width)
                    .inset(1, 0);
            painter.raised(tab, i == hovered, i == selected);
            painter.text(style().text(), items.get(i), tab, Align.CENTER);
        }
        if (showsFocus()) {
            painter.focusRing(box);
        }
    }

    private int indexAt(float x) {
        return Math.max(0, Math.min(items.size() - 1, (int) (items.size() * (x - box.left()) / box.width())));
    }
}
