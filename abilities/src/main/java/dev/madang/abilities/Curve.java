package dev.madang.abilities;

import java.util.List;
import java.util.stream.Stream;

/**
 * A value for each level of an effect, for {@link Magnitude#of(Curve)}: straight lines between points, and flat beyond
 * the ends. Immutable.
 */
public final class Curve {
    private final List<Float> points;

    private Curve(List<Float> points) {
        this.points = points;
    }

    /** Starts a curve with its first point. */
    public static Curve from(float level, float value) {
        return new Curve(List.of()).to(level, value);
    }

    /**
     * Returns this curve with one more point, at a higher level.
     *
     * @throws IllegalArgumentException if the level is not above the last, or a number is not finite
     */
    public Curve to(float level, float value) {
        if (!Float.isFinite(level + value) || (!points.isEmpty() && level <= points.get(points.size() - 2))) {
            throw new IllegalArgumentException("A curve's points must be finite, and its levels must rise");
        }
        return new Curve(Stream.concat(points.stream(), Stream.of(level, value)).toList());
    }

    /** Returns the value at a level, which need not be a whole number. */
    public float at(float level) {
        int next = 0;
        while (next < points.size() && points.get(next) <= level) {
            next += 2;
        }
        if (next == 0 || next == points.size()) {
            return points.get(Math.max(1, next - 1));
        }
        float progress = (level - points.get(next - 2)) / (points.get(next) - points.get(next - 2));
        return points.get(next - 1) + (points.get(next + 1) - points.get(next - 1)) * progress;
    }

    List<Float> points() {
        return points;
    }
}
