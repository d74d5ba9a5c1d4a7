package dev.madang.desktop.internal.ui;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Knows where the next widget goes: in which panel and layout, under which key, and whether it is enabled. */
public final class WidgetPlacer {
    private record Scope(Object outer, Object key) {}

    private record Open(PanelView view, Layout layout, Object scope, boolean enabled) {}

    private final UiFrame frame;
    private @Nullable Open open;

    public WidgetPlacer(UiFrame frame) {
        this.frame = frame;
    }

    public boolean isInPanel() {
        return open != null;
    }

    public PanelView view() {
        return open().view;
    }

    public Layout layout() {
        return open().layout;
    }

    public void panel(PanelSpec panel, Theme style, Runnable content) {
        PanelView view = frame.declare(panel);
        Layout layout = view.begin(panel, style, frame.screenSize());
        frame.beforePanel.run();
        within(new Open(view, layout, "", true), content);
        frame.afterPanel.run();
        view.end(layout);
    }

    public void column(Runnable content) {
        column(layout().peek().width(), content);
    }

    public void grid(int columns, int count, IntConsumer cell) {
        float[] shares = new float[columns];
        Arrays.fill(shares, 1);
        // Cells of a whole width all come out alike, which matters when they are squares.
        float gaps = (columns - 1) * view().style.gap();
        float each = Math.max(1, (int) ((layout().peek().width() - gaps) / columns));
        column(columns * each + gaps, () -> {
            for (int i = 0; i < count; i++) {
                int index = i;
                if (index % columns == 0) {
                    layout().row(shares);
                }
                keyed(index, () -> column(() -> cell.accept(index)));
            }
        });
    }

    public void keyed(Object key, Runnable content) {
        Open outer = open();
        within(new Open(outer.view, outer.layout, new Scope(outer.scope, key), outer.enabled), content);
    }

    public void enabled(boolean enabled, Runnable content) {
        Open outer = open();
        within(new Open(outer.view, outer.layout, outer.scope, outer.enabled && enabled), content);
    }

    /** Adds a widget that is one row high. */
    public <W extends Widget> W addRow(Class<W> kind, Function<PanelView, W> maker, String label) {
        W widget = add(kind, maker, label);
        widget.box = layout().take(widget.style().rowHeight());
        return widget;
    }

    /** Adds a widget that has yet to take its box. */
    public <W extends Widget> W add(Class<W> kind, Function<PanelView, W> maker, String label) {
        Open place = open();
        W widget = place.view.retained.claim(kind, place.scope, label, () -> maker.apply(place.view));
        widget.label = label;
        widget.enabled = place.enabled;
        frame.declare(widget);
        return widget;
    }

    private void column(float width, Runnable content) {
        Open outer = open();
        Box cell = outer.layout.peek();
        float left = cell.left() + (int) ((cell.width() - width) / 2);
        Layout layout = new Layout(left, cell.top(), width, outer.view.style.gap());
        within(new Open(outer.view, layout, outer.scope, outer.enabled), content);
        outer.layout.take(layout.bottom() - cell.top());
    }

    private void within(Open inner, Runnable content) {
        Open outer = open;
        open = inner;
        try {
            content.run();
        } finally {
            open = outer;
        }
    }

    private Open open() {
        if (open == null) {
            throw new IllegalStateException("A widget needs a panel; call it inside ui().panel(panel, () -> ...)");
        }
        return open;
    }
}
