package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Sprite;

/** A picture, as large as fits in its box. */
public final class ImageWidget extends Widget {
    public ImageWidget(PanelView panel) {
        super(panel);
    }

    public void update(Sprite sprite, float height, Layout layout) {
        picture = sprite;
        box = layout.take(height);
    }

    @Override
    public boolean takesMouse() {
        return isDraggedOrDroppedOn();
    }

    @Override
    void paint(UiPainter painter) {
        if (picture != null) {
            painter.image(picture, box);
        }
        if (showsFocus()) {
            painter.focusRing(box);
        }
    }
}
