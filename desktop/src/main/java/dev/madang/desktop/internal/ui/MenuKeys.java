package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What keys and gamepads do in the topmost menu, and in the panels that it trades with by drag-and-drop. */
final class MenuKeys {
    private static final float ROWS_A_PAGE = 6;

    final PanelView menu;

    private final UiInput input;

    /** The panel that has the focus. */
    private PanelView current;

    MenuKeys(UiInput input, PanelView menu) {
        this.input = input;
        this.menu = menu;
        current = menu;
    }

    @Nullable
    Widget focus() {
        return current.focus;
    }

    /** Follows the focus into a panel, if keys can reach that. */
    void enter(PanelView panel) {
        current = reachable().contains(panel) ? panel : current;
    }

    /** Brings the focus home from a panel that has gone. */
    void refresh() {
        current = current.focus != null && reachable().contains(current) ? current : menu;
    }

    /** Tells whether the menu has a use for a key just now. */
    boolean wants(Key key) {
        Widget focus = focus();
        boolean carrying = input.dragAndDrop.isCarrying();
        return switch (key) {
            case PAD_LEFT_SHOULDER, PAD_RIGHT_SHOULDER -> tabs() != null;
            case PAD_WEST -> carrying || (focus != null && focus.isDraggedOrDroppedOn());
            case ESCAPE -> menu.asksBack;
            default -> FocusNavigation.meaning(key) != null;
        };
    }

    void press(Key key) {
        Key meaning = FocusNavigation.meaning(key);
        Widget from = focus();
        DragAndDrop hand = input.dragAndDrop;
        if (key == Key.PAD_LEFT_SHOULDER || key == Key.PAD_RIGHT_SHOULDER) {
            turnPage(key == Key.PAD_LEFT_SHOULDER ? -1 : 1);
        } else if (hand.isCarrying() && (meaning == Key.ENTER || key == Key.PAD_WEST)) {
            hand.dropOn(from);
        } else if (key == Key.PAD_WEST || (key == Key.SPACE && from != null && from.payload != null)) {
            hand.pickUp(from, false);
        } else if (meaning == Key.ESCAPE) {
            menu.wentBack = true;
            input.typing.moveTo(null);
        } else if (meaning == Key.TAB && from != null) {
            input.focus(FocusNavigation.next(from, reachableWidgets(), input.isShiftHeld()));
        } else if (key == Key.PAD_SOUTH && from instanceof FieldWidget field) {
            input.focus(field);
            input.typing.openKeyboard(field);
        } else if (meaning == Key.ENTER && from != null) {
            from.submitted = from == input.typing.field;
            input.focus(from);
            from.activate();
        } else if (meaning != null && (from == null || hand.isCarrying() || !from.step(meaning))) {
            move(from, meaning);
        }
    }

    private void turnPage(int by) {
        TabsWidget tabs = tabs();
        if (tabs != null) {
            tabs.select(tabs.selected + by);
            input.dragAndDrop.notePageTurned();
        }
    }

    private @Nullable TabsWidget tabs() {
        if (focus() instanceof TabsWidget focused) {
            return focused;
        }
        TabsWidget near = current.first(TabsWidget.class);
        return near != null ? near : menu.first(TabsWidget.class);
    }

    private void move(@Nullable Widget from, Key key) {
        boolean backwards = key == Key.UP || key == Key.LEFT || key == Key.PAGE_UP;
        if (key == Key.PAGE_UP || key == Key.PAGE_DOWN) {
            LogWidget log = current.first(LogWidget.class);
            if (log == null || !log.step(key)) {
                current.scrollByRows(backwards ? -ROWS_A_PAGE : ROWS_A_PAGE);
            }
        } else if (FocusNavigation.isArrow(key)) {
            boolean vertical = key == Key.UP || key == Key.DOWN;
            Widget to = from == null ? null : neighbour(key, from);
            if (to != null) {
                input.focus(to);
            } else if (!vertical && from != null && from.keepsUpAndDown()) {
                // A gamepad has no Tab, and a list may be too long to walk out of.
                input.focus(FocusNavigation.next(from, current.widgets, backwards));
            } else if (vertical && !current.scrollByRows(backwards ? -1 : 1) && from != null) {
                List<Widget> stops = FocusNavigation.stops(current.widgets);
                input.focus(stops.get(backwards ? stops.size() - 1 : 0));
            }
        }
    }

    private @Nullable Widget neighbour(Key arrow, Widget from) {
        Widget near = FocusNavigation.towards(arrow, from, current.widgets);
        return near != null ? near : FocusNavigation.across(arrow, from, reachableWidgets());
    }

    private List<Widget> reachableWidgets() {
        return reachable().stream().flatMap(panel -> panel.widgets.stream()).toList();
    }

    /** A menu with no drag-and-drop keeps the focus to itself, so that a pause menu does not lose it to a HUD. */
    private List<PanelView> reachable() {
        boolean trades = menu.hasDragAndDrop() || input.dragAndDrop.isCarrying();
        return input.usablePanels().stream()
                .filter(panel -> panel == menu || (trades && panel.hasDragAndDrop()))
                .toList();
    }
}
