package dev.madang.desktop.internal.ui;

import dev.madang.math.Vec2;
import org.jspecify.annotations.Nullable;

/** Shows the tooltip of the widget that the cursor or the focus has rested on. */
public final class Tooltips {
    private static final double DELAY_SECONDS = 0.4;
    private static final float MOST_EMS_WIDE = 18;

    private @Nullable Widget subject;
    private double showAt;
    private @Nullable RichLayout shown;

    /** Returns what the last frame's tooltip said, or nothing. */
    public String text() {
        return shown != null ? shown.request.text().toString() : "";
    }

    void paint(UiPainter painter, @Nullable Widget widget, double time) {
        if (widget != subject) {
            subject = widget;
            // A player who is reading one tooltip after another should not wait for each.
            showAt = shown != null ? time : time + DELAY_SECONDS;
        }
        if (widget == null || widget.tooltip == null || widget.tooltip.spans().isEmpty() || time < showAt) {
            shown = null;
            return;
        }
        Theme style = widget.style();
        float scale = widget.panel.scale;
        Vec2 window = painter.canvas.screenSize();
        float margin = style.gap() + 2;
        float room = Math.min(MOST_EMS_WIDE * style.textSize(), window.x() / scale - 2 * margin);
        RichLayout.Request wanted = new RichLayout.Request(widget.tooltip, style, room, 0);
        RichLayout layout = shown != null && shown.request.equals(wanted) ? shown : new RichLayout(wanted, style);
        shown = layout;

        Box card = new Box(0, 0, Math.round(layout.width()) + 2 * margin, layout.height() + 2 * margin);
        Box beside = widget.inWindow().inset(0, -4 * scale);
        float height = card.height() * scale;
        float top = beside.bottom() + height <= window.y() ? beside.bottom() : beside.top() - height;
        float left = Math.min(beside.left(), window.x() - card.width() * scale);
        painter.beginLayer(style, new Vec2(Math.max(0, left), Math.max(0, top)), scale);
        painter.tooltip(card);
        layout.paint(painter, margin, margin);
    }
}
