package dev.madang.examples.face;

import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Game2D;
import dev.madang.desktop.Key;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.util.List;
import java.util.stream.IntStream;

/** A face that watches the cursor, gasps while the left button is held, and winks at a right click. */
public final class Face extends Game2D {
    private static final Color SKIN = Color.hex(0xFFCB47);
    private static final Color INK = Color.hex(0x4A2C1A);
    private static final Color BLUSH = Color.hex(0xFF6B57).withAlpha(0.4f);
    private static final float WINK_SECONDS = 0.3f;
    private static final List<Vec2> SMILE = IntStream.rangeClosed(0, 20)
            .mapToObj(i -> Vec2.fromAngle(220 + 5 * i).times(0.36f))
            .toList();

    private float winkEnd;

    private Face() {
        camera().setBackground(Color.hex(0xCDEBF2));
    }

    @Override
    protected void update(Canvas canvas) {
        if (input().justPressed(Key.MOUSE_RIGHT)) {
            winkEnd = time() + WINK_SECONDS;
        }
        canvas.text(INK, "Move the mouse, and try both buttons", 0, -0.87f, 0.07f, Align.CENTER);
        canvas.fillCircle(SKIN, 0.7f);
        canvas.strokeCircle(INK, 0.03f, 0.7f);

        // Shifting the features makes the head seem to turn.
        canvas.translate(input().cursor().clampLength(1).times(0.1f));
        canvas.fillCircle(BLUSH, -0.42f, -0.12f, 0.1f);
        canvas.fillCircle(BLUSH, 0.42f, -0.12f, 0.1f);
        eye(canvas, new Vec2(-0.24f, 0.17f), true);
        eye(canvas, new Vec2(0.24f, 0.17f), time() >= winkEnd);
        if (input().isHeld(Key.MOUSE_LEFT)) {
            canvas.translate(0, -0.3f).scale(0.8f, 1).fillCircle(INK, 0.15f);
        } else {
            canvas.path(INK, 0.04f, SMILE);
        }
    }

    private void eye(Canvas canvas, Vec2 place, boolean open) {
        canvas.push().translate(place);
        if (open) {
            canvas.fillCircle(Colors.WHITE, 0.16f);
            canvas.strokeCircle(INK, 0.02f, 0.16f);
            canvas.translate(input().cursor().minus(place).times(0.2f).clampLength(0.07f));
            canvas.fillCircle(INK, 0.08f);
            canvas.fillCircle(Colors.WHITE, 0.03f, 0.03f, 0.022f);
        } else {
            canvas.line(INK, 0.04f, -0.13f, 0, 0.13f, 0);
        }
        canvas.pop();
    }

    public static void main(String[] args) {
        new Face().run(args);
    }
}
