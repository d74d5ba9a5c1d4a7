package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Sprite;
import dev.madang.desktop.graphics.NineSlice;
import dev.madang.desktop.internal.Alignments;
import dev.madang.desktop.internal.draw.CanvasWriter;
import dev.madang.desktop.internal.draw.Fills;
import dev.madang.desktop.internal.draw.Outline;
import dev.madang.desktop.internal.draw.Strokes;
import dev.madang.desktop.internal.text.Graphemes;
import dev.madang.desktop.internal.text.Paragraph;
import dev.madang.desktop.ui.SkinPart;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.util.List;
import java.util.stream.IntStream;

/** Draws the shapes that widgets share. It takes the UI's downward Y, and turns it over for the canvas. */
public final class UiPainter {
    private static final int CORNER_SIDES = 6;
    private static final int SHADOW_LAYERS = 10;
    private static final float DISABLED_ALPHA = 0.4f;

    private static final List<Vec2> AROUND = IntStream.range(0, 8)
            .mapToObj(eighth -> Vec2.fromAngle(45 * eighth))
            .toList();

    final Canvas canvas;
    final CanvasWriter writer;
    Theme style = Theme.DEFAULT;
    boolean faded;
    /** With no panel behind it, text must be readable on whatever the game draws. */
    boolean outlined;

    private final Outline outline = new Outline();
    private final Fills fills;
    private final Strokes strokes;

    public UiPainter(Canvas canvas, CanvasWriter writer) {
        this.writer = writer;
        this.canvas = canvas;
        fills = new Fills(writer.list.triangles);
        strokes = new Strokes(writer.list.triangles, fills);
    }

    /** Starts to draw over all that came before, from an origin in points from the window's top left. */
    void beginLayer(Theme layerStyle, Vec2 origin, float scale) {
        style = layerStyle;
        outlined = false;
        writer.beginPass();
        canvas.useScreen()
                .translate(Math.round(origin.x()), canvas.screenSize().y() - Math.round(origin.y()))
                .scale(scale)
                .setFont(style.font());
    }

    void fill(Color color, Box box) {
        fill(color, box, style.corner());
    }

    void fill(Color color, Box box, float corner) {
        if (box.width() > 0 && box.height() > 0) {
            writer.beginShape(fade(color));
            fills.fan(rounded(box, corner), box.middleX(), -box.middleY());
        }
    }

    /** Draws a line just inside a box. */
    void border(Color color, float line, Box box, float corner) {
        if (box.width() > 2 * line && box.height() > 2 * line) {
            writer.beginShape(fade(color));
            strokes.loop(rounded(box.inset(line / 2, line / 2), corner - line / 2), line);
        }
    }

    /** Draws a picture in the middle of a box, as large as fits. */
    void image(Sprite sprite, Box box) {
        float zoom = Math.min(box.width() / sprite.width(), box.height() / sprite.height());
        canvas.sprite(
                fade(Colors.WHITE),
                sprite,
                box.middleX(),
                -box.middleY(),
                zoom * sprite.width(),
                zoom * sprite.height());
    }

    /** Draws a part as the style's skin has it, and returns false if that has no picture for it. */
    boolean skin(SkinPart part, Color tint, Box box) {
        NineSlice picture = style.source().skin().get(part);
        if (picture != null && box.width() > 0 && box.height() > 0) {
            canvas.nineSlice(fade(tint), picture, box.middleX(), -box.middleY(), box.width(), box.height());
        }
        return picture != null;
    }

    boolean skin(SkinPart part, Box box) {
        return skin(part, Colors.WHITE, box);
    }

    /** Draws the empty length of a bar or a slider. */
    void track(Color plain, Box box) {
        if (!skin(SkinPart.TRACK, box)) {
            fill(plain, box);
        }
    }

    /** Draws the filled length of a bar or a slider. */
    void level(Color color, Box box) {
        if (!skin(SkinPart.FILL, color, box)) {
            fill(color, box);
        }
    }

    void handle(Color plain, Box box) {
        if (!skin(SkinPart.HANDLE, box)) {
            fill(plain, box, box.width() / 2);
        }
    }

    void panel(Box box) {
        if (skin(SkinPart.PANEL, box)) {
            return;
        }
        float radius = 1.8f * style.corner();
        for (int layer = 1; layer <= SHADOW_LAYERS; layer++) {
            Box shadow = new Box(box.left(), box.top() + 3, box.width(), box.height()).inset(-layer, -layer);
            border(Colors.BLACK.withAlpha(0.024f - 0.002f * layer), layer + 3, shadow, radius + layer);
        }
        fill(style.background(), box, radius);
        border(style.shade(0.14f), 1, box, radius);
    }

    /** Draws the line under a panel's title. */
    void rule(Box line) {
        boolean framed = style.source().skin().containsKey(SkinPart.PANEL);
        fill(style.shade(framed ? 0.25f : 0.1f), line.inset(framed ? style.padding() : 0, 0), 0);
    }

