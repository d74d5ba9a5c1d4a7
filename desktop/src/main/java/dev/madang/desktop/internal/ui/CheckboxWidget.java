package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;
import dev.madang.desktop.ui.SkinPart;
import dev.madang.math.Vec2;
import java.util.List;

/** A box to tick, with its label after it. */
public final class CheckboxWidget extends ButtonWidget {
    private static final List<Vec2> TICK =
            List.of(new Vec2(-0.24f, 0), new Vec2(-0.07f, -0.17f), new Vec2(0.25f, 0.18f));

    public boolean checked;

    public CheckboxWidget(PanelView panel) {
        super(panel);
    }

    @Override
    void paint(UiPainter painter) {
        Theme style = style();
        float side = style.lineHeight();
        Box square = box.between(box.left(), box.left() + side).withHeight(side);
        boolean skinned = painter.skin(SkinPart.FIELD, square);
        if (checked) {
            if (!skinned) {
                painter.fill(style.accent().lerp(style.text(), isHovered() ? 0.2f : 0), square);
            }
            painter.canvas.push().translate(square.middleX(), -square.middleY()).scale(side);
            painter.canvas.path(painter.fade(skinned ? style.accent() : painter.onAccent()), 0.12f, TICK);
            painter.canvas.pop();
        } else if (!skinned) {
            painter.sunken(square, false);
            painter.border(style.shade(isHovered() ? 0.6f : 0.34f), 1, square, style.corner());
        }
        painter.text(style.text(), label, box.between(square.right() + style.gap(), box.right()), Align.LEFT);
        if (showsFocus()) {
            painter.focusRing(box.inset(-style.gap() / 2 - 1, 0));
        }
    }
}
