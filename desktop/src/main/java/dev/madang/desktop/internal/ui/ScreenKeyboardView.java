package dev.madang.desktop.internal.ui;

import static dev.madang.desktop.internal.ui.ScreenKeyboard.COLUMNS;
import static dev.madang.desktop.internal.ui.ScreenKeyboard.COMMAND_ROW;

import dev.madang.desktop.Align;
import dev.madang.desktop.Key;
import dev.madang.desktop.internal.ui.ScreenKeyboard.Command;
import dev.madang.desktop.settings.Texts;
import dev.madang.math.Vec2;
import java.util.Locale;

/** Places the keyboard on screen above or below its field, whichever has more room, and draws it. */
final class ScreenKeyboardView {
    private static final float KEY_GAP = 4;
    private static final float HINT_SCALE = 0.8f;

    /** In a very low window it would sooner cover the field than shrink further. */
    private static final float LEAST_SHARE = 0.6f;

    private final ScreenKeyboard keyboard;
    private final Theme style;
    private final Box frame;
    private final Vec2 corner;
    private final float scale;

    ScreenKeyboardView(ScreenKeyboard keyboard, Vec2 window) {
        this.keyboard = keyboard;
        style = keyboard.field.style();
        Box lastKey = keyAt(COMMAND_ROW, COLUMNS - 1);
        frame = new Box(
                0, 0, lastKey.right() + style.padding(), lastKey.bottom() + 2 * style.lineHeight() + style.gap());
        Box field = keyboard.field.inWindow();
        boolean below = window.y() - field.bottom() >= field.top();
        float room = (below ? window.y() - field.bottom() : field.top()) - 2 * style.gap();
        float wanted = keyboard.field.panel.scale;
        float fitting = Math.max(LEAST_SHARE * wanted, Math.min(wanted, room / frame.height()));
        scale = Math.min(fitting, Math.min(window.x() / frame.width(), window.y() / frame.height()));
        float height = frame.height() * scale;
        float top = below ? field.bottom() + style.gap() : field.top() - style.gap() - height;
        float left = field.middleX() - frame.width() * scale / 2;
        corner = new Vec2(
                Math.max(0, Math.min(left, window.x() - frame.width() * scale)),
                Math.max(0, Math.min(top, window.y() - height)));
    }

    /** Presses the key at a place from the window's top left. Returns whether the keyboard is there at all. */
    boolean click(Vec2 inWindow) {
        Vec2 place = inWindow.minus(corner).times(1 / scale);
        for (int row = 0; row <= COMMAND_ROW; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                if (keyAt(row, column).contains(place)) {
                    keyboard.row = row;
                    keyboard.column = column;
                    keyboard.pressSelected();
                    return true;
                }
            }
        }
        return frame.contains(place);
    }

    void paint(UiPainter painter, Texts texts) {
        painter.beginLayer(style, corner, scale);
        painter.panel(frame);
        for (int row = 0; row <= COMMAND_ROW; row++) {
            for (int column = 0; column < COLUMNS; column += row == COMMAND_ROW ? 2 : 1) {
                Box key = keyAt(row, column);
                Command command = row == COMMAND_ROW ? ScreenKeyboard.commandAt(column) : null;
                String cap = command != null
                        ? texts.get("keyboard." + command.name().toLowerCase(Locale.ROOT))
                        : String.valueOf(keyboard.characterAt(row, column));
                painter.raised(key, false, command == Command.SHIFT && keyboard.shifted);
                painter.text(style.text(), cap, key, Align.CENTER);
            }
        }
        painter.focusRing(keyAt(keyboard.row, keyboard.column));

        String hint = texts.get(
                "keyboard.hint",
                texts.nameOf(Key.PAD_WEST),
                texts.nameOf(Key.PAD_NORTH),
                texts.nameOf(Key.LEFT_TRIGGER),
                texts.nameOf(Key.PAD_START),
                texts.nameOf(Key.PAD_EAST));
        float top = keyAt(COMMAND_ROW, 0).bottom() + style.gap() + style.lineHeight() / 2 - 2;
        painter.canvas.translate(frame.middleX(), -top).scale(HINT_SCALE);
        painter.textAt(style.muted(), hint, 0, 0, Align.CENTER);
    }

    private Box keyAt(int row, int column) {
        float across = style.rowHeight() + 2 * KEY_GAP;
        float down = style.rowHeight() + KEY_GAP;
        int span = row == COMMAND_ROW ? 2 : 1;
        return new Box(
                style.padding() + (column - column % span) * across,
                style.padding() + row * down,
                span * across - KEY_GAP,
                style.rowHeight());
    }
}
