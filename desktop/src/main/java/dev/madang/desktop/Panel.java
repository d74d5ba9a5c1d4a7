package dev.madang.desktop;

import org.jspecify.annotations.Nullable;

/** How a panel looks and where it goes. Lengths are points before the style's scale. Immutable. */
public final class Panel {
    final Anchor anchor;
    String title = "";
    float width = 280;
    float marginX = 16;
    float marginY = 16;
    boolean menu;
    boolean bare;

    @Nullable
    UiStyle style;

    private Panel(Anchor anchor) {
        this.anchor = anchor;
    }

    /** Starts with a panel for the mouse, which leaves the keys and the gamepads to the game. */
    public static Panel at(Anchor anchor) {
        return new Panel(anchor);
    }

    public Panel withTitle(String title) {
        Panel copy = copy();
        copy.title = title;
        return copy;
    }

    /** Sets the width, which is otherwise 280. A narrow window narrows it. */
    public Panel withWidth(float width) {
        if (!(width > 0)) {
            throw new IllegalArgumentException("A panel's width must be above 0, not " + width);
        }
        Panel copy = copy();
        copy.width = width;
        return copy;
    }

    /** Sets the distance from the window's sides, and from its top and bottom. Both are otherwise 16. */
    public Panel withMargin(float x, float y) {
        Panel copy = copy();
        copy.marginX = x;
        copy.marginY = y;
        return copy;
    }

    /** Gives it a style and a scale of its own, in place of {@link Ui#style}. */
    public Panel withStyle(UiStyle style) {
        Panel copy = copy();
        copy.style = style;
        return copy;
    }

    /** Makes it take Tab, the arrows, Enter, Space, the d-pad, the left stick, south and east while it shows. */
    public Panel asMenu() {
        Panel copy = copy();
        copy.menu = true;
        return copy;
    }

    /** Leaves out the background and the padding, as for a HUD. Clicks between its widgets reach the game. */
    public Panel bare() {
        Panel copy = copy();
        copy.bare = true;
        return copy;
    }

    private Panel copy() {
        Panel copy = new Panel(anchor);
        copy.title = title;
        copy.width = width;
        copy.marginX = marginX;
        copy.marginY = marginY;
        copy.menu = menu;
        copy.bare = bare;
        copy.style = style;
        return copy;
    }
}
