package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Clipboard;
import dev.madang.desktop.Key;
import dev.madang.desktop.internal.WindowOptions;
import dev.madang.math.Vec2;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Applies each event, as it arrives, to the UI that the last frame showed. So events keep their order however slow a
 * frame is, and it is known at once whether the game should see them.
 */
public final class UiInput {
    private static final double REPEAT_DELAY = 0.4;
    private static final double REPEAT_INTERVAL = 0.07;
    private static final float ROWS_A_NOTCH = 2;

    /** How many points a pressed mouse moves before a click becomes a drag. */
    private static final float DRAG_DISTANCE = 5;

    Vec2 cursor = new Vec2(-1, -1);
    double time;
    public boolean inspecting;
    public List<PanelView> panels = List.of();

    public final Typing typing;
    final DragAndDrop dragAndDrop = new DragAndDrop();

    @Nullable
    Widget hovered;

    @Nullable
    Widget dragged;

    @Nullable
    PanelView scrolled;

    private final WindowOptions settings;
    private final Set<Key> shifts = EnumSet.noneOf(Key.class);

    private @Nullable MenuKeys menu;
    private @Nullable PanelView dialog;
    private Vec2 pressedAt = Vec2.ZERO;

    /** Whether the mouse has moved since keys last moved the focus. */
    private boolean pointing;

    private @Nullable Key repeating;
    private boolean repeatingOnKeyboard;
    private double repeatAt;
    private boolean byKeys = true;

    public UiInput(Clipboard clipboard, WindowOptions settings) {
        typing = new Typing(clipboard);
        this.settings = settings;
    }

    void beginFrame(double now) {
        time = now;
        // A button that was held on the keyboard on screen means something else once that has closed.
        repeating = repeatingOnKeyboard == (typing.keyboard != null) ? repeating : null;
        if (repeating != null && time >= repeatAt) {
            repeatAt = time + REPEAT_INTERVAL;
            navigate(repeating);
        }
    }

    /** Takes the panels of a frame that has ended, from the lowest up. */
    void show(List<PanelView> shown) {
        panels = shown;
        PanelView top = null;
        dialog = null;
        for (PanelView panel : shown) {
            top = panel.panel.menu() ? panel : top;
            dialog = panel.panel.dialog() ? panel : dialog;
        }
        if (typing.field != null && !isUsable(typing.field)) {
            typing.moveTo(null);
        }
        if (top != (menu != null ? menu.menu : null)) {
            menu = top != null ? new MenuKeys(this, top) : null;
            repeating = null;
            dragAndDrop.cancel();
            if (top != null && (typing.field == null || typing.field.panel != top)) {
                typing.moveTo(top.focus instanceof FieldWidget field ? field : null);
            }
        }
        dragAndDrop.keepWithin(usablePanels());
        if (menu != null) {
            menu.refresh();
        }
        dragged = dragged != null && isUsable(dragged) ? dragged : null;
        scrolled = scrolled != null && usablePanels().contains(scrolled) ? scrolled : null;
        hover();
    }

    public void moveCursor(Vec2 onScreen) {
        pointing |= !onScreen.equals(cursor);
        cursor = onScreen;
        if (dragged != null && cursor.minus(pressedAt).length() > DRAG_DISTANCE && dragAndDrop.pickUp(dragged, true)) {
            dragged = null;
        } else if (dragged != null) {
            dragged.drag(dragged.panel.cursor());
        } else if (scrolled != null) {
            scrolled.dragScrollbar(cursor);
        }
        hover();
    }

    /** Returns whether the UI takes a press. */
    public boolean press(Key key) {
        if (dragAndDrop.isCarrying() && (key == Key.MOUSE_RIGHT || FocusNavigation.meaning(key) == Key.ESCAPE)) {
            dragAndDrop.cancel();
            return true;
        }
        if (Keys.isOnMouse(key)) {
            return pressMouse(key) || borrowsMouse() || dialog != null;
        }
        if (key == Key.LEFT_SHIFT || key == Key.RIGHT_SHIFT) {
            shifts.add(key);
        }
        if (typing.field != null && !key.isOnGamepad()) {
            FieldWidget field = typing.field;
            typing.noteRealKey();
            pressInField(field, key);
            return !Keys.isFunctionKey(key);
        }
        if (typing.keyboard == null && (menu == null || !menu.wants(key))) {
            return dialog != null && !Keys.isFunctionKey(key);
        }
        if (repeating == null || !FocusNavigation.isDrift(repeating, key)) {
            startNavigating(key);
        }
        return true;
    }

    public void release(Key key) {
        shifts.remove(key);
        if (key == repeating) {
            repeating = null;
        } else if (key == Key.MOUSE_LEFT) {
            if (dragged != null && dragged == hovered) {
                dragged.click();
            }
            if (dragAndDrop.isCarryingByMouse()) {
                dragAndDrop.dropOn(hovered);
            }
            cancelDrag();
        }
    }

    public void cancelDrag() {
        if (dragAndDrop.isCarryingByMouse()) {
            dragAndDrop.cancel();
        }
        dragged = null;
        scrolled = null;
        hover();
    }

    /** Returns whether the UI takes a turn of the wheel. */
    public boolean wheel(float notches) {
        PanelView panel = panelUnderCursor();
        Widget under = pointedAt();
        boolean used = under != null && under.wheel(notches);
        if (panel != null && !used) {
            panel.scrollByRows(-ROWS_A_NOTCH * notches);
            hover();
        }
        return used || panel != null || borrowsMouse() || dialog != null;
    }

