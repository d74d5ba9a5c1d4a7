package dev.madang.benchmarks.net;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.state.Networked;
import dev.madang.state.Replicated;
import dev.madang.state.Smooth;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Timer;
import java.util.List;

/** A thousand actors on a field with reflecting walls. Half stand still, and ten change health for each snapshot. */
final class Swarm extends GameRules<Player> {
    static final int COUNT = 1000;

    private static final float HALF_FIELD = 100;
    private static final float SPEED = 5;

    boolean curved;
    boolean atDefaultPrecision;

    /** Tells the check which moment a client shows. Its bytes count against the engine. */
    @Replicated
    @Smooth
    float clock;

    @Networked(precision = 0.01f, angularPrecision = 1)
    static class Unit extends Actor {
        @Replicated(min = 0, max = 1000)
        int health = 1000;

        @Replicated(min = 0, max = 3)
        int team;

        float yaw;
        float turnRate;
        Timer decision = Timer.OVER;
        boolean curved;

        @Override
        protected void tick() {
            if (decision.isOver(world())) {
                decision = world().timer(random().between(1, 3));
                turnRate = curved ? random().between(-180, 180) : 0;
                yaw = curved ? yaw : random().between(0, 360);
            }
            yaw = (yaw + turnRate * deltaTime()) % 360;
            Quat heading = Quat.axisAngle(Vec3.Y, yaw);
            Vec3 next = transform().position().plus(heading.rotate(Vec3.Z).times(SPEED * deltaTime()));
            if (Math.abs(next.x()) > HALF_FIELD || Math.abs(next.z()) > HALF_FIELD) {
                yaw = Math.abs(next.x()) > HALF_FIELD ? -yaw : 180 - yaw;
            } else {
                transform().setPosition(next);
                transform().setRotation(heading);
            }
        }
    }

    @Networked
    static final class DefaultUnit extends Unit {}

    @Override
    protected void beginPlay() {
        int moversLeft = COUNT / 2;
        for (int i = 0; i < COUNT; i++) {
            Unit unit = atDefaultPrecision ? world().spawn(DefaultUnit.class) : world().spawn(Unit.class);
            unit.curved = curved;
            unit.team = random().nextInt(4);
            unit.yaw = random().between(0, 360);
            unit.transform().setRotation(Quat.axisAngle(Vec3.Y, unit.yaw));
            unit.transform()
                    .setPosition(
                            random().between(-HALF_FIELD, HALF_FIELD), 0, random().between(-HALF_FIELD, HALF_FIELD));
            // Scattered among the still ones, so that the gaps between them must be paid for.
            boolean moves = random().nextInt(COUNT - i) < moversLeft;
            moversLeft -= moves ? 1 : 0;
            unit.setTicking(moves);
        }
    }

    @Override
    protected void tick() {
        clock = (float) world().tick();
        if (world().tick() % 2 == 0) {
            List<Unit> units = world().all(Unit.class);
            for (int i = 0; i < 10; i++) {
                units.get(random().nextInt(COUNT)).health = random().nextInt(1001);
            }
        }
    }
}
