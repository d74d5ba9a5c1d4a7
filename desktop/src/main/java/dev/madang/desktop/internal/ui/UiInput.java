package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Clipboard;
import dev.madang.desktop.Key;
import dev.madang.desktop.internal.WindowOptions;
import dev.madang.desktop.internal.backend.InputSink.Caret;
import dev.madang.desktop.internal.backend.TextEdit;
import dev.madang.math.Vec2;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Applies each event, as it arrives, to the UI that the last frame showed. So events keep their order however slow a
 * frame is, and it is known at once whether the game should see them.
 */
public final class UiInput {
    private static final double REPEAT_DELAY = 0.4;
    private static final double REPEAT_INTERVAL = 0.07;
    private static final float ROWS_A_NOTCH = 2;
    private static final float ROWS_A_PAGE = 6;

    Vec2 cursor = new Vec2(-1, -1);
    double time;
    public boolean inspecting;
    public List<PanelView> panels = List.of();

    @Nullable
    Widget hovered;

    @Nullable
    Widget dragged;

    @Nullable
    PanelView scrolled;

    @Nullable
    FieldWidget typing;

    private final Clipboard clipboard;
    private final WindowOptions settings;
    private final Set<Key> shifts = EnumSet.noneOf(Key.class);

    private @Nullable PanelView menu;
    private @Nullable Key repeating;
    private double repeatAt;
    private boolean byKeys = true;
    private int typingSession;
    private boolean fieldWasUsed;
    /** What a field kept of a composition when the focus left. Some input methods send it too, once they are stopped. */
    private String keptComposition = "";

    public UiInput(Clipboard clipboard, WindowOptions settings) {
        this.clipboard = clipboard;
        this.settings = settings;
    }

    void beginFrame(double now) {
        time = now;
        if (repeating != null && menu != null && time >= repeatAt) {
            repeatAt = time + REPEAT_INTERVAL;
            navigate(menu, repeating);
        }
    }

    /** Takes the panels of a frame that has ended, from the lowest up. */
    void show(List<PanelView> shown) {
        panels = shown;
        PanelView before = menu;
        menu = null;
        for (PanelView panel : shown) {
            menu = panel.panel.menu() ? panel : menu;
        }
        if (typing != null && !isUsable(typing)) {
            typeIn(null);
        }
        if (menu != before) {
            repeating = null;
            if (menu != null && (typing == null || typing.panel != menu)) {
                typeIn(menu.focus instanceof FieldWidget field ? field : null);
            }
        }
        dragged = dragged != null && isUsable(dragged) ? dragged : null;
        scrolled = scrolled != null && shown.contains(scrolled) ? scrolled : null;
        hover();
    }

    public void moveCursor(Vec2 onScreen) {
        cursor = onScreen;
        if (dragged != null) {
            dragged.drag(dragged.panel.cursor());
        } else if (scrolled != null) {
            scrolled.dragScrollbar(cursor);
        }
        hover();
    }

    /** Returns whether the UI takes a press. */
    public boolean press(Key key) {
        if (Keys.isOnMouse(key)) {
            return pressMouse(key) || borrowsMouse();
        }
        if (key == Key.LEFT_SHIFT || key == Key.RIGHT_SHIFT) {
            shifts.add(key);
        }
        if (typing != null && !key.isOnGamepad()) {
            keptComposition = "";
            pressInField(typing, key);
            return !Keys.isFunctionKey(key);
        }
        Key meaning = FocusNavigation.meaning(key);
        if (menu == null || meaning == null || (key == Key.ESCAPE && !menu.asksBack)) {
            return false;
        }
        if (repeating == null || !FocusNavigation.isDrift(repeating, key)) {
            startNavigating(menu, key);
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
            cancelDrag();
        }
    }

    public void cancelDrag() {
        dragged = null;
        scrolled = null;
        hover();
    }

    /** Returns whether the UI takes a turn of the wheel. */
    public boolean wheel(float notches) {
        PanelView panel = panelUnderCursor();
        if (panel != null && (hovered == null || !hovered.wheel(notches))) {
            panel.scrollByRows(-ROWS_A_NOTCH * notches);
            hover();
        }
        return panel != null || borrowsMouse();
    }

    public void text(String typed) {
        boolean echo = typed.equals(keptComposition);
        keptComposition = "";
        if (typing != null && !echo) {
            fieldWasUsed = true;
            typing.type(typed);
        }
    }

    public void composition(String text, int caret) {
        if (!text.isEmpty()) {
            keptComposition = "";
        }
        if (typing != null) {
            typing.compose(text, caret);
        }
    }

    /** The system drops a composition when the window loses the keyboard, so the field keeps it. */
    public void focusLost() {
        if (typing != null && typing.isComposing()) {
            typeIn(typing);
            fieldWasUsed = true;
        }
    }

