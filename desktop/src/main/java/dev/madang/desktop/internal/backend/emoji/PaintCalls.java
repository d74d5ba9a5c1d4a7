package dev.madang.desktop.internal.backend.emoji;

import static org.lwjgl.system.jni.JNINativeInterface.DeleteGlobalRef;
import static org.lwjgl.system.jni.JNINativeInterface.NewGlobalRef;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.hb_color_line_t;
import org.lwjgl.util.harfbuzz.hb_color_stop_t;

/**
 * Passes the steps by which HarfBuzz paints a glyph on to {@link LayerPainter}. Its own rasteriser is no use here: on Linux that
 * links to whichever HarfBuzz was loaded first, and the JDK's may be years older. FreeType's paints no COLR 1.
 */
final class PaintCalls {
    /** For layers that ask for the text's colour, which an emoji does not take. HarfBuzz packs colours as BGRA. */
    private static final int OPAQUE_BLACK = 0x000000FF;

    /** Native callbacks are slow to make, so there is one set. Each call gives it a reference to what it acts on. */
    private static final long PAINTING = painting();

    private static final long DRAWING = drawing();

    private PaintCalls() {}

    static void paint(long font, int glyph, LayerPainter layers) {
        long reference = NewGlobalRef(layers);
        try {
            hb_font_paint_glyph(font, glyph, PAINTING, reference, 0, OPAQUE_BLACK);
        } finally {
            DeleteGlobalRef(reference);
        }
    }

    private static Shape outline(long font, int glyph) {
        Path2D path = new Path2D.Float();
        long reference = NewGlobalRef(path);
        try {
            hb_font_draw_glyph(font, glyph, DRAWING, reference);
        } finally {
            DeleteGlobalRef(reference);
        }
        return path;
    }

    private static long painting() {
        long calls = hb_paint_funcs_create();
        hb_paint_funcs_set_push_transform_func(
                calls,
                (self, on, xx, yx, xy, yy, dx, dy, user) ->
                        layers(on).pushTransform(new AffineTransform(xx, yx, xy, yy, dx, dy)),
                0,
                null);
        hb_paint_funcs_set_pop_transform_func(
                calls, (self, on, user) -> layers(on).popTransform(), 0, null);
        hb_paint_funcs_set_push_clip_glyph_func(
                calls, (self, on, glyph, font, user) -> layers(on).pushClip(outline(font, glyph)), 0, null);
        hb_paint_funcs_set_push_clip_rectangle_func(
                calls,
                (self, on, left, bottom, right, top, user) ->
                        layers(on).pushClip(new Rectangle2D.Float(left, bottom, right - left, top - bottom)),
                0,
                null);
        hb_paint_funcs_set_pop_clip_func(calls, (self, on, user) -> layers(on).popClip(), 0, null);
        hb_paint_funcs_set_push_group_func(calls, (self, on, user) -> layers(on).pushGroup(), 0, null);
        hb_paint_funcs_set_pop_group_func(
                calls, (self, on, mode, user) -> layers(on).popGroup(mode), 0, null);
        hb_paint_funcs_set_color_func(
                calls, (self, on, foreground, color, user) -> layers(on).fill(argb(color)), 0, null);
        hb_paint_funcs_set_linear_gradient_func(
                calls,
                (self, on, line, x0, y0, x1, y1, x2, y2, user) ->
                        layers(on).fill(colors(line), Gradient.linear(x0, y0, x1, y1, x2, y2)),
                0,
                null);
        hb_paint_funcs_set_radial_gradient_func(
                calls,
                (self, on, line, x0, y0, r0, x1, y1, r1, user) ->
                        layers(on).fill(colors(line), Gradient.radial(x0, y0, r0, x1, y1, r1)),
                0,
                null);
        hb_paint_funcs_set_sweep_gradient_func(
                calls,
                (self, on, line, x, y, start, end, user) ->
                        layers(on).fill(colors(line), Gradient.sweep(x, y, start, end)),
                0,
                null);
        return calls;
    }

    private static long drawing() {
        long calls = hb_draw_funcs_create();
        hb_draw_funcs_set_move_to_func(calls, (self, on, state, x, y, user) -> path(on).moveTo(x, y), 0, null);
        hb_draw_funcs_set_line_to_func(calls, (self, on, state, x, y, user) -> path(on).lineTo(x, y), 0, null);
        hb_draw_funcs_set_quadratic_to_func(
                calls, (self, on, state, x1, y1, x, y, user) -> path(on).quadTo(x1, y1, x, y), 0, null);
        hb_draw_funcs_set_cubic_to_func(
                calls,
                (self, on, state, x1, y1, x2, y2, x, y, user) -> path(on).curveTo(x1, y1, x2, y2, x, y),
                0,
                null);
        hb_draw_funcs_set_close_path_func(calls, (self, on, state, user) -> path(on).closePath(), 0, null);
        return calls;
    }

    private static ColorLine colors(long address) {
        hb_color_line_t line = hb_color_line_t.create(address);
        List<ColorLine.Stop> stops = new ArrayList<>();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            hb_color_stop_t stop = hb_color_stop_t.calloc(stack);
            IntBuffer count = stack.ints(1);
            while (hb_color_line_get_color_stops(line, stops.size(), count, stop) > stops.size() && count.get(0) == 1) {
                stops.add(new ColorLine.Stop(stop.offset(), argb(stop.color())));
            }
        }
        return new ColorLine(stops, hb_color_line_get_extend(line));
    }

    private static int argb(int bgra) {
        return Integer.reverseBytes(bgra);
    }

    private static LayerPainter layers(long reference) {
        return MemoryUtil.memGlobalRefToObject(reference);
    }

    private static Path2D path(long reference) {
        return MemoryUtil.memGlobalRefToObject(reference);
    }
}
