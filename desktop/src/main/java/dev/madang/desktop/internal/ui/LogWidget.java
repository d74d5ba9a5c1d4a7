package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Key;
import dev.madang.desktop.ui.RichText;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Entries that wrap, with the newest at the bottom. Its place is an entry and not a distance, so the heights of those out
 * of view are never needed.
 */
public final class LogWidget extends Widget {
    private static final float INSET = 6;
    private static final float BAR_WIDTH = 12;
    private static final int LINES_A_NOTCH = 3;

    /** How far back the lowest entry in view is looked for, when the game has dropped old ones. */
    private static final int MOST_DROPPED = 256;

    private record Line(RichLayout entry, int index) {}

    /** Counts in entries, and is only for the bar. */
    private final Scroll scroll = new Scroll();

    /** From the bottom up. */
    private final List<Line> inView = new ArrayList<>();

    private Map<RichLayout.Request, RichLayout> layouts = new HashMap<>();
    private Map<RichLayout.Request, RichLayout> earlierLayouts = new HashMap<>();
    private IntFunction<RichText> entries = index -> RichText.EMPTY;
    private int count;
    private int rows;
    private int entriesInView;
    private boolean atEnd = true;
    private boolean atStart = true;

    /** The lowest entry in view, and how many of its lines are below the view. */
    private int lowest;

    private int linesBelow;
    private RichText lowestText = RichText.EMPTY;

    /** How far the player has asked to go back since the last frame. */
    private float linesBack;

    private boolean jumped;
    private boolean scrolling;

    public LogWidget(PanelView panel) {
        super(panel);
    }

    public void update(int count, IntFunction<RichText> entries, int rows, Layout layout) {
        this.count = count;
        this.entries = entries;
        this.rows = rows;
        box = layout.take(rows * style().lineHeight() + 2 * inset());
        earlierLayouts = layouts;
        layouts = new HashMap<>();
        inView.clear();
        if (count == 0) {
            atStart = true;
            atEnd = true;
            linesBack = 0;
            scroll.resize(0, 0);
            return;
        }
        findPlace();
        moveBack((int) linesBack);
        linesBack %= 1;
        collectLines();
        if (inView.size() < rows) {
            moveBack(inView.size() - rows);
            collectLines();
        }
        atEnd = lowest == count - 1 && linesBelow == 0;
        lowestText = entries.apply(lowest);
        placeBar();
    }

    /** The log of a HUD must not stop the clicks that aim at the world behind it. */
    @Override
    public boolean takesMouse() {
        return !panel.panel.bare() || panel.panel.menu();
    }

    @Override
    boolean takesFocus() {
        return super.takesFocus() && !(atStart && atEnd);
    }

    @Override
    boolean keepsUpAndDown() {
        return true;
    }

    @Override
    void press(Vec2 at) {
        scrolling = scroll.overflows() && at.x() >= track().left();
        if (scrolling) {
            scroll.grab(track(), at.y());
            followBar();
        }
    }

    @Override
    void drag(Vec2 to) {
        if (scrolling) {
            scroll.drag(track(), to.y());
            followBar();
        }
    }

    @Override
    boolean step(Key key) {
        return switch (key) {
            case UP -> askBack(1);
            case DOWN -> askBack(-1);
            case PAGE_UP -> askBack(Math.max(1, rows - 1));
            case PAGE_DOWN -> askBack(-Math.max(1, rows - 1));
            case HOME, END -> {
                jumpTo(key == Key.HOME ? 0 : 1);
                yield true;
            }
            default -> false;
        };
    }

    @Override
    boolean wheel(float notches) {
        return askBack(LINES_A_NOTCH * notches);
    }

    @Override
    void paint(UiPainter painter) {
        if (!panel.panel.bare()) {
            painter.sunken(box, false);
        }
        Box view = view();
        painter.pushClip(box.inset(-1, -1));
        for (int i = 0; i < inView.size(); i++) {
            Line line = inView.get(i);
            line.entry.paintLine(painter, line.index, view.left(), view.bottom() - (i + 1) * style().lineHeight());
        }
        painter.canvas.pop();
        if (takesMouse() || !atEnd) {
            painter.scrollbar(scroll, track(), isHeld() && scrolling);
        }
        if (showsFocus()) {
            painter.focusRing(box);
        }
    }

    private boolean askBack(float lines) {
        boolean possible = lines > 0 ? !atStart : !atEnd;
        linesBack += possible ? lines : 0;
        return possible;
    }

    private void followBar() {
        jumpTo(scroll.offset() / Math.max(1, count - entriesInView));
    }

    private void jumpTo(double share) {
        atEnd = share >= 1;
        lowest = share <= 0 ? 0 : entriesInView - 1 + (int) Math.round(share * (count - entriesInView));
        linesBelow = share <= 0 ? Integer.MAX_VALUE : 0;
        linesBack = 0;
        jumped = true;
    }

    private void findPlace() {
        lowest = atEnd ? count - 1 : Math.min(lowest, count - 1);
        for (int i = lowest; !atEnd && !jumped && i >= Math.max(0, lowest - MOST_DROPPED); i--) {
            if (entries.apply(i).equals(lowestText)) {
                lowest = i;
                break;
            }
        }
        linesBelow = atEnd ? 0 : Math.min(linesBelow, layoutOf(lowest).lineCount() - 1);
        jumped = false;
    }

    private void moveBack(int lines) {
        linesBelow += lines;
        while (linesBelow < 0 && lowest < count - 1) {
            linesBelow += layoutOf(++lowest).lineCount();
        }
        while (lowest > 0 && linesBelow >= layoutOf(lowest).lineCount()) {
            linesBelow -= layoutOf(lowest--).lineCount();
        }
        linesBelow = Math.max(0, Math.min(linesBelow, layoutOf(lowest).lineCount() - 1));
    }

    private void collectLines() {
        inView.clear();
        entriesInView = 0;
        for (int index = lowest; index >= 0 && inView.size() < rows; index--) {
            RichLayout entry = layoutOf(index);
            int line = entry.lineCount() - 1 - (index == lowest ? linesBelow : 0);
            while (line >= 0 && inView.size() < rows) {
                inView.add(new Line(entry, line--));
            }
            entriesInView++;
            atStart = index == 0 && line < 0;
        }
    }

    private void placeBar() {
        int range = atStart && atEnd ? 0 : Math.max(1, count - entriesInView);
        scroll.resize(entriesInView + range, entriesInView);
        scroll.moveBy((atEnd ? range : lowest + 1 - entriesInView) - scroll.offset());
    }

    /** Wrapped lines are indented, so that a message padded with spaces cannot pass for two. */
    private RichLayout layoutOf(int index) {
        return layouts.computeIfAbsent(
                new RichLayout.Request(entries.apply(index), style(), view().width(), style().gap()), request -> {
                    RichLayout known = earlierLayouts.get(request);
                    return known != null ? known : new RichLayout(request, style());
                });
    }

    private Box view() {
        Box inside = box.inset(inset(), inset());
        return inside.between(inside.left(), track().left());
    }

    private Box track() {
        return box.inset(0, inset()).between(box.right() - BAR_WIDTH - 1, box.right() - 1);
    }

    private float inset() {
        return panel.panel.bare() ? 0 : INSET;
    }
}
