package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;
import dev.madang.desktop.Sprite;
import org.jspecify.annotations.Nullable;

/** A button with a picture, and a caption in its corner, such as a slot of an inventory. */
public final class ImageButtonWidget extends ButtonWidget {
    private static final float MOST_ROWS_HIGH = 3;
    private static final float CAPTION_SCALE = 0.85f;

    public ImageButtonWidget(PanelView panel) {
        super(panel);
    }

    public boolean update(@Nullable Sprite image, String caption, Layout layout) {
        picture = image;
        label = caption;
        box = layout.take(Math.min(layout.peek().width(), MOST_ROWS_HIGH * style().rowHeight()));
        return takeClick();
    }

    @Override
    void paint(UiPainter painter) {
        painter.slot(box, isHovered() || showsFocus(), isHeld() && isHovered());
        float margin = Math.round(0.14f * box.height());
        if (picture != null) {
            painter.image(picture, box.inset(margin, margin));
        }
        float line = style().lineHeight();
        painter.canvas.push().translate(box.right() - 4, 2 - box.bottom()).scale(CAPTION_SCALE);
        float room = (box.width() - 8) / CAPTION_SCALE;
        painter.outlinedText(label, new Box(-room, -line, room, line), Align.RIGHT);
        painter.canvas.pop();
        if (showsFocus()) {
            painter.focusRing(box);
        }
    }
}
