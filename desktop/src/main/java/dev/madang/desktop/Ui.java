package dev.madang.desktop;

import dev.madang.desktop.internal.language.RichPatterns;
import dev.madang.desktop.internal.text.Typeface;
import dev.madang.desktop.internal.ui.AreaWidget;
import dev.madang.desktop.internal.ui.BarWidget;
import dev.madang.desktop.internal.ui.BindingWidget;
import dev.madang.desktop.internal.ui.ButtonWidget;
import dev.madang.desktop.internal.ui.CheckboxWidget;
import dev.madang.desktop.internal.ui.ChoiceWidget;
import dev.madang.desktop.internal.ui.FieldWidget;
import dev.madang.desktop.internal.ui.ImageButtonWidget;
import dev.madang.desktop.internal.ui.ImageWidget;
import dev.madang.desktop.internal.ui.LabelWidget;
import dev.madang.desktop.internal.ui.ListWidget;
import dev.madang.desktop.internal.ui.LogWidget;
import dev.madang.desktop.internal.ui.PanelView;
import dev.madang.desktop.internal.ui.Question;
import dev.madang.desktop.internal.ui.RichLabelWidget;
import dev.madang.desktop.internal.ui.SliderWidget;
import dev.madang.desktop.internal.ui.TabsWidget;
import dev.madang.desktop.internal.ui.Theme;
import dev.madang.desktop.internal.ui.UiFrame;
import dev.madang.desktop.internal.ui.WidgetPlacer;
import dev.madang.desktop.settings.Texts;
import dev.madang.desktop.ui.RichText;
import dev.madang.math.Color;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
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
    private final UiFrame frame;
    private final WidgetPlacer placer;
    private final Actions actions;
    private final Texts texts;
    private UiStyle style = UiStyle.DEFAULT;

    Ui(UiFrame frame, Actions actions, Texts texts) {
        this.frame = frame;
        placer = new WidgetPlacer(frame);
        this.actions = actions;
        this.texts = texts;
    }

    /** Returns the texts in the player's language, for a class that is handed only the UI. */
    public Texts texts() {
        return texts;
    }

    /** Returns the style of the panel that is being filled, or else the one that panels get. */
    public UiStyle style() {
        return placer.isInPanel() ? placer.view().style.source() : style;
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
        UiStyle chosen = panel.style != null ? panel.style : style;
        placer.panel(panel.spec, new Theme(chosen, chosen.font().typeface), content);
    }

    /**
     * Shows a {@linkplain Panel#asDialog dialog} with a button for each answer, and returns the index of the one that was
     * pressed, or else -1. Esc and east give the last, so put "Cancel" there. Call it until it is answered.
     */
    public int dialog(String title, String message, String... answers) {
        return new Question().ask(this, title, message, List.of(answers));
    }

    /** Draws over all of the UI at the end of this frame, in points from the window's bottom left. It needs no panel. */
    public void drawAbove(Consumer<Canvas> drawing) {
        frame.drawAbove(drawing);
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
        placer.layout().row(shares);
    }

    /** Stacks widgets in one cell of a row. */
    public void column(Runnable content) {
        placer.column(content);
    }

    /** Shows {@code count} cells of one width, row by row. {@code cell} gets each index, and calls that cell's widgets. */
    public void grid(int columns, int count, IntConsumer cell) {
        if (columns < 1 || count < 0) {
            throw new IllegalArgumentException("A grid cannot show " + count + " cells in " + columns + " columns");
        }
        placer.grid(columns, count, cell);
    }

    /** Leaves a gap, or an empty cell of a row. */
    public void space(float height) {
        placer.layout().take(height);
    }

    /** Ties widgets to a key, such as an actor's id, so that focus and typing follow them when others come and go. */
    public void keyed(Object key, Runnable content) {
        placer.keyed(key, content);
    }

    /** Shows widgets that are faded and cannot be used unless {@code enabled}. */
    public void enabled(boolean enabled, Runnable content) {
        placer.enabled(enabled, content);
    }

    /** Shows text, which wraps. */
    public void label(String text) {
        label(text, style().text(), Align.LEFT);
    }

    /** Shows text in a colour, aligned within its row. It wraps. */
    public void label(String text, Color color, Align align) {
        placer.add(LabelWidget.class, LabelWidget::new, "").update(text, color, align, placer.layout());
    }

    /** Shows text with colours and icons, which wraps. */
    public void label(RichText text) {
        placer.add(RichLabelWidget.class, RichLabelWidget::new, "").update(text, placer.layout());
    }

    /**
     * Shows entries that wrap, {@code rows} lines high, as for a chat. It keeps to the last unless the player has scrolled
     * back, and asks only for those in view.
     */
    public void log(int count, IntFunction<RichText> entry, int rows) {
        if (count < 0 || rows < 1) {
            throw new IllegalArgumentException("A log cannot show " + count + " entries in " + rows + " rows");
        }
        placer.add(LogWidget.class, LogWidget::new, "").update(count, entry, rows, placer.layout());
    }

    /** Shows a picture in its own proportions, as large as fits in a height and in the width that there is. */
    public void image(Sprite image, float height) {
        if (!(height >= 0 && Float.isFinite(height))) {
            throw new IllegalArgumentException("An image's height must be at least 0, not " + height);
        }
        placer.add(ImageWidget.class, ImageWidget::new, "").update(image, height, placer.layout());
    }

    /**
     * Shows a button with a picture, and returns true once for each press. It is square, up to three rows high, so put it
     * in a {@link #grid} or a {@link #row}.
     *
     * @param image null for an empty slot
     * @param caption a count or a short word for its lower right corner; it may be empty
     */
    public boolean imageButton(@Nullable Sprite image, String caption) {
        return placer.add(ImageButtonWidget.class, ImageButtonWidget::new, "").update(image, caption, placer.layout());
    }

    /** Returns true once for each time that it is pressed. */
    public boolean button(String label) {
        return placer.addRow(ButtonWidget.class, ButtonWidget::new, label).takeClick();
    }

    /** Shows a share from 0 to 1. */
    public void bar(String label, float share) {
        bar(label, share, style().accent());
    }

    /** Shows a share from 0 to 1 in a colour of its own, such as red for health. */
    public void bar(String label, float share, Color color) {
        BarWidget bar = placer.add(BarWidget.class, BarWidget::new, label);
        bar.box = placer.layout().take(bar.style().lineHeight());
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
        return placer.addRow(SliderWidget.class, SliderWidget::new, label).update(value, min, max, step);
    }

    /** Shows a box to tick, and returns whether it is ticked now. Pass that back in the next frame. */
    public boolean checkbox(String label, boolean checked) {
        CheckboxWidget checkbox = placer.addRow(CheckboxWidget.class, CheckboxWidget::new, label);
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
        return placer.addRow(FieldWidget.class, FieldWidget::new, label).update(text, hint, maxLength);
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
        return placer.add(ListWidget.class, ListWidget::new, "").update(count, text, selected, rows, placer.layout());
    }

    /**
     * Shows one of a few items between two arrows, and returns the index that the player left it at.
     *
     * @throws IllegalArgumentException unless {@code selected} is the index of an item
     */
    public int choice(String label, List<String> items, int selected) {
        return placer.addRow(ChoiceWidget.class, ChoiceWidget::new, label).update(items, selected);
    }

    /** Shows a {@link #choice} whose items stand side by side, as for the pages of a menu. The shoulder buttons turn it. */
    public int tabs(List<String> items, int selected) {
        return placer.addRow(TabsWidget.class, TabsWidget::new, "").update(items, selected);
    }

    /** Shows an action's keys, and asks for a new one when pressed. Returns true once they have changed. */
    public boolean binding(Action action) {
        return placer.addRow(BindingWidget.class, BindingWidget::new, texts.nameOf(action))
                .update(action, actions, texts);
    }

    /**
     * Makes room for a graph or the like, and returns what the mouse does there.
     *
     * @param drawing runs at the end of the frame if the area is in view, clipped to it, with the origin at its bottom
     *     left and +Y up
     */
    public Area area(float height, BiConsumer<Canvas, Area> drawing) {
        AreaWidget area = placer.add(AreaWidget.class, AreaWidget::new, "");
        area.box = placer.layout().take(height);
        return area.update(drawing);
    }

    /** Explains the widget just before this call, once the cursor or the focus has rested on it for 0.4 seconds. */
    public void tooltip(String text) {
        tooltip(RichPatterns.withBreaks(text));
    }

    /** Gives the widget just before this call a tooltip with colours and icons. An empty one does not show. */
    public void tooltip(RichText text) {
        frame.last("tooltip").tooltip = text;
    }

    /**
     * Lets the player carry a payload from the button or image just before this call to a widget that calls {@link
     * #dropped}: by dragging, or with Space or west. The drag ends if a later frame gives no equal payload.
     */
    public void draggable(Object payload) {
        frame.lastButtonOrImage("draggable").payload = payload;
    }

    /** Lets the button or image just before this call take payloads of a class, and returns each once, when it is dropped there. */
    public <T> Optional<T> dropped(Class<T> kind) {
        return dropped(kind, payload -> true);
    }

    /** Takes only the payloads that pass a test, which may be asked at any time until the next frame. */
    public <T> Optional<T> dropped(Class<T> kind, Predicate<? super T> accepts) {
        return frame.receive(kind, accepts);
    }

    /** Tells whether the text field or the list just before this call was confirmed, as with Enter. */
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
        PanelView view = placer.view();
        view.asksBack = true;
        return view.wentBack;
    }
}
