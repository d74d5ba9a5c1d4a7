package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;
import dev.madang.desktop.Key;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Rows to choose one of. Only those in view are asked for. */
public final class ListWidget extends Widget {
    private static final float INSET = 4;
    private static final float BAR_WIDTH = 12;

    private final Scroll scroll = new Scroll();
    private final List<String> inView = new ArrayList<>();
    private int firstInView;
    private int count;
    private int rows;
    private int selected = -1;
    private String selectedText = "";
    private boolean chosen;
    private boolean scrolling;

    public ListWidget(PanelView panel) {
        super(panel);
    }

    public int update(int count, IntFunction<String> text, int given, int rows, Layout layout) {
        this.count = count;
        this.rows = rows;
        box = layout.take(rows * rowHeight() + 2 * INSET);
        scroll.resize((double) count * rowHeight(), rows * rowHeight());
        int wanted = chosen && enabled ? selected : given;
        chosen = false;
        if (wanted < 0 || wanted >= count) {
            selected = -1;
        } else if (wanted != selected && isScrolledAway() && text.apply(wanted).equals(selectedText)) {
            // The same item has moved, as others came or went, and the player is looking elsewhere.
            selected = wanted;
        } else if (wanted != selected) {
            select(wanted);
        }
        firstInView = (int) (scroll.offset() / rowHeight());
        inView.clear();
        for (int row = firstInView; row < count && topOf(row) < view().bottom(); row++) {
            String item = text.apply(row);
            inView.add(item);
            selectedText = row == selected ? item : selectedText;
        }
        return selected;
    }

    @Override
    void press(Vec2 at) {
        scrolling = scroll.overflows() && at.x() >= track().left();
        if (scrolling) {
            scroll.grab(track(), at.y());
        } else if (view().contains(at) && rowAt(at) < count) {
            select(rowAt(at));
            chosen = true;
        }
    }

    @Override
    void drag(Vec2 to) {
        if (scrolling) {
            scroll.drag(track(), to.y());
        }
    }

    @Override
    void activate() {
        submitted = selected >= 0;
    }

    @Override
    boolean step(Key key) {
        int wanted = switch (key) {
            case UP -> selected - 1;
            case DOWN -> selected + 1;
            case PAGE_UP -> Math.max(0, selected - rows);
            case PAGE_DOWN -> Math.min(count - 1, selected + rows);
            case HOME -> 0;
            case END -> count - 1;
            default -> -1;
        };
        if (wanted < 0 || wanted >= count) {
            return false;
        }
        select(wanted);
        chosen = true;
        return true;
    }

    @Override
    boolean keepsUpAndDown() {
        return true;
    }

    @Override
    boolean wheel(float notches) {
        return scroll.moveBy(-3 * notches * rowHeight());
    }

    @Override
    void paint(UiPainter painter) {
        Theme style = style();
        painter.sunken(box, false);
        Box view = view();
        Vec2 cursor = panel.cursor();
        painter.pushClip(view);
        for (int i = 0; i < inView.size(); i++) {
            int row = firstInView + i;
            Box line = new Box(view.left(), topOf(row), view.width(), rowHeight());
            if (row == selected) {
                painter.fill(style.accent().withAlpha(0.38f), line, style.corner() - 2);
            } else if (isHovered() && line.contains(cursor)) {
                painter.fill(style.shade(0.1f), line, style.corner() - 2);
            }
            painter.text(
                    style.shade(row == selected ? 1 : 0.85f), inView.get(i), line.inset(style.gap(), 0), Align.LEFT);
        }
        painter.canvas.pop();
        painter.scrollbar(scroll, track(), (isHeld() && scrolling) || (isHovered() && track().contains(cursor)));
        if (showsFocus()) {
            painter.focusRing(box);
        }
    }

    private boolean isScrolledAway() {
        return selected >= 0 && (selected < firstInView || selected >= firstInView + inView.size());
    }

    private void select(int row) {
        selected = row;
        scroll.reveal((double) row * rowHeight(), (row + 1.0) * rowHeight());
    }

    private int rowAt(Vec2 place) {
        return (int) ((place.y() - view().top() + scroll.offset()) / rowHeight());
    }

    private float topOf(int row) {
        return view().top() + (float) ((double) row * rowHeight() - scroll.offset());
    }

    private Box view() {
        Box inside = box.inset(INSET, INSET);
        return scroll.overflows() ? inside.between(inside.left(), track().left()) : inside;
    }

    private Box track() {
        return box.inset(0, INSET).between(box.right() - BAR_WIDTH - 1, box.right() - 1);
    }

    private float rowHeight() {
        return Math.max(1, Math.round(1.7f * style().textSize()));
    }
}
