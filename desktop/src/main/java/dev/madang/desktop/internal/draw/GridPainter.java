package dev.madang.desktop.internal.draw;

import dev.madang.desktop.Canvas;
import dev.madang.math.Color;
import dev.madang.math.Vec2;

/** Draws a camera's grid, in lines that are whole pixels wide at any zoom. */
public final class GridPainter {
    /** Lines any closer, in points, would blur together, so every other one is left out. */
    private static final float MIN_GAP = 8;

    private GridPainter() {}

    public static void draw(Canvas canvas, CameraState camera) {
        Color faint = camera.contrastColor().withAlpha(0.1f);
        Color axis = camera.contrastColor().withAlpha(0.3f);

        float density = camera.viewport.pixelsPerPoint();
        float width = camera.viewport.width();
        float height = camera.viewport.height();
        float thickness = Math.max(1, Math.round(density));
        double gap = (double) camera.gridSpacing * density / camera.unitsPerPoint();
        while (gap < MIN_GAP * density) {
            gap *= 2;
        }
        Vec2 origin = camera.toShakenScreen(Vec2.ZERO).times(density);

        canvas.push().useScreen().scale(1 / density);
        for (double x = origin.x() % gap; x < width; x += gap) {
            Color color = Math.abs(x - origin.x()) < gap / 2 ? axis : faint;
            canvas.fillBox(color, (float) Math.rint(x) + thickness / 2, height / 2, thickness, height);
        }
        for (double y = origin.y() % gap; y < height; y += gap) {
            Color color = Math.abs(y - origin.y()) < gap / 2 ? axis : faint;
            canvas.fillBox(color, width / 2, (float) Math.rint(y) + thickness / 2, width, thickness);
        }
        canvas.pop();
    }
}
