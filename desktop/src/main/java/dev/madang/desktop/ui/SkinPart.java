package dev.madang.desktop.ui;

/**
 * The parts of the UI that {@link dev.madang.desktop.UiStyle#withSkin} can draw with a picture. A part that has none keeps
 * its plain shape, unless it names another to borrow from.
 */
public enum SkinPart {
    /** The ground of a panel, a dialog and the keyboard on screen. */
    PANEL,
    /** The ground of a tooltip; else {@link #PANEL}. */
    TOOLTIP,
    /** A button, a tab, a choice or a key at rest. */
    BUTTON,
    /** A button under the cursor or the focus; else {@link #BUTTON}, highlighted. */
    BUTTON_HOVERED,
    /** A button that is held, and the selected tab; else {@link #BUTTON}, washed with the accent. */
    BUTTON_PRESSED,
    /** The ground of an image button; else that of a button. */
    SLOT,
    /** The ground of a text field, a list, a log and a checkbox. */
    FIELD,
    /** The empty length of a bar or a slider. */
    TRACK,
    /** The filled length of a bar or a slider. It is tinted with their colour, so draw it in white and greys. */
    FILL,
    /** The handle of a slider or a scrollbar. */
    HANDLE,
    /** The frame over what has the focus. Leave its middle clear. */
    FOCUS
}
