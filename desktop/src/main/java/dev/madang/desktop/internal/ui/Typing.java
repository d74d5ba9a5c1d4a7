package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Clipboard;
import dev.madang.desktop.Key;
import dev.madang.desktop.internal.backend.InputSink.Caret;
import dev.madang.desktop.internal.backend.TextEdit;
import dev.madang.math.Vec2;
import org.jspecify.annotations.Nullable;

/** Sends text to the field that is being typed in, from the system or from the keyboard on screen. */
public final class Typing {
    @Nullable
    FieldWidget field;

    @Nullable
    ScreenKeyboard keyboard;

    boolean fieldWasUsed;

    private final Clipboard clipboard;
    private int session;

    /** What a field kept of a composition when the focus left. Some input methods send it too, once they are stopped. */
    private String keptComposition = "";

    /** The keyboard on screen opens in the script that the player left it in. */
    private boolean korean;

    Typing(Clipboard clipboard) {
        this.clipboard = clipboard;
    }

    public void text(String typed) {
        boolean echo = typed.equals(keptComposition);
        keptComposition = "";
        if (field != null && !echo) {
            closeKeyboard();
            fieldWasUsed = true;
            field.type(typed);
        }
    }

    public void composition(String text, int caret) {
        if (!text.isEmpty()) {
            noteRealKey();
        }
        if (field != null && keyboard == null) {
            field.compose(text, caret);
        }
    }

    /** The system drops a composition when the window loses the keyboard, so the field keeps it. */
    public void focusLost() {
        if (field != null && field.isComposing()) {
            moveTo(field);
            fieldWasUsed = true;
        }
    }

    public void edit(TextEdit edit, boolean selecting) {
        if (field != null && !field.isComposing()) {
            fieldWasUsed = true;
            field.edit(edit, selecting, clipboard);
        }
    }

    public @Nullable Caret caret() {
        return field != null ? field.caret(session) : null;
    }

    void moveTo(@Nullable FieldWidget next) {
        closeKeyboard();
        if (field != null) {
            keptComposition = field.isComposing() ? field.composition() : keptComposition;
            field.commit();
        }
        field = next;
        session++;
        fieldWasUsed = false;
    }

    void noteRealKey() {
        closeKeyboard();
        keptComposition = "";
    }

    void openKeyboard(FieldWidget target) {
        moveTo(target);
        // With all of it selected, one slip of the thumb would replace the text.
        edit(TextEdit.END, false);
        keyboard = new ScreenKeyboard(target, clipboard, korean);
    }

    /** Returns whether the keyboard on screen is open, and so took a gamepad's button. */
    boolean pressOnKeyboard(Key key) {
        if (keyboard == null) {
            return false;
        }
        keyboard.press(key);
        if (keyboard.closed) {
            closeKeyboard();
        }
        return true;
    }

    /** Returns whether the keyboard on screen is at a place on the screen, and so took a click. */
    boolean clickOnKeyboard(Vec2 cursor) {
        if (keyboard == null) {
            return false;
        }
        Vec2 window = keyboard.field.panel.screen;
        boolean hit = new ScreenKeyboardView(keyboard, window).click(new Vec2(cursor.x(), window.y() - cursor.y()));
        if (keyboard.closed) {
            closeKeyboard();
        }
        return hit;
    }

    private void closeKeyboard() {
        if (keyboard != null) {
            keyboard.close();
            korean = keyboard.korean;
            keyboard = null;
        }
    }
}
