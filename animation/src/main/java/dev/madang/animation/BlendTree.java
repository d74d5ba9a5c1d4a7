package dev.madang.animation;

import dev.madang.animation.internal.events.BlendEvents;
import dev.madang.animation.internal.graph.ParameterValues;
import dev.madang.state.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Clips that lie on a line or a plane, and are mixed by where one or two float parameters point. They keep in step: all
 * start and end together, and the blend's length is the weighted mean of theirs. Immutable.
 *
 * <pre>{@code
 * BlendTree.of(RIGHT, AHEAD)
 *         .at(0, 0, Clip.looping("hero.shuffle", 0.6f).withMotion("idle"))
 *         .at(0, 1, looping("run"))
 *         .at(0, -1, looping("back"))
 * }</pre>
 */
public final class BlendTree {
    static final BlendTree EMPTY = new BlendTree(List.of(), List.of());

    private record Point(float x, float y, Clip clip) {}

    final List<Name> axes;
    final BlendEvents events;
    private final List<Point> points;

    private BlendTree(List<Name> axes, List<Point> points) {
        this.axes = axes;
        this.points = points;
        events = new BlendEvents(clips());
    }

    /** Starts a 1D tree. Between two clips it mixes them linearly, and past the ends it holds the last. */
    public static BlendTree of(Name parameter) {
        return new BlendTree(List.of(parameter), List.of());
    }

    /** Starts a 2D tree, whose clips may lie anywhere. At a clip's own point, that clip has all the weight. */
    public static BlendTree of(Name x, Name y) {
        return new BlendTree(List.of(x, y), List.of());
    }

    static BlendTree only(Clip clip) {
        return new BlendTree(List.of(), List.of(new Point(0, 0, clip)));
    }

    /**
     * Returns this 1D tree with one more clip.
     *
     * @throws IllegalArgumentException if the tree is 2D, or the value is taken or not finite
     */
    public BlendTree at(float value, Clip clip) {
        return with(1, new Point(value, 0, clip));
    }

    /**
     * Returns this 2D tree with one more clip.
     *
     * @throws IllegalArgumentException if the tree is 1D, or the point is taken or not finite
     */
    public BlendTree at(float x, float y, Clip clip) {
        return with(2, new Point(x, y, clip));
    }

    int size() {
        return points.size();
    }

    Clip clip(int index) {
        return points.get(index).clip;
    }

    List<Clip> clips() {
        return points.stream().map(Point::clip).toList();
    }

    /**
     * Returns a clip's weight before all are scaled to sum to 1. This is gradient band interpolation: the weight falls
     * from 1 to 0 on the way to each other point, and the lowest counts. The nearest point has at least a half.
     */
    double influence(int index, ParameterValues values) {
        Point own = points.get(index);
        double x = (axes.isEmpty() ? 0 : values.of(axes.get(0))) - own.x;
        double y = (axes.size() < 2 ? 0 : values.of(axes.get(1))) - own.y;
        double least = 1;
        for (int i = 0; i < points.size() && least > 0; i++) {
            if (i != index) {
                double dx = (double) points.get(i).x - own.x;
                double dy = (double) points.get(i).y - own.y;
                least = Math.min(least, 1 - (x * dx + y * dy) / (dx * dx + dy * dy));
            }
        }
        return Math.max(0, least);
    }

    double totalInfluence(ParameterValues values) {
        double total = 0;
        for (int i = 0; i < points.size(); i++) {
            total += influence(i, values);
        }
        return total;
    }

    /** Returns the index of the first of the heaviest clips. There must be one. */
    int leader(ParameterValues values) {
        int leader = 0;
        double most = 0;
        for (int i = 0; i < points.size(); i++) {
            double influence = influence(i, values);
            if (influence > most) {
                most = influence;
                leader = i;
            }
        }
        return leader;
    }

    /** Returns the length of a cycle. With no clips it is a second, so that exit times still work. */
    double seconds(ParameterValues values) {
        double weighted = 0;
        double total = 0;
        for (int i = 0; i < points.size(); i++) {
            double influence = influence(i, values);
            weighted += influence * clip(i).seconds();
            total += influence;
        }
        return total > 0 ? weighted / total : 1;
    }

    int fingerprint() {
        int hash = axes.hashCode();
        for (Point point : points) {
            hash = Objects.hash(hash, point.x, point.y, point.clip.name());
        }
        return hash;
    }

    private BlendTree with(int dimensions, Point added) {
        String problem = null;
        if (dimensions != axes.size()) {
            problem = "needs " + (axes.size() == 1 ? "one coordinate" : "two coordinates");
        } else if (!Float.isFinite(added.x) || !Float.isFinite(added.y)) {
            problem = "is at a point that is not finite";
        } else if (points.stream().anyMatch(point -> point.x == added.x && point.y == added.y)) {
            problem = "is at the same point as another";
        }
        if (problem != null) {
            throw new IllegalArgumentException(
                    "In the blend tree of " + axes + ", the clip \"" + added.clip + "\" " + problem);
        }
        List<Point> more = new ArrayList<>(points);
        more.add(added);
        return new BlendTree(axes, List.copyOf(more));
    }
}
