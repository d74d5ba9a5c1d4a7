package dev.madang.desktop;

import dev.madang.desktop.internal.text.Typeface;
import dev.madang.desktop.internal.ui.AreaWidget;
import dev.madang.desktop.internal.ui.BarWidget;
import dev.madang.desktop.internal.ui.BindingWidget;
import dev.madang.desktop.internal.ui.Box;
import dev.madang.desktop.internal.ui.ButtonWidget;
import dev.madang.desktop.internal.ui.CheckboxWidget;
import dev.madang.desktop.internal.ui.ChoiceWidget;
import dev.madang.desktop.internal.ui.FieldWidget;
import dev.madang.desktop.internal.ui.LabelWidget;
import dev.madang.desktop.internal.ui.Layout;
import dev.madang.desktop.internal.ui.ListWidget;
import dev.madang.desktop.internal.ui.PanelView;
import dev.madang.desktop.internal.ui.SliderWidget;
import dev.madang.desktop.internal.ui.TabsWidget;
import dev.madang.desktop.internal.ui.Theme;
import dev.madang.desktop.internal.ui.UiFrame;
import dev.madang.desktop.internal.ui.Widget;
import dev.madang.desktop.settings.Texts;
import dev.madang.math.Color;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Menus, HUDs and tools. Call it in every frame in which they should show: a widget takes the game's value, and returns
 * it as the player left it. Panels are drawn over all else, later ones on top. Lengths are points before the style's
 * scale. A label may be empty, and may repeat. Main thread only, while a frame is being drawn.
 *
 * <pre>{@code
 * ui().panel(Panel.at(Anchor.CENTER).withTitle("Options").asMenu(), () -> {
 *     hints = ui().checkbox("Show hints", hints);
 *     if (ui().button("Quit")) {
 *         quit();
 *     }
 * });
 * }</pre>
 */
public final class Ui {
    private record Scope(Object outer, Object key) {}

    private record Open(PanelView view, Layout layout, Object scope, boolean enabled) {}

    private final UiFrame frame;
    private final Actions actions;
    private final Texts texts;
    private UiStyle style = UiStyle.DEFAULT;
    private @Nullable Open open;

    Ui(UiFrame frame, Actions actions, Texts texts) {
        this.frame = frame;
        this.actions = actions;
        this.texts = texts;
    }

    /** Returns the texts in the player's language, for a class that is handed only the UI. */
    public Texts texts() {
        return texts;
    }

    /** Returns the style of the panel that is being filled, or else the one that panels get. */
    public UiStyle style() {
        return open != null ? open.view.style.source() : style;
    }

    /** Sets the look and the scale of the panels that follow, in this frame and later ones. */
    public void setStyle(UiStyle style) {
        this.style = style;
    }

    /**
     * Shows a panel with the widgets that {@code content} calls. It is as high as they are, and scrolls if need be.
     * Every widget must be called inside one.
     *
     * @throws IllegalStateException if no frame is being drawn
     */
    public void panel(Panel panel, Runnable content) {
        PanelView view = frame.declare(panel.spec);
        UiStyle chosen = panel.style != null ? panel.style : style;
        Layout layout = view.begin(panel.spec, new Theme(chosen, chosen.font().typeface), frame.screenSize());
        frame.beforePanel.run();
        within(new Open(view, layout, "", true), content);
        frame.afterPanel.run();
        view.end(layout);
    }

    /** Puts the next widgets side by side, one for each share of the width: {@code row(2, 1)} is for two. */
    public void row(float... shares) {
        boolean valid = shares.length > 0;
        for (float share : shares) {
            valid &= share > 0 && Float.isFinite(share);
        }
        if (!valid) {
            throw new IllegalArgumentException("A row needs a share above 0 for each widget, as in row(1, 1)");
        }
        open().layout.row(shares);
    }

    /** Stacks widgets in one cell of a row. */
    public void column(Runnable content) {
        Open outer = open();
        Box cell = outer.layout.peek();
        Layout layout = new Layout(cell.left(), cell.top(), cell.width(), outer.view.style.gap());
        within(new Open(outer.view, layout, outer.scope, outer.enabled), content);
        outer.layout.take(layout.bottom() - cell.top());
    }

    /** Leaves a gap, or an empty cell of a row. */
    public void space(float height) {
        open().layout.take(height);
    }

    /** Ties widgets to a key, such as an actor's id, so that focus and typing follow them when others come and go. */
    public void keyed(Object key, Runnable content) {
        Open outer = open();
        within(new Open(outer.view, outer.layout, new Scope(outer.scope, key), outer.enabled), content);
    }

    /** Shows widgets that are faded and cannot be used unless {@code enabled}. */
    public void enabled(boolean enabled, Runnable content) {
        Open outer = open();
        within(new Open(outer.view, outer.layout, outer.scope, outer.enabled && enabled), content);
    }

    /** Shows text, which wraps. */
    public void label(String text) {
        label(text, style().text(), Align.LEFT);
    }

    /** Shows text in a colour, aligned within its row. It wraps. */
    public void label(String text, Color color, Align align) {
        add(LabelWidget.class, LabelWidget::new, "").update(text, color, align, open().layout);
    }

    /** Returns true once for each time that it is pressed. */
    public boolean button(String label) {
        return addRow(ButtonWidget.class, ButtonWidget::new, label).takeClick();
    }

