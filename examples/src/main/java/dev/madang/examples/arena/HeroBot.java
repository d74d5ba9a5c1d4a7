package dev.madang.examples.arena;

import dev.madang.abilities.AbilitySystem;
import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.Hit;
import dev.madang.physics.Physics;
import dev.madang.world.Actor;
import dev.madang.world.RandomStream;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Goes for the nearest enemy or something useful, steers around what is in the way, and aims about as well as a person. */
final class HeroBot {
    private static final float SIGHT = 26;
    private static final float FIGHTING_DISTANCE = 10;
    private static final float TURN_RATE = 300;

    private final RandomStream random;
    private final Hit hit = new Hit();
    private int ticksUntilWhim;
    private float strafe;
    private Vec3 aimError = Vec3.ZERO;
    private boolean greedy;
    private boolean pauses;
    private int ticksStuck;

    HeroBot(RandomStream random) {
        this.random = random;
    }

    Orders decide(Hero hero) {
        Vec3 facing = hero.aim();
        float yaw = Orders.yawOf(facing);
        if (!(hero.player() instanceof Warrior warrior) || hero.world().rules(Round.class).over) {
            return new Orders(Vec2.ZERO, yaw, 0, Orders.Buttons.NONE);
        }
        if (--ticksUntilWhim <= 0) {
            ticksUntilWhim = 25 + random.nextInt(50);
            strafe = random.nextInt(3) - 1;
            aimError = random.inSphere(0.13f);
            pauses = random.chance(0.35f);
            greedy = random.chance(0.15f) != greedy;
        }
        Hero enemy = hero.world().all(Hero.class).stream()
                .filter(other -> other.team != hero.team && !other.isDown())
                .min(Comparator.comparingDouble(other -> distance(hero, other) + (sees(hero, other) ? 0 : SIGHT)))
                .orElse(null);
        boolean fights = enemy != null && sees(hero, enemy);
        Vec3 way = steer(hero, keepApart(hero, chooseWay(hero, warrior.abilities, enemy, fights)));
        Vec3 look = enemy != null && fights
                ? enemy.chest().minus(hero.eye()).normalized().plus(aimError)
                : way;

        float most = TURN_RATE * hero.world().deltaTime();
        yaw = Maths.moveTowardsAngle(yaw, Orders.yawOf(look), most);
        float pitch = Maths.moveTowards(hero.pitch, Orders.pitchOf(look), most);
        Vec3 own = Quat.axisAngle(Vec3.Y, -yaw).rotate(way);
        float range = enemy != null && fights && facing.angleTo(look) < 6 ? distance(hero, enemy) : Float.NaN;
        return new Orders(new Vec2(-own.x(), own.z()), yaw, pitch, press(hero, warrior.abilities, range));
    }

    /** The range is NaN while no enemy is in its sights, which fails every comparison. */
    private Orders.Buttons press(Hero hero, AbilitySystem abilities, float range) {
        boolean manning = abilities.has(Stats.MANNING);
        ticksStuck = !manning && hero.character.velocity().length() < 1.5f ? ticksStuck + 1 : 0;
        Turret turret = hero.world().first(Turret.class);
        boolean threatened = abilities.has(Stats.IN_COMBAT) && abilities.get(Stats.HEALTH) < 55;
        return new Orders.Buttons(
                ticksStuck > 12 || (range < SIGHT && random.chance(0.004f)),
                random.chance(threatened ? 0.03f : 0.003f),
                range < SIGHT && !pauses,
                range < 20 && random.chance(0.008f),
                range < Powers.STUN_RADIUS && random.chance(0.1f),
                threatened && random.chance(0.05f),
                // Once for each whim, as a second press before the server has answered would leave the cart again.
                ticksUntilWhim == 1 && (manning ? random.chance(0.1f) : turret != null && turret.isOpenTo(hero)));
    }

    private Vec3 chooseWay(Hero hero, AbilitySystem abilities, @Nullable Hero enemy, boolean fights) {
        boolean weak = abilities.get(Stats.HEALTH) < 40;
        Optional<Pickup> prize = hero.world().all(Pickup.class).stream()
                .filter(each -> each.isRipe() && each.isOfUseTo(abilities))
                .filter(each -> weak ? each.kind == Pickup.Kind.HEALTH : greedy && !fights && distance(hero, each) < 14)
                .min(Comparator.comparingDouble(each -> distance(hero, each)));
        if (prize.isPresent()) {
            return towards(hero, prize.get());
        }
        Turret turret = hero.world().first(Turret.class);
        if (turret != null && (enemy == null || (greedy && turret.owner() == null && distance(hero, turret) < 12))) {
            return towards(hero, turret);
        }
        Vec3 ahead = enemy == null ? Vec3.Z : towards(hero, enemy);
        if (enemy == null || !fights) {
            return ahead;
        }
        float closing = Maths.clamp((distance(hero, enemy) - FIGHTING_DISTANCE) / 6, -0.6f, 1);
        return ahead.times(closing).plus(ahead.cross(Vec3.Y).times(strafe)).normalized();
    }

    private static Vec3 keepApart(Hero hero, Vec3 wanted) {
        Vec3 way = wanted;
        for (Hero other : hero.world().all(Hero.class)) {
            way = way.minus(towards(hero, other)
                    .times(other.isDown() ? 0 : Math.max(0, 1 - distance(hero, other) / 4)));
        }
        return way.normalized();
    }

    /** Tries ever wider turns until one is free of walls. */
    private Vec3 steer(Hero hero, Vec3 wanted) {
        Vec3 knee = hero.transform().position().plus(Vec3.Y.times(0.6f));
        float side = hero.id() % 2 == 0 ? 1 : -1;
        for (float degrees : new float[] {0, 35, 70, -35, -70, 110, -110}) {
            Vec3 way = Quat.axisAngle(Vec3.Y, side * degrees).rotate(wanted);
            Vec3 aside = way.cross(Vec3.Y).times(0.45f);
            if (isClear(hero, knee.plus(aside), way)
                    && isClear(hero, knee.minus(aside), way)
                    && isClear(hero, knee, way)) {
                return way;
            }
        }
        return wanted.times(-1);
    }

    private boolean isClear(Hero hero, Vec3 from, Vec3 way) {
        return !Physics.of(hero.world()).raycast(from, way, 2, Courtyard.ONLY_WALLS, hit)
                || hit.normal().y() > 0.6f;
    }

    private static boolean sees(Hero hero, Hero other) {
        Vec3 eye = hero.transform().position().plus(Vec3.Y.times(Hero.SHOULDER.y()));
        return other.chest().distanceTo(eye) < SIGHT
                && Courtyard.isClear(hero.world(), eye, other.chest(), Courtyard.COVER);
    }

    private static Vec3 towards(Hero hero, Actor target) {
        return target.transform()
                .position()
                .minus(hero.transform().position())
                .times(new Vec3(1, 0, 1))
                .normalized();
    }

    private static float distance(Actor one, Actor other) {
        return one.transform().position().distanceTo(other.transform().position());
    }
}
