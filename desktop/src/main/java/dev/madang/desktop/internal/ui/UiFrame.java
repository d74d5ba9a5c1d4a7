package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Ui;
import dev.madang.desktop.UiStyle;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The panels and widgets that a game declares during one frame. They are painted at its end, over all else. */
public final class UiFrame {
    // What changes between these two is the player's doing.
    public Runnable beforePanel = () -> {};
    public Runnable afterPanel = () -> {};

    private final UiInput input;
    private final UiPainter painter;
    private final RetainedSet<PanelView> panels = new RetainedSet<>();
    private boolean inFrame;
    private int declared;

    /** How many of this frame's first panels are left out if they are menus. */
    private int covered;

    /** The widget that was declared last, which {@link Ui#submitted} and its like are about. */
    private @Nullable Widget last;

    private boolean lastSubmitted;
    private @Nullable Widget toFocus;

    public UiFrame(UiInput input, UiPainter painter) {
        this.input = input;
        this.painter = painter;
    }

    /** Starts a frame, some real seconds after the first. */
    public void begin(double time) {
        if (inFrame) {
            // The last frame was never ended, so it showed nothing.
            panels.endFrame();
            input.show(List.of());
        }
        inFrame = true;
        declared = 0;
        covered = 0;
        input.beginFrame(time);
    }

    public void end() {
        inFrame = false;
        List<PanelView> shown = panels.endFrame();
        if (covered > 0) {
            shown = new ArrayList<>(shown);
            shown.subList(0, covered).removeIf(view -> view.panel.menu());
        }
        input.show(shown);
        if (toFocus != null && toFocus.takesFocus()) {
            input.focus(toFocus);
        }
        toFocus = null;
        last = null;
        lastSubmitted = false;
        shown.forEach(panel -> panel.paint(painter));
    }

    /** Hides the menus that this frame has declared so far. They keep their focus for when they show again. */
    public void hideMenus() {
        covered = declared;
    }

    /** Returns how much a style enlarges everything in this frame. */
    public float scaleOf(UiStyle style) {
        return Theme.scaleIn(style, screenSize().y());
    }

    public Vec2 screenSize() {
        return painter.canvas.screenSize();
    }

    /** Returns the panel that the frame before had for this, or else a new one. */
    public PanelView declare(PanelSpec panel) {
        if (!inFrame) {
            throw new IllegalStateException(
                    "A panel can only be shown while a frame is drawn, as in update or drawHud");
        }
        declared++;
        return panels.claim(PanelView.class, panel.anchor(), panel.title(), () -> new PanelView(input));
    }

    /** Makes a widget the last, and takes the Enter that was pressed in it. */
    public void declare(Widget widget) {
        last = widget;
        lastSubmitted = widget.submitted && widget.enabled;
        widget.submitted = false;
    }

    public boolean wasLastSubmitted() {
        return lastSubmitted;
    }

    public boolean isLastActive() {
        return last != null && (last == input.typing || last.isHeld());
    }

    public void focusLast() {
        toFocus = last;
    }
}
