package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;
import dev.madang.desktop.Sprite;
import dev.madang.math.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the player is carrying from one widget to another, with the mouse or with the focus. */
final class DragAndDrop {
    private record Load(
            Widget source, Object payload, @Nullable Sprite picture, String label, boolean byMouse) {}

    private @Nullable Load load;

    /** Whether the player has turned a page since, which may take the source out of view. */
    private boolean pageTurned;

    boolean isCarrying() {
        return load != null;
    }

    boolean isCarryingByMouse() {
        return load != null && load.byMouse;
    }

    /** Returns whether the widget had something to carry. */
    boolean pickUp(@Nullable Widget source, boolean byMouse) {
        if (source == null || !source.enabled || source.payload == null) {
            return false;
        }
        load = new Load(source, source.payload, source.picture, source.label, byMouse);
        pageTurned = false;
        return true;
    }

    /** Gives the load to a widget that takes it, or puts it back on its source. Elsewhere it stays in hand. */
    void dropOn(@Nullable Widget target) {
        if (load != null && target != null && (isSource(target) || isTarget(target))) {
            target.received = isSource(target) ? null : load.payload;
            load = null;
        }
    }

    void cancel() {
        load = null;
    }

    void notePageTurned() {
        pageTurned = true;
    }

    /** Lets go of what the game no longer offers, such as loot that another player took first. */
    void keepWithin(List<PanelView> usable) {
        if (load != null) {
            Widget source = load.source;
            boolean offered = source.enabled && isSource(source) && source.panel.widgets.contains(source);
            load = usable.contains(source.panel) && (offered || pageTurned) ? load : null;
        }
    }

    /** Dims the source, and marks each widget that would take the load. */
    void paintOver(Widget widget, UiPainter painter) {
        Theme style = widget.style();
        if (isSource(widget)) {
            painter.fill(style.background().withAlpha(0.65f), widget.box);
        } else if (isTarget(widget)) {
            boolean aimedAt = isCarryingByMouse() ? widget.isHovered() : widget.showsFocus();
            painter.border(style.accent().withAlpha(aimedAt ? 1 : 0.45f), aimedAt ? 2 : 1, widget.box, style.corner());
        }
    }

    /** Draws the load at the cursor, which is in points from the window's top left, or lifted above the focus. */
    void paintLoad(UiPainter painter, Vec2 cursor, @Nullable Widget focus) {
        if (load == null) {
            return;
        }
        PanelView panel = load.source.panel;
        Theme style = panel.style;
        Vec2 middle = cursor;
        if (!load.byMouse && focus != null) {
            Box over = focus.inWindow();
            middle = new Vec2(over.middleX() + over.height() / 4, over.top() + over.height() / 6);
        }
        painter.beginLayer(style, middle, panel.scale);
        if (load.picture != null) {
            float half = 0.4f * Math.min(load.source.box.height(), 3 * style.rowHeight());
            painter.image(load.picture, Box.EMPTY.inset(-half, -half));
        } else {
            Box chip = Box.EMPTY.inset(-style.width(load.label) / 2 - style.padding(), -style.rowHeight() / 2);
            painter.raised(chip, true, true);
            painter.text(style.text(), load.label, chip, Align.CENTER);
        }
    }

    private boolean isSource(Widget widget) {
        return load != null && widget == load.source && load.payload.equals(widget.payload);
    }

    private boolean isTarget(Widget widget) {
        return load != null && widget.enabled && widget.accepts != null && widget.accepts.test(load.payload);
    }
}
