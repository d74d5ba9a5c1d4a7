package dev.madang.examples.tanks;

import dev.madang.math.Vec2;
import dev.madang.physics.Hit;
import dev.madang.physics.Hits;
import dev.madang.physics.Physics;
import dev.madang.world.RandomStream;
import org.jspecify.annotations.Nullable;

/** Roams, and shoots at the nearest tank that it can see. It gives the same orders that a person does. */
final class TankBot {
    private static final float AIM_SPEED = 0.12f;

    private final RandomStream random;
    private final Hit hit = new Hit();
    private final Hits hits = new Hits();
    private Vec2 heading = Vec2.ZERO;
    private float aimError;

    TankBot(RandomStream random) {
        this.random = random;
    }

    Controls decide(Tank self) {
        Physics physics = Physics.of(self.world());
        Vec2 at = self.transform().xy();
        boolean blocked = physics.overlap(Tank.SHAPE, at.plus(heading.times(0.8f)), Wall.ONLY, hits) > 0;
        if (blocked || heading.length() == 0 || random.chance(1f / 90)) {
            // The pull to the middle keeps the battle together.
            heading = Vec2.fromAngle(random.between(0, 360))
                    .minus(at.times(0.03f))
                    .normalized();
            aimError = random.between(-10, 10);
        }
        Tank target = nearestInSight(physics, self);
        Vec2 wanted = target == null
                ? heading
                : target.transform().xy().minus(at).normalized().rotated(aimError);
        Vec2 aim = self.aim.rotated(Math.max(-8, Math.min(8, AIM_SPEED * angleBetween(self.aim, wanted))));
        boolean onTarget = target != null && aim.dot(wanted) > 0.98f;
        return new Controls(heading, aim, onTarget, powers(self, target != null, onTarget));
    }

    /** It taps now and then, as a person does, and a tap during a cooldown does nothing. */
    private Powers.Buttons powers(Tank self, boolean inSight, boolean onTarget) {
        boolean inDanger = self.abilities.has(Stats.BURNING) || (inSight && self.health() <= Tank.FULL_HEALTH / 2f);
        return new Powers.Buttons(
                random.chance(1f / 150),
                onTarget && random.chance(1f / 20),
                inDanger && random.chance(1f / 40),
                onTarget && random.chance(1f / 30));
    }

    private static float angleBetween(Vec2 from, Vec2 to) {
        return new Vec2(from.dot(to), from.cross(to)).angle();
    }

    private @Nullable Tank nearestInSight(Physics physics, Tank self) {
        Vec2 at = self.transform().xy();
        Tank nearest = null;
        float range = 14;
        for (Tank other : self.world().all(Tank.class)) {
            Vec2 there = other.transform().xy();
            if (other != self && at.distanceTo(there) < range && isClear(physics, at, there)) {
                nearest = other;
                range = at.distanceTo(there);
            }
        }
        return nearest;
    }

    private boolean isClear(Physics physics, Vec2 from, Vec2 to) {
        return !physics.raycast(from, to.minus(from), from.distanceTo(to), Wall.ONLY, hit);
    }
}
