package dev.madang.desktop.internal.ui;

import dev.madang.math.Color;
import dev.madang.math.Colors;

/** Shows a share, such as of health. */
public final class BarWidget extends Widget {
    public float share;
    public Color color = Colors.WHITE;

    public BarWidget(PanelView panel) {
        super(panel);
    }

    @Override
    public boolean takesMouse() {
        return false;
    }

    @Override
    void paint(UiPainter painter) {
        paintLabel(painter);
        Box track = control().withHeight(Math.round(0.66f * style().textSize()));
        painter.track(style().shade(0.14f), track);
        if (share > 0) {
            painter.pushClip(track.between(track.left(), track.left() + Math.min(1, share) * track.width()));
            painter.level(color, track);
            painter.canvas.pop();
        }
    }
}
