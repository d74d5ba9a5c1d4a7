package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Canvas;
import dev.madang.desktop.Ui;
import dev.madang.desktop.UiStyle;
import dev.madang.desktop.settings.Texts;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The panels and widgets that a game declares during one frame. They are painted at its end, over all else. */
public final class UiFrame {
    // What changes between these two is the player's doing.
    public Runnable beforePanel = () -> {};
    public Runnable afterPanel = () -> {};

    public final Tooltips tooltips = new Tooltips();

    private final UiInput input;
    private final Texts texts;
    private final List<Consumer<Canvas>> above = new ArrayList<>();
    private final UiPainter painter;
    private final RetainedSet<PanelView> panels = new RetainedSet<>();
    private boolean inFrame;
    private int declared;

    /** How many of this frame's first panels are left out if they are menus. */
    private int covered;

    /** The widget that was declared last, which {@link Ui#submitted} and its like are about. */
    private @Nullable Widget last;

    private boolean lastSubmitted;
    private @Nullable Object lastReceived;
    private @Nullable Widget toFocus;

    public UiFrame(UiInput input, UiPainter painter, Texts texts) {
        this.input = input;
        this.texts = texts;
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
        above.clear();
        declared = 0;
        covered = 0;
        input.beginFrame(time);
    }

    public void end() {
        inFrame = false;
        List<PanelView> shown = panels.endFrame();
        shown.subList(0, covered).removeIf(view -> view.panel.menu());
        // The inspector's panels come last, and must stay in reach.
        if (!input.inspecting) {
            shown.sort(Comparator.comparing(view -> view.panel.dialog()));
        }
        input.show(shown);
        if (toFocus != null && toFocus.takesFocus() && input.usablePanels().contains(toFocus.panel)) {
            input.focus(toFocus);
        }
        toFocus = null;
        last = null;
        lastSubmitted = false;
        lastReceived = null;
        shown.forEach(panel -> panel.paint(painter));
        paintAbovePanels();
    }

    /** Keeps a drawing for the end of this frame. */
    public void drawAbove(Consumer<Canvas> drawing) {
        requireFrame("The UI can only be drawn above");
        above.add(drawing);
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
        requireFrame("A panel can only be shown");
        declared++;
        return panels.claim(PanelView.class, panel.anchor(), panel.title(), () -> new PanelView(input));
    }

    /** Makes a widget the last, and takes the Enter that was pressed in it and what was dropped on it. */
    public void declare(Widget widget) {
        last = widget;
        lastSubmitted = widget.submitted && widget.enabled;
        widget.submitted = false;
        lastReceived = widget.enabled ? widget.received : null;
        widget.received = null;
        widget.tooltip = null;
        widget.payload = null;
        widget.accepts = null;
    }

    /** Returns the last widget, for a call that makes no sense without one. */
    public Widget last(String call) {
        if (last == null) {
            throw new IllegalStateException(call + " is about the widget just before it, and there is none");
        }
        return last;
    }

    /** Returns the last widget, for a call that needs one which shows the focus and has no use of its own for a drag. */
    public Widget lastButtonOrImage(String call) {
        Widget widget = last(call);
        if (!(widget instanceof ButtonWidget || widget instanceof ImageWidget)) {
            throw new IllegalStateException(call + " must come just after a button, an image button or an image");
        }
        return widget;
    }

    /** Lets the last widget take some payloads, besides any that it already does, and returns one that it was given. */
    public <T> Optional<T> receive(Class<T> kind, Predicate<? super T> wanted) {
        Widget target = lastButtonOrImage("dropped");
        Predicate<Object> test = payload -> kind.isInstance(payload) && wanted.test(kind.cast(payload));
        target.accepts = target.accepts != null ? target.accepts.or(test) : test;
        Optional<T> given = Optional.ofNullable(lastReceived).filter(test).map(kind::cast);
        lastReceived = given.isPresent() ? null : lastReceived;
        return given;
    }

    public boolean wasLastSubmitted() {
        return lastSubmitted;
    }

    public boolean isLastActive() {
        return last != null && (last == input.typing.field || last.isHeld());
    }

    public void focusLast() {
        toFocus = last;
    }

    private void paintAbovePanels() {
        Vec2 window = screenSize();
        tooltips.paint(painter, input.attended(), input.time);
        input.dragAndDrop.paintLoad(
                painter, new Vec2(input.cursor.x(), window.y() - input.cursor.y()), input.focused());
        if (input.typing.keyboard != null) {
            new ScreenKeyboardView(input.typing.keyboard, window).paint(painter, texts);
        }
        painter.writer.resetAfter("The UI");
        for (Consumer<Canvas> drawing : above) {
            painter.writer.beginPass();
            drawing.accept(painter.canvas.useScreen());
            painter.writer.resetAfter("The drawing above the UI");
        }
    }

    private void requireFrame(String what) {
        if (!inFrame) {
            throw new IllegalStateException(what + " while a frame is drawn, as in update or drawHud");
        }
    }
}
