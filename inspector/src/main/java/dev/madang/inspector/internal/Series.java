package dev.madang.inspector.internal;

import dev.madang.desktop.Area;
import dev.madang.desktop.Canvas;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;

/** The most recent values of a measure. */
final class Series {
    static final int LENGTH = 120;

    private final float[] values = new float[LENGTH];
    private long added;

    void add(double value) {
        values[(int) (added++ % LENGTH)] = (float) value;
    }

    void clear() {
        added = 0;
    }

    /** Returns the mean of the last few values, or 0 if there are none. */
    float mean(int few) {
        int count = Math.min(few, size());
        float sum = 0;
        for (int age = 0; age < count; age++) {
            sum += get(age);
        }
        return count == 0 ? 0 : sum / count;
    }

    float peak() {
        float peak = 0;
        for (int age = 0; age < size(); age++) {
            peak = Math.max(peak, get(age));
        }
        return peak;
    }

    /** Draws a line whose newest end is at the right, and which reaches the top at {@code ceiling}. */
    void draw(Canvas canvas, Area area, Color color, float ceiling) {
        List<Vec2> places = new ArrayList<>();
        for (int age = 0; age < size(); age++) {
            float share = ceiling > 0 ? get(age) / ceiling : 0;
            places.add(new Vec2(area.width() * (1 - age / (LENGTH - 1f)), 2 + share * (area.height() - 5)));
        }
        for (int i = 1; i < places.size(); i++) {
            canvas.line(
                    color,
                    1.25f,
                    places.get(i - 1).x(),
                    places.get(i - 1).y(),
                    places.get(i).x(),
                    places.get(i).y());
        }
    }

    private int size() {
        return (int) Math.min(added, LENGTH);
    }

    private float get(int age) {
        return values[(int) ((added - 1 - age) % LENGTH)];
    }
}
