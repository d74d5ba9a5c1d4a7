package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;
import dev.madang.desktop.Font;
import dev.madang.desktop.internal.Alignments;
import dev.madang.math.Color;
import dev.madang.math.Colors;

/** Text that wraps. */
public final class LabelWidget extends Widget {
    private record Wrapping(String text, Font font, float size, float width) {}

    private Wrapping wrapping = new Wrapping("", Font.DEFAULT, 0, 0);
    private String wrapped = "";
    private float textHeight;
    private Color color = Colors.WHITE;
    private Align align = Align.LEFT;

    public LabelWidget(PanelView panel) {
        super(panel);
    }

    public void update(String text, Color color, Align align, Layout layout) {
        label = text;
        this.color = color;
        this.align = align;
        Wrapping wanted = new Wrapping(
                text, style().font(), style().textSize(), layout.peek().width());
        if (!wanted.equals(wrapping)) {
            wrapping = wanted;
            wrapped = wanted.font.wrap(text, wanted.size, wanted.width);
            textHeight = Math.round(Math.max(1, wrapped.lines().count()) * Font.LINE_HEIGHT * wanted.size);
        }
        box = layout.take(textHeight);
    }

    @Override
    public boolean takesMouse() {
        return false;
    }

    @Override
    void paint(UiPainter painter) {
        // Beside a button or a field, it lines up with their text.
        float drop = textHeight < style().rowHeight() && panel.hasControlAt(box.top())
                ? style().rowHeight()
                : style().lineHeight();
        painter.textAt(color, wrapped, box.left() + Alignments.share(align) * box.width(), box.top() + drop / 2, align);
    }
}