    void tooltip(Box box) {
        if (skin(SkinPart.TOOLTIP, box) || skin(SkinPart.PANEL, box)) {
            return;
        }
        fill(style.shade(0.05f), box);
        border(style.shade(0.34f), 1, box, style.corner());
    }

    /** Draws the ground of an image button. */
    void slot(Box box, boolean hovered, boolean held) {
        if (!skin(SkinPart.SLOT, box)) {
            raised(box, hovered, held);
        } else {
            highlight(box, hovered, held);
        }
    }

    /** Draws the sunken ground of a field or a list. */
    void sunken(Box box, boolean hovered) {
        if (skin(SkinPart.FIELD, box)) {
            return;
        }
        fill(style.shade(0).lerp(Colors.BLACK, isDark(style.background()) ? 0.35f : 0.04f), box);
        border(style.shade(hovered ? 0.34f : 0.16f), 1, box, style.corner());
    }

    /** Draws the raised ground of a button. */
    void raised(Box box, boolean hovered, boolean held) {
        if (held ? skin(SkinPart.BUTTON_PRESSED, box) : (hovered && skin(SkinPart.BUTTON_HOVERED, box))) {
            return;
        }
        if (skin(SkinPart.BUTTON, box)) {
            highlight(box, hovered, held);
        } else {
            fill(held ? style.shade(0).lerp(style.accent(), 0.55f) : style.shade(hovered ? 0.22f : 0.12f), box);
        }
    }

    void focusRing(Box box) {
        if (!skin(SkinPart.FOCUS, box)) {
            border(style.accent(), 2, box, style.corner());
        }
    }

    void scrollbar(Scroll scroll, Box track, boolean lit) {
        if (scroll.overflows()) {
            Box thumb = scroll.thumb(track);
            handle(style.shade(lit ? 0.55f : 0.3f), thumb.inset(thumb.width() / 2 - 2.5f, 0));
        }
    }

    /** Writes one line in the middle of a box's height. If it is too long, its end gives way to an ellipsis. */
    void text(Color color, String text, Box box, Align align) {
        String line = Paragraph.onOneLine(text);
        if (style.width(line) > box.width() + 0.5f) {
            line = shortened(line, box.width());
        }
        textAt(color, line, box.left() + Alignments.share(align) * box.width(), box.middleY(), align);
    }

    /** Writes one line that can be read over a picture. */
    void outlinedText(String text, Box box, Align align) {
        boolean before = outlined;
        outlined = true;
        text(style.text(), text, box, align);
        outlined = before;
    }

    void textAt(Color color, String text, float x, float y, Align align) {
        if (outlined && isDark(color) != isDark(style.background())) {
            Color edge = style.background().withAlpha(fade(color).alpha() * (faded ? DISABLED_ALPHA : 1));
            writer.silhouettes = true;
            AROUND.forEach(step -> canvas.text(edge, text, x + step.x(), step.y() - y, style.textSize(), align));
            writer.silhouettes = false;
        }
        canvas.text(fade(color), text, x, -y, style.textSize(), align);
    }

    /** Confines what follows to a box, until the canvas is popped. */
    void pushClip(Box box) {
        canvas.push().clip(box.middleX(), -box.middleY(), box.width(), box.height());
    }

    /** Returns a colour that can be read on the accent. */
    Color onAccent() {
        return isDark(style.accent()) ? Colors.WHITE : Colors.BLACK;
    }

    Color fade(Color color) {
        return faded ? color.withAlpha(color.alpha() * DISABLED_ALPHA) : color;
    }

    /** Shows a state for which a skin has no picture. It keeps off the picture's edge, whose shape is unknown. */
    private void highlight(Box box, boolean hovered, boolean held) {
        if (hovered || held) {
            fill(held ? style.accent().withAlpha(0.45f) : style.text().withAlpha(0.1f), box.inset(2, 2));
        }
    }

    private static boolean isDark(Color color) {
        return 0.3f * color.red() + 0.59f * color.green() + 0.11f * color.blue() < 0.6f;
    }

    private String shortened(String line, float width) {
        int[] ends = Graphemes.boundaries(line).stream().toArray();
        int fits = 0;
        int tooMany = ends.length - 1;
        while (tooMany - fits > 1) {
            int tried = (fits + tooMany) / 2;
            if (style.width(line.substring(0, ends[tried]) + "…") <= width) {
                fits = tried;
            } else {
                tooMany = tried;
            }
        }
        return line.substring(0, ends[fits]) + "…";
    }

    private Outline rounded(Box box, float corner) {
        float radius = Math.max(0, Math.min(corner, Math.min(box.width(), box.height()) / 2));
        outline.clear();
        for (int quarter = 0; quarter < 4; quarter++) {
            float x = quarter == 0 || quarter == 3 ? box.right() - radius : box.left() + radius;
            float y = quarter < 2 ? box.top() + radius : box.bottom() - radius;
            for (int side = 0; side <= CORNER_SIDES; side++) {
                double angle = Math.PI / 2 * (quarter + (double) side / CORNER_SIDES);
                outline.add(x + radius * (float) Math.cos(angle), radius * (float) Math.sin(angle) - y);
            }
        }
        return outline;
    }
}