    public void edit(TextEdit edit, boolean selecting) {
        if (typing != null && !typing.isComposing()) {
            fieldWasUsed = true;
            typing.edit(edit, selecting, clipboard);
        }
    }

    public @Nullable Caret caret() {
        return typing != null ? typing.caret(typingSession) : null;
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
        return menu != null && key.isOnGamepad() && FocusNavigation.meaning(key) != null;
    }

    boolean isShiftHeld() {
        return !shifts.isEmpty();
    }

    boolean showsFocusOn(Widget widget) {
        return byKeys && menu != null && menu.focus == widget;
    }

    /** Moves the focus as the keys do: a field is then ready to be typed over. */
    void focus(Widget widget) {
        widget.panel.focus = widget;
        widget.panel.reveal(widget);
        if (widget != typing) {
            typeIn(widget instanceof FieldWidget field ? field : null);
            if (typing != null) {
                typing.selectAll();
            }
        }
    }

    private boolean pressMouse(Key key) {
        PanelView panel = panelUnderCursor();
        if (key == Key.MOUSE_LEFT) {
            byKeys = false;
            Widget target = hovered != null && hovered.enabled ? hovered : null;
            typeIn(target instanceof FieldWidget field ? field : null);
            fieldWasUsed = true;
            if (panel != null && panel.grabScrollbar(cursor)) {
                scrolled = panel;
            } else if (target != null) {
                target.panel.focus = target.takesFocus() ? target : target.panel.focus;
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
        switch (key) {
            case ENTER, KEYPAD_ENTER, ESCAPE -> {
                field.submitted = key != Key.ESCAPE;
                // The Esc that closes a menu must not be spent on a field that the focus merely came to.
                field.panel.wentBack |= key == Key.ESCAPE && field.panel == menu && !fieldWasUsed;
                byKeys = true;
                typeIn(null);
            }
            case TAB, UP, DOWN -> {
                if (field.panel == menu) {
                    startNavigating(field.panel, key);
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

    private void startNavigating(PanelView panel, Key key) {
        Key meaning = FocusNavigation.meaning(key);
        byKeys = true;
        repeating = meaning == Key.ENTER || meaning == Key.ESCAPE ? null : key;
        repeatAt = time + REPEAT_DELAY;
        navigate(panel, key);
    }

    private void navigate(PanelView panel, Key key) {
        Key meaning = FocusNavigation.meaning(key);
        Widget from = panel.focus;
        if (meaning == Key.ESCAPE) {
            panel.wentBack = true;
            typeIn(null);
        } else if (meaning == Key.TAB && from != null) {
            focus(FocusNavigation.next(from, panel.widgets, isShiftHeld()));
        } else if (meaning == Key.ENTER && from != null) {
            from.submitted = from == typing;
            focus(from);
            from.activate();
        } else if (meaning != null && (from == null || !from.step(meaning))) {
            move(panel, from, meaning);
        }
    }

    private void move(PanelView panel, @Nullable Widget from, Key key) {
        boolean backwards = key == Key.UP || key == Key.LEFT || key == Key.PAGE_UP;
        if (key == Key.PAGE_UP || key == Key.PAGE_DOWN) {
            panel.scrollByRows(backwards ? -ROWS_A_PAGE : ROWS_A_PAGE);
        } else if (key == Key.UP || key == Key.DOWN || key == Key.LEFT || key == Key.RIGHT) {
            boolean vertical = key == Key.UP || key == Key.DOWN;
            Widget to = from == null ? null : FocusNavigation.towards(key, from, panel.widgets);
            if (to != null) {
                focus(to);
            } else if (!vertical && from instanceof ListWidget) {
                // A gamepad has no Tab, and a list may be too long to walk out of.
                focus(FocusNavigation.next(from, panel.widgets, backwards));
            } else if (vertical && !panel.scrollByRows(backwards ? -1 : 1) && from != null) {
                List<Widget> stops = FocusNavigation.stops(panel.widgets);
                focus(stops.get(backwards ? stops.size() - 1 : 0));
            }
        }
    }

    private void typeIn(@Nullable FieldWidget field) {
        if (typing != null) {
            keptComposition = typing.isComposing() ? typing.composition() : keptComposition;
            typing.commit();
        }
        typing = field;
        typingSession++;
        fieldWasUsed = false;
    }

    private void hover() {
        PanelView panel = scrolled == null ? panelUnderCursor() : null;
        Widget under = panel != null ? panel.widgetAt(cursor) : null;
        hovered = dragged == null || dragged == under ? under : null;
    }

    private @Nullable PanelView panelUnderCursor() {
        for (int i = panels.size() - 1; i >= 0 && !capturesMouse(); i--) {
            if (panels.get(i).covers(cursor)) {
                return panels.get(i);
            }
        }
        return null;
    }

    private boolean isUsable(Widget widget) {
        return widget.enabled && panels.contains(widget.panel) && widget.panel.widgets.contains(widget);
    }
}
