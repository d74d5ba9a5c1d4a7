package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;
import dev.madang.desktop.Anchor;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.internal.Alignments;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A panel as it is on the screen. It is placed once its content is known, so it is right in its first frame. Its frame
 * is measured from its top left, and its content from the top left of the part that scrolls, both before the scale.
 */
public final class PanelView {
    private static final Color DIMMING = Colors.BLACK.withAlpha(0.5f);

    final UiInput input;
    public final RetainedSet<Widget> retained = new RetainedSet<>();
    final Scroll scroll = new Scroll();
    public PanelSpec panel = PanelSpec.at(Anchor.CENTER);
    public Theme style = Theme.DEFAULT;
    float scale = 1;
    Vec2 screen = Vec2.ZERO;
    public List<Widget> widgets = List.of();
    public boolean asksBack;
    public boolean wentBack;

    /** The widget that keys go to, while this is the topmost menu. */
    @Nullable
    Widget focus;

    private final Set<Float> controlTops = new HashSet<>();
    private Vec2 corner = Vec2.ZERO;
    private float width;
    private float height;

    PanelView(UiInput input) {
        this.input = input;
    }

    public Layout begin(PanelSpec panel, Theme style, Vec2 screen) {
        this.panel = panel;
        this.style = style;
        this.screen = screen;
        asksBack = false;
        scale = Theme.scaleIn(style.source(), screen.y());
        width = Math.max(
                1,
                Math.min(
                        panel.width(),
                        screen.x() / scale - margins(panel.marginX(), Alignments.across(panel.anchor()))));
        return new Layout(
                padding(), panel.title().isEmpty() ? padding() : style.gap() + 2, width - 2 * padding(), style.gap());
    }

    public void end(Layout layout) {
        List<Widget> before = widgets;
        widgets = retained.endFrame();
        if (focus == null || !focus.takesFocus() || !widgets.contains(focus)) {
            focus = FocusNavigation.successor(focus, before, widgets);
        }
        wentBack = false;
        controlTops.clear();
        widgets.stream().filter(Widget::takesMouse).forEach(widget -> controlTops.add(widget.box.top()));

        float content = layout.bottom() + padding();
        float room = screen.y() / scale - margins(panel.marginY(), Alignments.down(panel.anchor()));
        height = Math.max(header(), Math.min(header() + content, room));
        scroll.resize(content, height - header());
        corner = new Vec2(
                offset(screen.x(), width, panel.marginX(), Alignments.across(panel.anchor())),
                screen.y() - offset(screen.y(), height, panel.marginY(), Alignments.down(panel.anchor())));
    }

    /** Tells whether the mouse at a place on the screen is this panel's. */
    boolean covers(Vec2 onScreen) {
        return panel.bare()
                ? widgetAt(onScreen) != null || isOnScrollbar(onScreen)
                : frame().contains(toFrame(onScreen));
    }

    @Nullable
    Widget widgetAt(Vec2 onScreen) {
        Widget widget = anyWidgetAt(onScreen);
        return widget != null && widget.takesMouse() ? widget : null;
    }

    @Nullable
    Widget anyWidgetAt(Vec2 onScreen) {
        if (body().contains(toFrame(onScreen))) {
            Vec2 place = toContent(onScreen);
            for (Widget widget : widgets) {
                if (widget.box.contains(place)) {
                    return widget;
                }
            }
        }
        return null;
    }

    /** Returns its first enabled widget of a kind. */
    <W extends Widget> @Nullable W first(Class<W> kind) {
        for (Widget widget : widgets) {
            if (widget.enabled && kind.isInstance(widget)) {
                return kind.cast(widget);
            }
        }
        return null;
    }

    boolean hasDragAndDrop() {
        return widgets.stream().anyMatch(Widget::isDraggedOrDroppedOn);
    }

    boolean hasControlAt(float top) {
        return controlTops.contains(top);
    }

    /** Returns whether the scrollbar is at a place on the screen, and so is now held. */
    boolean grabScrollbar(Vec2 onScreen) {
        boolean hit = isOnScrollbar(onScreen);
        if (hit) {
            scroll.grab(track(), toFrame(onScreen).y());
        }
        return hit;
    }

