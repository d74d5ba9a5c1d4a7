package dev.madang.examples.tanks;

import dev.madang.math.Vec2;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import org.jspecify.annotations.Nullable;

/** Roams, and shoots at the nearest tank that it can see. It gives the same orders that a person does. */
final class TankBot {
    private static final float AIM_SPEED = 0.12f;

    private final RandomStream random;
    private Vec2 heading = Vec2.ZERO;
    private float aimError;

    TankBot(RandomStream random) {
        this.random = random;
    }

    Controls decide(Tank self) {
        World world = self.world();
        Vec2 at = self.transform().xy();
        boolean blocked = Wall.anyWithin(world, at.plus(heading.times(0.8f)), Tank.RADIUS);
        if (blocked || heading.length() == 0 || random.chance(1f / 90)) {
            // The pull to the middle keeps the battle together.
            heading = Vec2.fromAngle(random.between(0, 360))
                    .minus(at.times(0.03f))
                    .normalized();
            aimError = random.between(-10, 10);
        }
        Tank target = nearestInSight(self);
        Vec2 wanted = target == null
                ? heading
                : target.transform().xy().minus(at).normalized().rotated(aimError);
        Vec2 aim = self.aim.rotated(Math.max(-8, Math.min(8, AIM_SPEED * angleBetween(self.aim, wanted))));
        return new Controls(heading, aim, target != null && aim.dot(wanted) > 0.98f);
    }

    private static float angleBetween(Vec2 from, Vec2 to) {
        return new Vec2(from.dot(to), from.cross(to)).angle();
    }

    private static @Nullable Tank nearestInSight(Tank self) {
        Vec2 at = self.transform().xy();
        Tank nearest = null;
        float range = 14;
        for (Tank other : self.world().all(Tank.class)) {
            Vec2 there = other.transform().xy();
            if (other != self && at.distanceTo(there) < range && isClear(self.world(), at, there)) {
                nearest = other;
                range = at.distanceTo(there);
            }
        }
        return nearest;
    }

    private static boolean isClear(World world, Vec2 from, Vec2 to) {
        int steps = (int) from.distanceTo(to) + 1;
        for (int step = 1; step < steps; step++) {
            if (Wall.anyWithin(world, from.lerp(to, (float) step / steps), 0.2f)) {
                return false;
            }
        }
        return true;
    }
}
