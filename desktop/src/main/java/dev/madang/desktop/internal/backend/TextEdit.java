package dev.madang.desktop.internal.backend;

/** What a key does in a text field. */
public enum TextEdit {
    LEFT,
    RIGHT,
    WORD_LEFT,
    WORD_RIGHT,
    HOME,
    END,
    BACKSPACE,
    DELETE,
    BACKSPACE_WORD,
    DELETE_WORD,
    SELECT_ALL,
    COPY,
    CUT,
    PASTE
}
