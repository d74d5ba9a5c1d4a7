package dev.madang.examples.gallery;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Game2D;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import java.util.List;
import java.util.stream.IntStream;

/** Every shape that the canvas draws. */
public final class Gallery extends Game2D {
    private static final Color PAPER = Color.hex(0xF4F1EA);
    private static final Color INK = Color.hex(0x2B2D42);
    private static final Color CORAL = Color.hex(0xEF6F6C);
    private static final Color SEA = Color.hex(0x2A9D8F);
    private static final Color SKY = Color.hex(0x4D8FD1);
    private static final Color PLUM = Color.hex(0x8E6BBF);
    private static final Color SUN = Color.hex(0xF2B134);
    private static final float LINE = 0.08f;
    private static final int COLUMNS = 5;
    private static final float SPACING = 2.4f;

    private static final List<Vec2> ARROW = List.of(
            new Vec2(0.7f, 0),
            new Vec2(0.05f, 0.6f),
            new Vec2(0.05f, 0.25f),
            new Vec2(-0.65f, 0.25f),
            new Vec2(-0.45f, 0),
            new Vec2(-0.65f, -0.25f),
            new Vec2(0.05f, -0.25f),
            new Vec2(0.05f, -0.6f));
    private static final List<Vec2> LOOPS = IntStream.rangeClosed(0, 90)
            .mapToObj(i -> new Vec2(0.6f * Maths.sin(8 * i), 0.5f * Maths.sin(12 * i)))
            .toList();

    private int exhibits;

    private Gallery() {
        camera().setBackground(PAPER);
    }

    @Override
    protected void update(Canvas canvas) {
        // Zooms out in a narrow window, so that every column stays in view.
        camera().setHeight(Math.max(7.8f, 12.4f * camera().height() / camera().width()));
        exhibits = 0;

        show(canvas, "fillBox", () -> canvas.fillBox(CORAL, 1.2f, 0.9f));
        show(canvas, "fillCircle", () -> canvas.fillCircle(SEA, 0.6f));
        show(canvas, "fillTriangle", () -> canvas.fillTriangle(SKY, -0.6f, -0.45f, 0.6f, -0.45f, 0, 0.6f));
        show(canvas, "fillPolygon", () -> canvas.fillPolygon(PLUM, ARROW));
        show(canvas, "fillStar", () -> canvas.fillStar(SUN, 0.7f, 0.3f));

        show(canvas, "strokeBox", () -> canvas.strokeBox(CORAL, LINE, 1.2f, 0.9f));
        show(canvas, "strokeCircle", () -> canvas.strokeCircle(SEA, LINE, 0.6f));
        show(canvas, "strokeTriangle", () -> canvas.strokeTriangle(SKY, LINE, -0.6f, -0.45f, 0.6f, -0.45f, 0, 0.6f));
        show(canvas, "strokePolygon", () -> canvas.strokePolygon(PLUM, LINE, ARROW));
        show(canvas, "strokeStar", () -> canvas.strokeStar(SUN, LINE, 0.62f, 0.36f, 8));

        show(canvas, "point", () -> sunflower(canvas));
        show(canvas, "line", () -> lines(canvas));
        show(canvas, "path", () -> canvas.path(SKY.withAlpha(0.6f), LINE, LOOPS));
        show(canvas, "withAlpha", () -> overlaps(canvas));
        show(canvas, "text", () -> canvas.text(INK, "Madang", 0, 0, 0.42f, Align.CENTER));
    }

    /** Draws the next card, and lets an exhibit sway on it. */
    private void show(Canvas canvas, String caption, Runnable exhibit) {
        int column = exhibits % COLUMNS;
        int row = exhibits / COLUMNS;
        exhibits++;
        canvas.push().translate((column - 2) * SPACING, (1 - row) * SPACING);
        canvas.fillBox(INK.withAlpha(0.08f), 0.04f, -0.04f, 2.15f, 2.15f);
        canvas.fillBox(Colors.WHITE, 2.15f, 2.15f);
        canvas.text(INK, caption, 0, -0.82f, 0.2f, Align.CENTER);
        canvas.translate(0, 0.18f).rotate(10 * Maths.sin(70 * time() + 40 * exhibits));
        exhibit.run();
        canvas.pop();
    }

    private static void sunflower(Canvas canvas) {
        for (int seed = 1; seed <= 120; seed++) {
            Vec2 place = Vec2.fromAngle(137.5f * seed).times(0.06f * (float) Math.sqrt(seed));
            canvas.point(SUN.lerp(CORAL, seed / 120f), place.x(), place.y());
        }
    }

    private static void lines(Canvas canvas) {
        for (int i = 0; i < 5; i++) {
            float x = 0.25f * i - 0.5f;
            canvas.line(SEA, 0.015f + 0.03f * i, x - 0.1f, -0.5f, x + 0.1f, 0.5f);
        }
    }

    private static void overlaps(Canvas canvas) {
        for (Color color : List.of(CORAL, SKY, SUN)) {
            canvas.rotate(120).fillCircle(color.withAlpha(0.6f), 0, 0.25f, 0.42f);
        }
    }

    public static void main(String[] args) {
        new Gallery().run(args);
    }
}
