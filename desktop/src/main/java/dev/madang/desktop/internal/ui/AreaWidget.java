package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Area;
import dev.madang.desktop.Canvas;
import dev.madang.math.Vec2;
import java.util.function.BiConsumer;

/** A box that the game draws in. */
public final class AreaWidget extends Widget {
    private Area area = new Area(0, 0, Vec2.ZERO, false, false, false, Vec2.ZERO);
    private BiConsumer<Canvas, Area> drawing = (canvas, state) -> {};
    private boolean pressed;
    private Vec2 last = Vec2.ZERO;
    private Vec2 moved = Vec2.ZERO;

    public AreaWidget(PanelView panel) {
        super(panel);
    }

    public Area update(BiConsumer<Canvas, Area> drawing) {
        this.drawing = drawing;
        boolean held = enabled && (pressed || isHeld() || moved.length() > 0);
        Vec2 at = held ? last : panel.cursor();
        Vec2 cursor = new Vec2(at.x() - box.left(), box.bottom() - at.y());
        area = new Area(box.width(), box.height(), cursor, isHovered(), enabled && pressed, held, moved);
        pressed = false;
        moved = Vec2.ZERO;
        return area;
    }

    @Override
    boolean takesFocus() {
        return false;
    }

    @Override
    void press(Vec2 at) {
        pressed = true;
        last = at;
    }

    @Override
    void drag(Vec2 to) {
        moved = moved.plus(new Vec2(to.x() - last.x(), last.y() - to.y()));
        last = to;
    }

    @Override
    void paint(UiPainter painter) {
        painter.pushClip(box);
        drawing.accept(painter.canvas.translate(box.left(), -box.bottom()), area);
        painter.canvas.pop();
        // Whatever order the drawing chose, the rest of the UI goes over it.
        painter.writer.beginPass();
    }
}
