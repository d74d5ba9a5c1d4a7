package dev.madang.desktop.internal.views;

import dev.madang.app.internal.launch.ReplayControls;
import dev.madang.desktop.Align;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Input;
import dev.madang.desktop.Key;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.util.Locale;

/** The timeline at the bottom of a replay's window, and the keys that go with it. Lengths are points. */
final class ReplayBar {
    private static final Color PANEL = Color.hex(0x14171C);
    private static final Color TRACK = Color.hex(0x4A5361);
    private static final Color PLAYED = Color.hex(0xFFC53D);
    private static final Color HINT = Color.hex(0xA9B2BF);
    private static final float HINTS_WIDTH = 620;

    private static final float HEIGHT = 48;
    private static final float MARGIN = 16;
    private static final float TRACK_Y = 36;
    private static final float TEXT_Y = 15;
    private static final float TEXT_SIZE = 13;
    private static final int SKIP_SECONDS = 5;

    private final ReplayControls controls;
    private boolean hidden;
    private boolean dragging;

    ReplayBar(ReplayControls controls) {
        this.controls = controls;
    }

    /** Acts on a frame's input, and draws over all else. */
    void update(Stage stage) {
        float width = stage.cameraState.screenSize().x();
        readMouse(stage.frameInput, width);
        readKeys(stage.frameInput);
        if (!hidden) {
            draw(stage.beginPass().useScreen(), width, stage.texts.get("replay.hints", SKIP_SECONDS));
            stage.writer.resetAfter("The replay's timeline");
        }
    }

    private void readKeys(Input input) {
        long skip = (long) SKIP_SECONDS * controls.tickRate();
        for (Key key : Key.values()) {
            if (input.justPressed(key)) {
                switch (key) {
                    case SPACE -> controls.togglePause();
                    case R -> controls.reverse();
                    case UP -> controls.multiplySpeed(2);
                    case DOWN -> controls.multiplySpeed(0.5f);
                    case LEFT -> controls.seek(controls.position() - skip);
                    case RIGHT -> controls.seek(controls.position() + skip);
                    case COMMA -> controls.stepBy(-1);
                    case PERIOD -> controls.stepBy(1);
                    case HOME -> controls.seek(0);
                    case END -> controls.seek(controls.length());
                    case TAB -> hidden = !hidden;
                    default -> {}
                }
            }
        }
    }

    private void readMouse(Input input, float width) {
        Vec2 cursor = input.screenCursor();
        dragging |= input.justPressed(Key.MOUSE_LEFT) && !hidden && cursor.y() <= HEIGHT;
        if (dragging) {
            controls.seek(
                    Math.round((double) controls.length() * (cursor.x() - MARGIN) / Math.max(1, width - 2 * MARGIN)));
        }
        dragging &= input.isHeld(Key.MOUSE_LEFT);
        controls.setHeld(dragging);
    }

    private void draw(Canvas canvas, float width, String hints) {
        float knob = MARGIN + (width - 2 * MARGIN) * controls.position() / Math.max(1, controls.length());
        canvas.fillBox(PANEL, width / 2, HEIGHT / 2, width, HEIGHT);
        canvas.line(TRACK, 4, MARGIN, TRACK_Y, width - MARGIN, TRACK_Y);
        canvas.line(PLAYED, 4, MARGIN, TRACK_Y, knob, TRACK_Y);
        canvas.fillCircle(Colors.WHITE, knob, TRACK_Y, dragging ? 8 : 6);

        if (controls.isPlaying()) {
            float tip = controls.isReversed() ? -5 : 5;
            canvas.fillTriangle(Colors.WHITE, MARGIN + tip, TEXT_Y, MARGIN - tip, TEXT_Y + 6, MARGIN - tip, TEXT_Y - 6);
        } else {
            canvas.fillBox(Colors.WHITE, MARGIN - 3, TEXT_Y, 3, 12);
            canvas.fillBox(Colors.WHITE, MARGIN + 3, TEXT_Y, 3, 12);
        }
        String speed =
                controls.speed() < 1 ? "1/" + Math.round(1 / controls.speed()) : "" + Math.round(controls.speed());
        String status = time(controls.position()) + " / " + time(controls.length()) + "  " + speed + "×";
        canvas.text(Colors.WHITE, status, MARGIN + 14, TEXT_Y, TEXT_SIZE, Align.LEFT);
        if (width >= HINTS_WIDTH) {
            canvas.text(
                    HINT, hints, width - MARGIN, TEXT_Y, Math.min(TEXT_SIZE, 11 * width / HINTS_WIDTH), Align.RIGHT);
        }
    }

    private String time(long step) {
        long hundredths = step * 100 / controls.tickRate();
        return String.format(Locale.ROOT, "%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
    }
}