    /** Shows a share from 0 to 1. */
    public void bar(String label, float share) {
        bar(label, share, style().accent());
    }

    /** Shows a share from 0 to 1 in a colour of its own, such as red for health. */
    public void bar(String label, float share, Color color) {
        BarWidget bar = add(BarWidget.class, BarWidget::new, label);
        bar.box = open().layout.take(bar.style().lineHeight());
        bar.share = share;
        bar.color = color;
    }

    /**
     * Shows a slider with no steps, and returns the value as the player left it. An arrow key moves it a twentieth of
     * its range.
     *
     * @throws IllegalArgumentException unless the range is finite and runs from low to high
     */
    public float slider(String label, float value, float min, float max) {
        return slider(label, value, min, max, 0);
    }

    /** Shows a slider that stops at {@code min} plus whole steps, and at {@code max}. */
    public float slider(String label, float value, float min, float max, float step) {
        return addRow(SliderWidget.class, SliderWidget::new, label).update(value, min, max, step);
    }

    /** Shows a box to tick, and returns whether it is ticked now. Pass that back in the next frame. */
    public boolean checkbox(String label, boolean checked) {
        CheckboxWidget checkbox = addRow(CheckboxWidget.class, CheckboxWidget::new, label);
        checkbox.checked = checked != checkbox.takeClick();
        return checkbox.checked;
    }

    /**
     * Returns one line of text as edited so far. The player cannot take its {@code length()} past {@code maxLength}.
     *
     * @throws IllegalArgumentException unless {@code maxLength} is from 1 to 2,048
     */
    public String textField(String label, String text, int maxLength) {
        return textField(label, text, maxLength, "");
    }

    /** Shows a field with a hint, which stands in it while it is empty. */
    public String textField(String label, String text, int maxLength, String hint) {
        if (maxLength < 1 || maxLength > Typeface.MAX_CHARACTERS) {
            throw new IllegalArgumentException(
                    "A text field's length must be from 1 to " + Typeface.MAX_CHARACTERS + ", not " + maxLength);
        }
        return addRow(FieldWidget.class, FieldWidget::new, label).update(text, hint, maxLength);
    }

    /** Returns the index of the selected item, or -1 for none. The list is {@code rows} high, and scrolls. */
    public int list(List<String> items, int selected, int rows) {
        return list(items.size(), items::get, selected, rows);
    }

    /** Shows a list that asks only for the text of the items in view. */
    public int list(int count, IntFunction<String> text, int selected, int rows) {
        if (count < 0 || rows < 1) {
            throw new IllegalArgumentException("A list cannot show " + count + " items in " + rows + " rows");
        }
        return add(ListWidget.class, ListWidget::new, "").update(count, text, selected, rows, open().layout);
    }

    /**
     * Shows one of a few items between two arrows, and returns the index that the player left it at.
     *
     * @throws IllegalArgumentException unless {@code selected} is the index of an item
     */
    public int choice(String label, List<String> items, int selected) {
        return addRow(ChoiceWidget.class, ChoiceWidget::new, label).update(items, selected);
    }

    /** Shows a {@link #choice} whose items stand side by side, as for the pages of a menu. */
    public int tabs(List<String> items, int selected) {
        return addRow(TabsWidget.class, TabsWidget::new, "").update(items, selected);
    }

    /** Shows an action's keys, and asks for a new one when pressed. Returns true once they have changed. */
    public boolean binding(Action action) {
        return addRow(BindingWidget.class, BindingWidget::new, texts.nameOf(action))
                .update(action, actions, texts);
    }

    /**
     * Makes room for a graph or the like, and returns what the mouse does there.
     *
     * @param drawing runs at the end of the frame if the area is in view, clipped to it, with the origin at its bottom
     *     left and +Y up
     */
    public Area area(float height, BiConsumer<Canvas, Area> drawing) {
        AreaWidget area = add(AreaWidget.class, AreaWidget::new, "");
        area.box = open().layout.take(height);
        return area.update(drawing);
    }

    /** Tells whether Enter or south was pressed in the text field or the list just before this call. */
    public boolean submitted() {
        return frame.wasLastSubmitted();
    }

    /** Tells whether the widget just before this call is being typed in or held by the mouse. */
    public boolean isActive() {
        return frame.isLastActive();
    }

    /** Moves the focus to the widget just before this call. Call it once, as when a chat line opens. */
    public void focus() {
        frame.focusLast();
    }

    /** Tells whether Esc or east was pressed in this menu. A menu that asks keeps Esc from the game and from quitting. */
    public boolean back() {
        PanelView view = open().view;
        view.asksBack = true;
        return view.wentBack;
    }

    private <W extends Widget> W addRow(Class<W> kind, Function<PanelView, W> maker, String label) {
        W widget = add(kind, maker, label);
        widget.box = open().layout.take(widget.style().rowHeight());
        return widget;
    }

    private <W extends Widget> W add(Class<W> kind, Function<PanelView, W> maker, String label) {
        Open place = open();
        W widget = place.view.retained.claim(kind, place.scope, label, () -> maker.apply(place.view));
        widget.label = label;
        widget.enabled = place.enabled;
        frame.declare(widget);
        return widget;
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
