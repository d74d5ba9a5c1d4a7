package dev.madang.desktop.internal.ui;

import dev.madang.desktop.ui.RichText;
import org.jspecify.annotations.Nullable;

/** Text with colours and icons, which wraps. */
public final class RichLabelWidget extends Widget {
    private @Nullable RichLayout wrapped;

    public RichLabelWidget(PanelView panel) {
        super(panel);
    }

    public void update(RichText text, Layout layout) {
        RichLayout.Request wanted =
                new RichLayout.Request(text, style(), layout.peek().width(), 0);
        if (wrapped == null || !wrapped.request.equals(wanted)) {
            wrapped = new RichLayout(wanted, style());
        }
        label = text.toString();
        box = layout.take(wrapped.height());
    }

    @Override
    public boolean takesMouse() {
        return false;
    }

    @Override
    void paint(UiPainter painter) {
        // Beside a button or a field, it lines up with their text.
        float spare = panel.hasControlAt(box.top()) ? Math.max(0, style().rowHeight() - box.height()) : 0;
        if (wrapped != null) {
            wrapped.paint(painter, box.left(), box.top() + spare / 2);
        }
    }
}
