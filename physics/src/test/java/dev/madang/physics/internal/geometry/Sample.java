package dev.madang.physics.internal.geometry;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.ConvexHull;
import dev.madang.physics.Shape;
import dev.madang.physics.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A random solid, and the same again as clouds of points in the world, for brute force to work on. */
record Sample(Solid solid, Pose pose, List<List<Vec3>> pieces, float radius) {
    enum Form {
        SPHERE,
        CAPSULE,
        BOX,
        HULL,
        MESH
    }

    static Sample of(Form form, Random random, float spread) {
        // Some are square to the axes, since parallel edges and faces are where geometry breaks.
        Quat turn = random.nextInt(3) == 0
                ? Quat.axisAngle(random.nextBoolean() ? Vec3.X : Vec3.Z, 90 * random.nextInt(4))
                : Quat.axisAngle(direction(random), random.nextFloat(360));
        Vec3 place = point(random, spread);
        boolean round = form == Form.SPHERE || form == Form.CAPSULE;
        float radius = round ? random.nextFloat(0.2f, 0.7f) : 0;
        Vec3 scale = round ? Vec3.ONE : new Vec3(random.nextBoolean() ? 1.2f : -0.9f, random.nextFloat(0.5f, 1.5f), 1);
        List<Vec3> points = new ArrayList<>();
        Shape shape = shape(form, random, radius, points);
        List<Vec3> placed = points.stream()
                .map(p -> turn.rotate(p.times(scale)).plus(place))
                .toList();
        List<List<Vec3>> pieces = form == Form.MESH
                ? List.of(placed.subList(0, 3), placed.subList(1, 4), placed.subList(2, 5))
                : List.of(placed);
        return new Sample(Solid.of(shape, scale), new Pose().set(place, turn), pieces, radius);
    }

    private static Shape shape(Form form, Random random, float radius, List<Vec3> points) {
        Vec3 half = new Vec3(random.nextFloat(0.1f, 1), random.nextFloat(0.1f, 1), random.nextFloat(0.1f, 1));
        return switch (form) {
            case SPHERE -> {
                points.add(Vec3.ZERO);
                yield Shape.sphere(radius);
            }
            case CAPSULE -> {
                points.addAll(List.of(Vec3.Y.times(half.y()), Vec3.Y.times(-half.y())));
                yield Shape.capsule(radius, 2 * (half.y() + radius));
            }
            case BOX -> {
                points.addAll(corners(half));
                yield Shape.box(half.times(2));
            }
            case HULL -> {
                IntStream.range(0, 7).forEach(i -> points.add(point(random, 1)));
                yield Shape.hull(ConvexHull.of("hull", points));
            }
            case MESH -> {
                IntStream.range(0, 5)
                        .forEach(i ->
                                points.add(point(random, 0.4f).plus(new Vec3(0.7f * i - 1.4f, 0, i % 2 * 2 - 1))));
                yield Shape.mesh(TriangleMesh.of("mesh", points, 0, 1, 2, 1, 2, 3, 2, 3, 4));
            }
        };
    }

    static List<Vec3> corners(Vec3 half) {
        return IntStream.range(0, 8)
                .mapToObj(i -> half.times(new Vec3((i & 1) * 2 - 1, (i & 2) - 1, (i >> 2) * 2 - 1)))
                .toList();
    }

    static Vec3 point(Random random, float reach) {
        return new Vec3(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1)).times(reach);
    }

    static Vec3 direction(Random random) {
        return point(random, 1).normalized();
    }

    static Sample at(Vec3 point) {
        return new Sample(Solid.of(Shape.sphere(1), Vec3.ONE), new Pose(), List.of(List.of(point)), 0);
    }

    Vec3 position() {
        return new Vec3(pose.x, pose.y, pose.z);
    }

    Sample moved(Vec3 by) {
        Pose to = new Pose().set(position().plus(by), new Quat(pose.qx, pose.qy, pose.qz, pose.qw));
        return new Sample(
                solid,
                to,
                pieces.stream()
                        .map(piece -> piece.stream().map(by::plus).toList())
                        .toList(),
                radius);
    }

    /** Returns the distance to another, or minus the shortest move that parts them, by trying every possible axis. */
    float gapTo(Sample other) {
        float least = Float.POSITIVE_INFINITY;
        for (List<Vec3> mine : pieces) {
            for (List<Vec3> theirs : other.pieces) {
                least = Math.min(least, gap(mine, theirs));
            }
        }
        return least - radius - other.radius;
    }

    /** Returns the gap between two convex samples as seen along an axis from this to the other. */
    float gapAlong(Vec3 axis, Sample other) {
        return gapAlong(axis, pieces.get(0), other.pieces.get(0)) - radius - other.radius;
    }

    private static float gapAlong(Vec3 axis, List<Vec3> a, List<Vec3> b) {
        float end = Float.NEGATIVE_INFINITY, start = Float.POSITIVE_INFINITY;
        for (Vec3 point : a) {
            end = Math.max(end, point.dot(axis));
        }
        for (Vec3 point : b) {
            start = Math.min(start, point.dot(axis));
        }
        return start - end;
    }

    private static float gap(List<Vec3> a, List<Vec3> b) {
        List<Vec3> lines = new ArrayList<>(chords(a));
        lines.addAll(chords(b));
        List<Vec3> axes = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            axes.add(lines.get(i).cross(new Vec3(1, 2, 3)));
            for (int j = 0; j < i; j++) {
                axes.add(lines.get(i).cross(lines.get(j)));
            }
        }
        for (Vec3 p : a) {
            for (Vec3 q : b) {
                Vec3 between = q.minus(p);
                axes.add(between);
                lines.forEach(line -> axes.add(line.cross(between).cross(line)));
            }
        }
        float widest = gapAlong(Vec3.X, a, b);
        for (Vec3 axis : axes) {
            Vec3 unit = axis.normalized();
            if (!unit.equals(Vec3.ZERO)) {
                widest = Math.max(widest, Math.max(gapAlong(unit, a, b), gapAlong(unit, b, a)));
            }
        }
        return widest;
    }

    private static List<Vec3> chords(List<Vec3> points) {
        List<Vec3> chords = new ArrayList<>();
        for (int i = 0; i < points.size(); i++) {
            for (int j = 0; j < i; j++) {
                Vec3 chord = points.get(i).minus(points.get(j)).normalized();
                if (chords.stream().noneMatch(known -> known.cross(chord).length() < 1e-5f)) {
                    chords.add(chord);
                }
            }
        }
        return chords;
    }
}
