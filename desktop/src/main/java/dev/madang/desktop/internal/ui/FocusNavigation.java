package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Key;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses where the focus goes. */
final class FocusNavigation {
    private FocusNavigation() {}

    /** Returns the arrow, Enter, Esc or other key that a key means to a menu, or null if it means nothing. */
    static @Nullable Key meaning(Key key) {
        return switch (key) {
            case UP, PAD_UP, LEFT_STICK_UP -> Key.UP;
            case DOWN, PAD_DOWN, LEFT_STICK_DOWN -> Key.DOWN;
            case LEFT, PAD_LEFT, LEFT_STICK_LEFT -> Key.LEFT;
            case RIGHT, PAD_RIGHT, LEFT_STICK_RIGHT -> Key.RIGHT;
            case ENTER, KEYPAD_ENTER, SPACE, PAD_SOUTH -> Key.ENTER;
            case ESCAPE, PAD_EAST -> Key.ESCAPE;
            case TAB, PAGE_UP, PAGE_DOWN, HOME, END -> key;
            default -> null;
        };
    }

    static boolean isArrow(@Nullable Key meaning) {
        return meaning == Key.UP || meaning == Key.DOWN || meaning == Key.LEFT || meaning == Key.RIGHT;
    }

    /** Tells whether a press is only a held stick leaning aside, which must not nudge a slider on its way past. */
    static boolean isDrift(Key held, Key pressed) {
        return (isStickAcross(held) && isStickAlong(pressed)) || (isStickAlong(held) && isStickAcross(pressed));
    }

    /** Returns what takes the place of a focus that is gone: the next one, or the first if the whole page is new. */
    static @Nullable Widget successor(@Nullable Widget lost, List<Widget> before, List<Widget> now) {
        List<Widget> stops = stops(now);
        if (stops.isEmpty()) {
            return null;
        }
        if (lost == null || stops.stream().noneMatch(before::contains)) {
            return stops.get(0);
        }
        int place = Math.max(0, Math.min(before.indexOf(lost), now.size()));
        return stops(now.subList(place, now.size())).stream().findFirst().orElse(stops.get(stops.size() - 1));
    }

    /** Goes on in the order declared, and round from the last to the first. */
    static Widget next(Widget from, List<Widget> widgets, boolean backwards) {
        List<Widget> stops = stops(widgets);
        return stops.isEmpty()
                ? from
                : stops.get(Math.floorMod(stops.indexOf(from) + (backwards ? -1 : 1), stops.size()));
    }

    /** Returns the nearest that lies in an arrow's direction. Left and right keep to what is alongside. */
    static @Nullable Widget towards(Key arrow, Widget from, List<Widget> widgets) {
        Box here = from.box;
        boolean vertical = arrow == Key.UP || arrow == Key.DOWN;
        return stops(widgets).stream()
                .filter(other -> other != from && distance(arrow, here, other.box) >= 0)
                .filter(other -> vertical || (other.box.top() < here.bottom() && other.box.bottom() > here.top()))
                .min(Comparator.comparingDouble(other -> distance(arrow, here, other.box)
                        + (vertical && (other.box.left() >= here.right() || other.box.right() <= here.left())
                                ? here.height() / 2
                                : 0)
                        + 0.01 * Math.abs(other.box.left() - here.left())))
                .orElse(null);
    }

    /** Returns the nearest in another panel that lies in an arrow's direction, however far aside. */
    static @Nullable Widget across(Key arrow, Widget from, List<Widget> widgets) {
        Box here = from.inWindow();
        return stops(widgets).stream()
                .filter(other -> other.panel != from.panel && distance(arrow, here, other.inWindow()) >= 0)
                .min(Comparator.comparingDouble(other -> Math.hypot(
                        other.inWindow().middleX() - here.middleX(),
                        other.inWindow().middleY() - here.middleY())))
                .orElse(null);
    }

    static List<Widget> stops(List<Widget> widgets) {
        return widgets.stream().filter(Widget::takesFocus).toList();
    }

    private static boolean isStickAcross(Key key) {
        return key == Key.LEFT_STICK_LEFT || key == Key.LEFT_STICK_RIGHT;
    }

    private static boolean isStickAlong(Key key) {
        return key == Key.LEFT_STICK_UP || key == Key.LEFT_STICK_DOWN;
    }

    private static float distance(Key arrow, Box from, Box to) {
        return switch (arrow) {
            case UP -> from.top() - to.bottom();
            case DOWN -> to.top() - from.bottom();
            case LEFT -> from.left() - to.right();
            default -> to.left() - from.right();
        };
    }
}
