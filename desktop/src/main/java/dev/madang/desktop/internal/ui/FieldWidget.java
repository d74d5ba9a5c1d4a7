package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;
import dev.madang.desktop.Clipboard;
import dev.madang.desktop.internal.backend.InputSink.Caret;
import dev.madang.desktop.internal.backend.TextEdit;
import dev.madang.desktop.internal.text.Paragraph;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;

/** One line of text to edit. */
public final class FieldWidget extends Widget {
    private static final double DOUBLE_CLICK_SECONDS = 0.4;

    private final TextEditor editor = new TextEditor();
    /** What the game last got. If the editor differs, the player has typed since. */
    private String reported = "";

    private String hint = "";
    private int maxLength;
    private String composition = "";
    private int compositionCaret;
    /** How far the text has slid left to keep the caret in view. */
    private float slide;

    private float caretX;
    private double touchedAt;
    private double pressedAt = Double.NEGATIVE_INFINITY;
    private boolean selectingByMouse;

    public FieldWidget(PanelView panel) {
        super(panel);
    }

    public String update(String given, String hint, int maxLength) {
        this.hint = hint;
        this.maxLength = maxLength;
        if (!enabled || editor.text().equals(reported)) {
            editor.setText(given);
        }
        reported = editor.text();
        return reported;
    }

    boolean isComposing() {
        return !composition.isEmpty();
    }

    String composition() {
        return composition;
    }

    void type(String text) {
        composition = "";
        editor.insert(text, maxLength);
        touch();
    }

    void compose(String text, int caret) {
        if (!text.isEmpty()) {
            editor.apply(TextEdit.CUT, false);
        }
        composition = text;
        compositionCaret = caret;
        touch();
    }

    /** Keeps what is being composed: in Korean, the last syllable typed always is. */
    void commit() {
        type(composition);
    }

    void edit(TextEdit edit, boolean selecting, Clipboard clipboard) {
        if (edit == TextEdit.PASTE) {
            type(clipboard.get().strip());
        } else if ((edit == TextEdit.COPY || edit == TextEdit.CUT)
                && !editor.selection().isEmpty()) {
            clipboard.set(editor.selection());
        }
        editor.apply(edit, selecting);
        touch();
    }

    public void selectAll() {
        editor.apply(TextEdit.SELECT_ALL, false);
    }

    Caret caret(int session) {
        Vec2 top = panel.toScreen(inside().left() + caretX - slide, box.top());
        return new Caret(session, top.x(), top.y(), box.height() * panel.scale);
    }

    @Override
    void press(Vec2 at) {
        int before = editor.caret();
        editor.moveTo(indexAt(at), panel.input.isShiftHeld());
        boolean twice = editor.caret() == before && panel.input.time - pressedAt < DOUBLE_CLICK_SECONDS;
        if (twice) {
            editor.selectWord();
        }
        selectingByMouse = !twice;
        pressedAt = panel.input.time;
        touch();
    }

    @Override
    void drag(Vec2 to) {
        if (selectingByMouse) {
            editor.moveTo(indexAt(to), true);
        }
    }

    @Override
    void paint(UiPainter painter) {
        Theme style = style();
        boolean typing = panel.input.typing.field == this;
        paintLabel(painter);
        painter.sunken(control(), isHovered());
        Box inside = inside();
        int caret = editor.caret();
        String shown = new StringBuilder(Paragraph.onOneLine(editor.text()))
                .insert(caret, composition)
                .toString();
        if (shown.isEmpty()) {
            painter.text(style.shade(0.42f), hint, inside, Align.LEFT);
        }
        caretX = typing ? xOf(shown, caret + (isComposing() ? compositionCaret : 0)) : 0;
        slide = Math.min(slide, Math.max(0, style.width(shown) - inside.width()));
        slide = Maths.clamp(slide, caretX - inside.width(), caretX);

        painter.pushClip(inside.inset(-2, 0));
        float left = inside.left() - slide;
        Box line = inside.withHeight(style.lineHeight());
        if (typing && !editor.selection().isEmpty()) {
            painter.fill(
                    style.accent().withAlpha(0.45f),
                    span(line, shown, editor.selectionStart(), editor.selectionEnd()),
                    2);
        }
        painter.textAt(style.text(), shown, left, inside.middleY(), Align.LEFT);
        if (isComposing()) {
            Box under = new Box(line.left(), line.bottom() - 1, line.width(), 1);
            painter.fill(style.text(), span(under, shown, caret, caret + composition.length()), 0);
        }
        if (typing && (panel.input.time - touchedAt) % 1 < 0.6) {
            float x = Math.round(left + caretX);
            painter.fill(style.text(), line.between(x, x + 1), 0);
        }
        painter.canvas.pop();
        if (typing) {
            painter.focusRing(control());
        } else if (showsFocus()) {
            painter.border(style.muted(), 2, control(), style.corner());
        }
    }

    private Box span(Box line, String shown, int from, int to) {
        float one = line.left() - slide + xOf(shown, from);
        float other = line.left() - slide + xOf(shown, to);
        return line.between(Math.min(one, other), Math.max(one, other));
    }

    private float xOf(String shown, int index) {
        return style().caretAt(shown, index);
    }

    private int indexAt(Vec2 place) {
        return style().indexAt(Paragraph.onOneLine(editor.text()), place.x() - inside().left() + slide);
    }

    private Box inside() {
        return control().inset(style().gap() + 1, 0);
    }

    private void touch() {
        touchedAt = panel.input.time;
    }
}