    void dragScrollbar(Vec2 onScreen) {
        scroll.drag(track(), toFrame(onScreen).y());
    }

    boolean scrollByRows(float rows) {
        return scroll.moveBy(rows * style.rowHeight());
    }

    public void reveal(Widget widget) {
        scroll.reveal(widget.box.top() - padding(), widget.box.bottom() + padding());
    }

    /** Returns the cursor in the content. */
    Vec2 cursor() {
        return toContent(input.cursor);
    }

    public Vec2 toScreen(float contentX, float contentY) {
        return new Vec2(corner.x() + contentX * scale, corner.y() - (contentY + contentTop()) * scale);
    }

    /** Returns a box of the content in points from the window's top left. */
    Box toWindow(Box box) {
        Vec2 topLeft = toScreen(box.left(), box.top());
        return new Box(topLeft.x(), screen.y() - topLeft.y(), box.width() * scale, box.height() * scale);
    }

    void paint(UiPainter painter) {
        Canvas canvas = painter.canvas;
        if (panel.dialog()) {
            painter.beginLayer(style, Vec2.ZERO, 1);
            painter.fill(DIMMING, new Box(0, 0, screen.x(), screen.y()), 0);
        }
        painter.beginLayer(style, new Vec2(corner.x(), screen.y() - corner.y()), scale);
        painter.outlined = panel.bare();
        if (!panel.bare()) {
            painter.panel(frame());
            if (!panel.title().isEmpty()) {
                painter.rule(new Box(1, header() - 1, width - 2, 1));
            }
        }
        if (!panel.title().isEmpty()) {
            canvas.push().scale(1.15f);
            Box line = new Box(padding() / 1.15f, 0, (width - 2 * padding()) / 1.15f, header() / 1.15f);
            painter.text(style.text(), panel.title(), line, Align.LEFT);
            canvas.pop();
        }
        painter.pushClip(body().inset(-style.gap(), panel.bare() && !scroll.overflows() ? -style.gap() : 1));
        canvas.translate(0, -contentTop());
        for (Widget widget : widgets) {
            if (widget.box.bottom() + contentTop() > 0 && widget.box.top() + contentTop() < height) {
                painter.faded = !widget.enabled;
                widget.paint(painter);
                input.dragAndDrop.paintOver(widget, painter);
            }
        }
        painter.faded = false;
        canvas.pop();
        painter.scrollbar(scroll, track(), input.scrolled == this || isOnScrollbar(input.cursor));
        painter.writer.resetAfter("The drawing of a UI area");
    }

    private boolean isOnScrollbar(Vec2 onScreen) {
        return scroll.overflows() && track().contains(toFrame(onScreen));
    }

    /** A panel that is pushed far from one edge may still come close to the other. */
    private static float margins(float margin, float share) {
        return share == 0.5f ? 2 * margin : margin + Math.min(margin, 16);
    }

    private float offset(float room, float size, float margin, float share) {
        return Math.round(margin * scale + share * (room - (size + 2 * margin) * scale));
    }

    private Vec2 toFrame(Vec2 onScreen) {
        return new Vec2((onScreen.x() - corner.x()) / scale, (corner.y() - onScreen.y()) / scale);
    }

    private Vec2 toContent(Vec2 onScreen) {
        return toFrame(onScreen).minus(new Vec2(0, contentTop()));
    }

    private float contentTop() {
        return header() - Math.round(scroll.offset());
    }

    private Box frame() {
        return new Box(0, 0, width, height);
    }

    private Box body() {
        return new Box(0, header(), width, height - header());
    }

    private Box track() {
        // A bare panel has no padding to keep it in, so it goes beside the widgets.
        float left = width - padding() + 2;
        return body().inset(0, style.gap()).between(left, left + style.padding() - 3);
    }

    private float header() {
        return panel.title().isEmpty() ? 0 : style.rowHeight() + style.gap() + 2;
    }

    private float padding() {
        return panel.bare() ? 0 : style.padding();
    }
}
