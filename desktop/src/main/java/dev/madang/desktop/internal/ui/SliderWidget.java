package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Align;
import dev.madang.desktop.Key;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import java.math.BigDecimal;
import java.util.Locale;

/** A number on a track. */
public final class SliderWidget extends Widget {
    private static final int KEY_STEPS = 20;

    private float value;
    private float min;
    private float max;
    private float step;
    private boolean moved;
    private boolean grabbed;

    public SliderWidget(PanelView panel) {
        super(panel);
    }

    public float update(float given, float min, float max, float step) {
        if (!(min <= max && step >= 0 && Float.isFinite(max - min + step))) {
            throw new IllegalArgumentException("The slider \"" + label + "\" needs a finite range from low to high and"
                    + " a step of at least 0, not " + min + " to " + max + " by " + step);
        }
        this.min = min;
        this.max = max;
        this.step = step;
        value = enabled && (moved || (grabbed && isHeld())) ? Maths.clamp(value, min, max) : given;
        moved = false;
        return value;
    }

    @Override
    void press(Vec2 at) {
        // A click on the label or the number must not throw the value to an end.
        grabbed = track().inset(-knobRadius() - 2, 0).withHeight(box.height()).contains(at);
        drag(at);
    }

    @Override
    void drag(Vec2 to) {
        if (grabbed) {
            moveTo(Maths.lerp(min, max, (to.x() - track().left()) / Math.max(1, track().width())), step);
        }
    }

    @Override
    boolean step(Key key) {
        float even = (max - min) / KEY_STEPS;
        float grid = step > 0 ? step : even;
        float stride = step > 0 ? step * Math.max(1, (int) (even / step)) : even;
        switch (key) {
            case LEFT -> moveTo(value - stride, grid);
            case RIGHT -> moveTo(value + stride, grid);
            case HOME -> moveTo(min, 0);
            case END -> moveTo(max, 0);
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    void paint(UiPainter painter) {
        Theme style = style();
        paintLabel(painter);
        Box track = track();
        float x = track.left() + track.width() * (value > min ? Math.min(1, (value - min) / (max - min)) : 0);
        float radius = knobRadius() + (isHovered() || isHeld() ? 1 : 0);
        painter.track(style.shade(0.2f), track.inset(-knobRadius(), 0));
        painter.level(style.accent(), track.between(track.left() - knobRadius(), x));
        painter.handle(style.text(), track.between(x - radius, x + radius).withHeight(2 * radius));
        painter.textAt(style.muted(), format(value), box.right(), box.middleY(), Align.RIGHT);
        if (showsFocus()) {
            painter.focusRing(box.inset(-style.gap() / 2 - 1, 0));
        }
    }

    /** Steps are added as decimals, so that seven of 0.1 are 0.7 and a game can compare them. */
    private void moveTo(float wanted, float grid) {
        float stepped = Float.isNaN(wanted) ? min : wanted;
        if (grid > 0 && wanted < max) {
            BigDecimal steps = BigDecimal.valueOf(Math.round(((double) wanted - min) / grid));
            stepped = decimal(grid).multiply(steps).add(decimal(min)).floatValue();
        }
        value = Maths.clamp(stepped, min, max);
        moved = true;
    }

    private static BigDecimal decimal(float number) {
        return new BigDecimal(Float.toString(number)).stripTrailingZeros();
    }

    private Box track() {
        float number =
                Math.max(2.2f * style().textSize(), Math.max(style().width(format(min)), style().width(format(max))));
        Box control = control();
        return control.between(control.left() + knobRadius(), control.right() - number - style().gap() - knobRadius())
                .withHeight(4);
    }

    private float knobRadius() {
        return Math.round(0.48f * style().textSize());
    }

    private String format(float number) {
        int decimals = step > 0
                ? Math.max(decimal(step).scale(), decimal(min).scale())
                : 2 - (int) Math.floor(Math.log10(Math.max(1e-4, max - min)));
        return String.format(Locale.ROOT, "%." + Math.max(0, Math.min(6, decimals)) + "f", number);
    }
}
