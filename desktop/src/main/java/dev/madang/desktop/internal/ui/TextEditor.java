package dev.madang.desktop.internal.ui;

import dev.madang.desktop.internal.backend.TextEdit;
import dev.madang.desktop.internal.text.Graphemes;
import java.text.Bidi;
import java.util.BitSet;
import java.util.regex.Pattern;

/** One line of text with a caret and a selection, which never part what a reader sees as one character. */
public final class TextEditor {
    private static final Pattern BREAK = Pattern.compile("\\R|\\t");
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private String text = "";
    private BitSet stops = Graphemes.boundaries("");
    private int caret;
    /** The end of the selection that stays put. */
    private int anchor;

    public String text() {
        return text;
    }

    public int caret() {
        return caret;
    }

    public int selectionStart() {
        return Math.min(caret, anchor);
    }

    public int selectionEnd() {
        return Math.max(caret, anchor);
    }

    public String selection() {
        return text.substring(selectionStart(), selectionEnd());
    }

    public void setText(String newText) {
        if (!newText.equals(text)) {
            boolean atEnd = caret == text.length();
            text = newText;
            stops = Graphemes.boundaries(text);
            moveTo(atEnd ? text.length() : caret, false);
        }
    }

    public void moveTo(int index, boolean selecting) {
        caret = stops.previousSetBit(Math.max(0, index));
        anchor = selecting ? anchor : caret;
    }

    public void selectWord() {
        moveTo(wordStart(after(caret)), false);
        moveTo(wordEnd(caret), true);
    }

    /** Replaces the selection with as much as keeps the whole within {@code maxLength} chars, put on one line. */
    public void insert(String added, int maxLength) {
        int room = Math.max(0, maxLength - text.length() + selectionEnd() - selectionStart());
        // A clipboard can be huge. Twice the room is enough even if all of it is CRLF.
        String start = added.substring(0, Math.min(added.length(), 2 * room + 2));
        String line = CONTROL.matcher(BREAK.matcher(start).replaceAll(" ")).replaceAll("");
        String fitting = line.substring(0, Graphemes.boundaries(line).previousSetBit(room));
        if (!fitting.isEmpty()) {
            replaceSelection(fitting);
        }
    }

    /** Does all but the clipboard's part: a cut only removes the selection. */
    public void apply(TextEdit edit, boolean selecting) {
        switch (edit) {
            case LEFT, RIGHT -> {
                boolean forward = (edit == TextEdit.RIGHT) == runsRight();
                if (caret != anchor && !selecting) {
                    moveTo(forward ? selectionEnd() : selectionStart(), false);
                } else {
                    moveTo(forward ? after(caret) : before(caret), selecting);
                }
            }
            case WORD_LEFT, WORD_RIGHT ->
                moveTo((edit == TextEdit.WORD_RIGHT) == runsRight() ? wordEnd(caret) : wordStart(caret), selecting);
            case HOME -> moveTo(0, selecting);
            case END -> moveTo(text.length(), selecting);
            case BACKSPACE -> deleteTo(before(caret));
            case DELETE -> deleteTo(after(caret));
            case BACKSPACE_WORD -> deleteTo(wordStart(caret));
            case DELETE_WORD -> deleteTo(wordEnd(caret));
            case SELECT_ALL -> {
                anchor = 0;
                caret = text.length();
            }
            case CUT -> replaceSelection("");
            case COPY, PASTE -> {}
        }
    }

    private void deleteTo(int index) {
        if (caret == anchor) {
            caret = index;
        }
        replaceSelection("");
    }

    private void replaceSelection(String added) {
        int end = selectionStart() + added.length();
        text = text.substring(0, selectionStart()) + added + text.substring(selectionEnd());
        stops = Graphemes.boundaries(text);
        moveTo(stops.nextSetBit(end), false);
    }

    private int wordStart(int from) {
        int index = from;
        while (index > 0 && !inWord(before(index))) {
            index = before(index);
        }
        while (index > 0 && inWord(before(index))) {
            index = before(index);
        }
        return index;
    }

    private int wordEnd(int from) {
        int index = from;
        while (index < text.length() && !inWord(index)) {
            index = after(index);
        }
        while (index < text.length() && inWord(index)) {
            index = after(index);
        }
        return index;
    }

    private boolean inWord(int index) {
        return Character.isLetterOrDigit(text.codePointAt(index));
    }

    private boolean runsRight() {
        return new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
    }

    private int before(int index) {
        return stops.previousSetBit(Math.max(0, index - 1));
    }

    private int after(int index) {
        return stops.nextSetBit(Math.min(text.length(), index + 1));
    }
}
