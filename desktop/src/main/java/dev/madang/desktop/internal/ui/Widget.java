package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;
import dev.madang.desktop.Key;
import dev.madang.desktop.Sprite;
import dev.madang.desktop.ui.RichText;
import dev.madang.math.Vec2;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the UI keeps of a widget from one frame to the next. Events change it as they arrive, the game's next call reads
 * the outcome, and the end of that frame paints it. Places are in its panel's content.
 */
public abstract class Widget {
    private static final float LABEL_SHARE = 0.36f;

    public final PanelView panel;
    public Box box = Box.EMPTY;
    public String label = "";
    public boolean enabled = true;
    boolean submitted;

    /** What it shows, and so what follows the cursor when it is dragged. */
    @Nullable
    Sprite picture;

    // The game gives these three anew in each frame, after the widget itself.
    public @Nullable RichText tooltip;
    public @Nullable Object payload;

    @Nullable
    Predicate<Object> accepts;

    /** What was dropped on it since the last frame. */
    @Nullable
    Object received;

    Widget(PanelView panel) {
        this.panel = panel;
    }

    abstract void paint(UiPainter painter);

    public boolean takesMouse() {
        return true;
    }

    boolean takesFocus() {
        return enabled && takesMouse();
    }

    void press(Vec2 at) {}

    void drag(Vec2 to) {}

    /** Answers a release of the mouse over the widget that it was pressed on. */
    void click() {}

    /** Answers Enter, Space and south. */
    void activate() {
        click();
    }

    /** Returns whether it had a use for an arrow, a page key, Home or End. */
    boolean step(Key key) {
        return false;
    }

    /** Returns whether it had a use for the wheel. */
    boolean wheel(float notches) {
        return false;
    }

    /** Tells whether up and down move within it, so that left and right must be the way out. */
    boolean keepsUpAndDown() {
        return false;
    }

    final boolean isDraggedOrDroppedOn() {
        return payload != null || accepts != null;
    }

    /** Returns its box in points from the window's top left. */
    final Box inWindow() {
        return panel.toWindow(box);
    }

    public final Theme style() {
        return panel.style;
    }

    final boolean isHovered() {
        return enabled && panel.input.hovered == this;
    }

    final boolean isHeld() {
        return panel.input.dragged == this;
    }

    final boolean showsFocus() {
        return panel.input.showsFocusOn(this);
    }

    /** Returns the part that a label at the left leaves. */
    public final Box control() {
        return label.isEmpty() ? box : box.between(box.left() + Math.round(LABEL_SHARE * box.width()), box.right());
    }

    final void paintLabel(UiPainter painter) {
        if (!label.isEmpty()) {
            Box room = box.between(box.left(), control().left() - style().gap());
            painter.text(style().shade(0.8f), label, room, Align.LEFT);
        }
    }
}
