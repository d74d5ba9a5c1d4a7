package dev.madang.assets.internal.level;

import dev.madang.assets.AssetFile;
import dev.madang.assets.internal.level.SolidShape.Form;
import dev.madang.assets.internal.tiled.MapBudget;
import dev.madang.assets.tiled.MapObject;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** Cuts shapes into the boxes, circles and right triangles that physics can hold as state. */
final class ShapeDecomposer {
    static final int MAX_COLLIDERS = 50_000;

    private static final int MAX_CORNERS = 1000;
    private static final float LINE_WIDTH = 1f / 64;

    private record Edge(Vec2 left, Vec2 right) {
        Vec2 at(float x) {
            return new Vec2(x, left.y() + (right.y() - left.y()) * ((x - left.x()) / (right.x() - left.x())));
        }
    }

    private final List<SolidShape> shapes = new ArrayList<>();
    private final MapBudget colliders;
    private final MapBudget corners;

    ShapeDecomposer(AssetFile map) {
        colliders = new MapBudget(map, MAX_COLLIDERS, "colliders");
        corners = new MapBudget(map, MAX_CORNERS, "corners in one solid polygon");
    }

    List<SolidShape> list(boolean oneWay) {
        return shapes.stream()
                .map(shape -> new SolidShape(shape.form(), shape.position(), shape.size(), shape.angle(), oneWay))
                .toList();
    }

    /** Adds an object's shape, each of whose points {@code place} moves first. */
    void add(MapObject shape, UnaryOperator<Vec2> place) {
        List<Vec2> outline = shape.outline().stream().map(place).toList();
        Vec2 center = place.apply(shape.center());
        Vec2 across = place.apply(toWorld(shape, new Vec2(shape.size().x(), 0))).minus(center);
        Vec2 up = place.apply(toWorld(shape, new Vec2(0, shape.size().y()))).minus(center);
        boolean square = Math.abs(across.normalized().dot(up.normalized())) < 1e-4f;
        boolean even = square && Math.abs(across.length() - up.length()) < SolidShape.MIN_THICKNESS;
        switch (shape.kind()) {
            case POINT, TEXT -> {}
            case POLYLINE -> line(outline);
            case POLYGON -> polygon(outline);
            case ELLIPSE, CAPSULE -> {
                if (even) {
                    add(new SolidShape(Form.CIRCLE, center, Vec2.ONE.times(across.length()), 0));
                } else {
                    polygon(outline);
                }
            }
            case RECTANGLE, TILE -> {
                if (square) {
                    box(center, across, up.length());
                } else {
                    polygon(outline);
                }
            }
        }
    }

    void box(Vec2 center, Vec2 across, float height) {
        float width = across.length();
        if (Math.abs(across.y()) < SolidShape.MIN_THICKNESS) {
            add(new SolidShape(Form.BOX, center, new Vec2(width, height), 0));
        } else if (Math.abs(across.x()) < SolidShape.MIN_THICKNESS) {
            add(new SolidShape(Form.BOX, center, new Vec2(height, width), 0));
        } else {
            add(new SolidShape(Form.BOX, center, new Vec2(width, height), across.angle()));
        }
    }

    private static Vec2 toWorld(MapObject shape, Vec2 fromCenter) {
        return shape.center().plus(fromCenter.rotated(shape.angle()));
    }

    private void line(List<Vec2> points) {
        for (int i = 1; i < points.size(); i++) {
            box(points.get(i - 1).lerp(points.get(i), 0.5f), points.get(i).minus(points.get(i - 1)), LINE_WIDTH);
        }
    }

    /** Cuts upright strips at each corner and crossing. Within one, every other gap between edges is inside. */
    void polygon(List<Vec2> points) {
        corners.check(points.size());
        List<Edge> edges = new ArrayList<>();
        NavigableSet<Float> cuts = new TreeSet<>();
        for (int i = 0; i < points.size(); i++) {
            Vec2 from = points.get(i);
            Vec2 to = points.get((i + 1) % points.size());
            cuts.add(from.x());
            if (from.x() != to.x()) {
                Edge edge = from.x() < to.x() ? new Edge(from, to) : new Edge(to, from);
                edges.forEach(other -> addCrossing(edge, other, cuts));
                edges.add(edge);
                colliders.check(cuts.size());
            }
        }
        List<Float> xs = List.copyOf(cuts);
        for (int i = 1; i < xs.size(); i++) {
            float left = xs.get(i - 1);
            float right = xs.get(i);
            List<Edge> spanning = edges.stream()
                    .filter(edge -> edge.left.x() <= left && edge.right.x() >= right)
                    .map(edge -> new Edge(edge.at(left), edge.at(right)))
                    .sorted(Comparator.comparingDouble(edge -> edge.left.y() + edge.right.y()))
                    .toList();
            for (int upper = 1; upper < spanning.size(); upper += 2) {
                strip(spanning.get(upper - 1), spanning.get(upper));
            }
        }
    }

    private static void addCrossing(Edge one, Edge other, NavigableSet<Float> cuts) {
        float left = Math.max(one.left.x(), other.left.x());
        float right = Math.min(one.right.x(), other.right.x());
        if (left < right) {
            float before = one.at(left).y() - other.at(left).y();
            float after = one.at(right).y() - other.at(right).y();
            if (before * after < 0) {
                cuts.add(left + (right - left) * before / (before - after));
            }
        }
    }

    private void strip(Edge floor, Edge roof) {
        float bottom = Math.max(floor.left.y(), floor.right.y());
        float top = Math.min(roof.left.y(), roof.right.y());
        if (top < bottom - SolidShape.MIN_THICKNESS) {
            triangle(floor.left, floor.right, roof.right);
            triangle(floor.left, roof.right, roof.left);
            return;
        }
        float left = floor.left.x();
        float right = floor.right.x();
        box(new Vec2((left + right) / 2, (bottom + top) / 2), new Vec2(right - left, 0), top - bottom);
        wedge(new Vec2(floor.left.y() < floor.right.y() ? left : right, bottom), floor.left, floor.right);
        wedge(new Vec2(roof.left.y() > roof.right.y() ? left : right, top), roof.left, roof.right);
    }

    /** The height onto its longest side parts any triangle into two right ones. */
    private void triangle(Vec2 a, Vec2 b, Vec2 c) {
        float base = a.distanceTo(b);
        if (base < b.distanceTo(c) || base < c.distanceTo(a)) {
            triangle(b, c, a);
            return;
        }
        Vec2 along = b.minus(a).normalized();
        Vec2 foot = a.plus(along.times(c.minus(a).dot(along)));
        wedge(foot, a, c);
        wedge(foot, b, c);
    }

    private void wedge(Vec2 corner, Vec2 oneEnd, Vec2 otherEnd) {
        Vec2 one = oneEnd.minus(corner);
        Vec2 other = otherEnd.minus(corner);
        Vec2 alongX = one.cross(other) > 0 ? one : other;
        Vec2 alongY = one.cross(other) > 0 ? other : one;
        // The longer leg gives the direction more exactly.
        float angle = alongX.length() >= alongY.length() ? alongX.angle() : alongY.angle() - 90;
        add(new SolidShape(Form.WEDGE, corner, new Vec2(alongX.length(), alongY.length()), angle));
    }

    private void add(SolidShape solid) {
        if (solid.hasArea()) {
            colliders.spend(1);
            shapes.add(solid);
        }
    }
}
