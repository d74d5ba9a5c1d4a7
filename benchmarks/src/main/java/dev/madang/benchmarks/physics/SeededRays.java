package dev.madang.benchmarks.physics;

import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Rays from all around {@link Columns} to points among them, and what they must hit. */
final class SeededRays {
    record Ray(Vec3 from, Vec3 direction) {}

    /** A box that was hit, by where it is. */
    record Found(Vec3 centre, float distance) {}

    static final int COUNT = 1000;
    static final float LENGTH = 60;
    static final List<Ray> ALL = seeded();

    /** Bullet finds a hit by iteration, and stops about this near to the surface, in metres. */
    private static final float TOLERANCE = 0.02f;

    private SeededRays() {}

    private static List<Ray> seeded() {
        Random random = new Random(1);
        List<Ray> rays = new ArrayList<>();
        for (int i = 0; i < COUNT; i++) {
            Vec3 outwards = new Vec3((float) random.nextGaussian(), 0, (float) random.nextGaussian()).normalized();
            Vec3 from = outwards.times(25).plus(Vec3.Y.times(random.nextFloat(1, 15)));
            Vec3 to = new Vec3(random.nextFloat(-14, 14), random.nextFloat(0, 10), random.nextFloat(-14, 14));
            rays.add(new Ray(from, to.minus(from).normalized()));
        }
        return List.copyOf(rays);
    }

    /** Holds both sides to one closed form, so that they agree on every box but those that a ray only grazes. */
    static boolean isRight(Ray ray, List<Found> hits) {
        for (int box = 0; box < Columns.COUNT; box++) {
            Vec3 centre = Columns.start(box);
            float distance = Float.POSITIVE_INFINITY;
            for (Found hit : hits) {
                distance = hit.centre().distanceTo(centre) < 0.1f ? hit.distance() : distance;
            }
            if (distance < entry(ray, centre, 0.5f + TOLERANCE, LENGTH + 1)
                    || distance > entry(ray, centre, 0.5f - TOLERANCE, LENGTH)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the distance at which a ray enters a cube, or infinity. */
    private static float entry(Ray ray, Vec3 centre, float half, float reach) {
        Vec3 offset = centre.minus(ray.from()), way = ray.direction();
        float enter = 0, leave = reach;
        for (Vec3 axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
            float first = (offset.dot(axis) - half) / way.dot(axis), second = (offset.dot(axis) + half) / way.dot(axis);
            enter = Math.max(enter, Math.min(first, second));
            leave = Math.min(leave, Math.max(first, second));
        }
        return enter <= leave ? enter : Float.POSITIVE_INFINITY;
    }
}