    /** A menu or the inspector needs the cursor, and gives it back when it closes. */
    public boolean capturesMouse() {
        return settings.mouseCaptured && menu == null && !inspecting;
    }

    /** A mouse that a menu has freed must neither aim nor fire. */
    public boolean borrowsMouse() {
        return settings.mouseCaptured && menu != null;
    }

    public boolean navigatesBy(Key key) {
        return key.isOnGamepad()
                && (dialog != null
                        || typing.keyboard != null
                        || (menu != null && FocusNavigation.meaning(key) != null));
    }

    boolean isShiftHeld() {
        return !shifts.isEmpty();
    }

    boolean showsFocusOn(Widget widget) {
        return byKeys && focused() == widget;
    }

    @Nullable
    Widget focused() {
        return menu != null ? menu.focus() : null;
    }

    /** Returns the widget whose tooltip is wanted: by the mouse or by the focus, whichever moved last. */
    @Nullable
    Widget attended() {
        if (dragged != null || typing.keyboard != null || dragAndDrop.isCarrying()) {
            return null;
        }
        return pointing || !byKeys ? pointedAt() : focused();
    }

    /** Returns the panels that no dialog blocks. */
    List<PanelView> usablePanels() {
        return dialog != null ? panels.subList(panels.indexOf(dialog), panels.size()) : panels;
    }

    /** Moves the focus as the keys do: a field is then ready to be typed over. */
    void focus(Widget widget) {
        widget.panel.focus = widget;
        widget.panel.reveal(widget);
        if (menu != null) {
            menu.enter(widget.panel);
        }
        if (widget != typing.field) {
            typing.moveTo(widget instanceof FieldWidget field ? field : null);
            if (typing.field != null) {
                typing.field.selectAll();
            }
        }
    }

    private boolean pressMouse(Key key) {
        if (key == Key.MOUSE_LEFT && typing.clickOnKeyboard(cursor)) {
            return true;
        }
        PanelView panel = panelUnderCursor();
        if (key == Key.MOUSE_LEFT) {
            byKeys = false;
            pressedAt = cursor;
            dragAndDrop.cancel();
            Widget target = hovered != null && hovered.enabled ? hovered : null;
            typing.moveTo(target instanceof FieldWidget field ? field : null);
            typing.fieldWasUsed = true;
            if (panel != null && panel.grabScrollbar(cursor)) {
                scrolled = panel;
            } else if (target != null) {
                target.panel.focus = target.takesFocus() ? target : target.panel.focus;
                if (menu != null) {
                    menu.enter(target.panel);
                }
                dragged = target;
                target.press(target.panel.cursor());
            }
        }
        return panel != null;
    }

    private void pressInField(FieldWidget field, Key key) {
        if (field.isComposing()) {
            return;
        }
        boolean inMenu = menu != null && (field.panel == menu.menu || field == menu.focus());
        switch (key) {
            case ENTER, KEYPAD_ENTER, ESCAPE -> {
                field.submitted = key != Key.ESCAPE;
                // The Esc that closes a menu must not be spent on a field that the focus merely came to.
                field.panel.wentBack |= key == Key.ESCAPE && inMenu && !typing.fieldWasUsed;
                byKeys = true;
                typing.moveTo(null);
            }
            case PAGE_UP, PAGE_DOWN -> {
                LogWidget log = field.panel.first(LogWidget.class);
                if (log != null) {
                    log.step(key);
                }
            }
            case TAB, UP, DOWN -> {
                if (inMenu) {
                    startNavigating(key);
                } else if (key == Key.TAB) {
                    // Outside a menu, only a field can hold the keys.
                    List<Widget> fields = field.panel.widgets.stream()
                            .filter(FieldWidget.class::isInstance)
                            .toList();
                    focus(FocusNavigation.next(field, fields, isShiftHeld()));
                }
            }
            default -> {}
        }
    }

    private void startNavigating(Key key) {
        Key meaning = FocusNavigation.meaning(key);
        repeatingOnKeyboard = typing.keyboard != null;
        boolean repeats = repeatingOnKeyboard
                ? ScreenKeyboard.repeats(key)
                : meaning != null && meaning != Key.ENTER && meaning != Key.ESCAPE;
        byKeys = true;
        pointing = false;
        repeating = repeats ? key : null;
        repeatAt = time + REPEAT_DELAY;
        navigate(key);
    }

    private void navigate(Key key) {
        if (!typing.pressOnKeyboard(key) && menu != null) {
            menu.press(key);
        }
    }

    private void hover() {
        PanelView panel = scrolled == null ? panelUnderCursor() : null;
        Widget under = panel != null ? panel.widgetAt(cursor) : null;
        hovered = dragged == null || dragged == under ? under : null;
    }

    private @Nullable PanelView panelUnderCursor() {
        return topmost(panel -> panel.covers(cursor));
    }

    /** Returns the widget at the cursor, even one that takes no clicks. */
    private @Nullable Widget pointedAt() {
        PanelView panel = topmost(each -> each.covers(cursor) || each.anyWidgetAt(cursor) != null);
        return panel != null ? panel.anyWidgetAt(cursor) : null;
    }

    private @Nullable PanelView topmost(Predicate<PanelView> test) {
        List<PanelView> usable = usablePanels();
        for (int i = usable.size() - 1; i >= 0 && !capturesMouse(); i--) {
            if (test.test(usable.get(i))) {
                return usable.get(i);
            }
        }
        return null;
    }

    private boolean isUsable(Widget widget) {
        return widget.enabled && usablePanels().contains(widget.panel) && widget.panel.widgets.contains(widget);
    }
}
