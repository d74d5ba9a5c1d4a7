package dev.madang.desktop;

import dev.madang.desktop.internal.ui.PanelSpec;
import org.jspecify.annotations.Nullable;

/**
 * How a panel of the {@link Ui} looks and where it goes. Start with {@link #at}; each other method returns a changed
 * copy. Lengths are points before the style's scale. Immutable.
 */
public final class Panel {
    final PanelSpec spec;
    final @Nullable UiStyle style;

    private Panel(PanelSpec spec, @Nullable UiStyle style) {
        this.spec = spec;
        this.style = style;
    }

    /** Starts with a panel for the mouse, which leaves the keys and the gamepads to the game. */
    public static Panel at(Anchor anchor) {
        return new Panel(PanelSpec.at(anchor), null);
    }

    /** Sets the heading above its widgets. An empty one, as at first, takes no room. */
    public Panel withTitle(String title) {
        return new Panel(spec.withTitle(title), style);
    }

    /**
     * Sets the width, which is otherwise 280. A narrow window narrows it.
     *
     * @throws IllegalArgumentException unless it is above 0
     */
    public Panel withWidth(float width) {
        if (!(width > 0)) {
            throw new IllegalArgumentException("A panel's width must be above 0, not " + width);
        }
        return new Panel(spec.withWidth(width), style);
    }

    /** Sets the distance from the window's sides, and from its top and bottom. Both are otherwise 16. */
    public Panel withMargin(float x, float y) {
        return new Panel(spec.withMargin(x, y), style);
    }

    /** Gives it a style and a scale of its own, in place of {@link Ui#style}. */
    public Panel withStyle(UiStyle style) {
        return new Panel(spec, style);
    }

    /** Makes it take Tab, the arrows, Enter, Space, the d-pad, the left stick, south and east while it shows. */
    public Panel asMenu() {
        return new Panel(spec.asMenu(), style);
    }

    /**
     * Makes it a menu that goes over the other panels and dims them. While it shows, they and the game get no presses but
     * F1 to F12.
     */
    public Panel asDialog() {
        return new Panel(spec.asDialog(), style);
    }

    /** Leaves out the background and the padding, as for a HUD. Clicks between its widgets reach the game. */
    public Panel bare() {
        return new Panel(spec.asBare(), style);
    }
}
