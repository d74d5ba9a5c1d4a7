package dev.madang.examples.sentry;

import dev.madang.math.Quat;
import dev.madang.math.Steering;
import dev.madang.math.Vec3;
import dev.madang.physics.Collider;
import dev.madang.physics.Hit;
import dev.madang.physics.Physics;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import dev.madang.world.Timer;
import org.jspecify.annotations.Nullable;

/** It sweeps round until it sees an intruder, and then turns to face it and fires. */
final class Turret extends Actor {
    static final float HEIGHT = 1.3f;
    static final float CONE_DEGREES = 70;
    static final float RANGE = 10;
    private static final float SWEEP_DEGREES_PER_SECOND = 40;
    private static final float AIMED_DEGREES = 25;

    @Replicated
    boolean alarmed;

    private Timer reload = Timer.OVER;

    Turret() {
        add(new Collider(Shape.sphere(0.7f)));
    }

    @Override
    protected void tick() {
        Vec3 toTarget = findTarget();
        alarmed = toTarget != null;
        Quat facing = transform().rotation();
        if (toTarget == null) {
            transform()
                    .setRotation(Quat.axisAngle(Vec3.Y, SWEEP_DEGREES_PER_SECOND * deltaTime())
                            .times(facing));
            return;
        }
        Quat wanted = Quat.lookRotation(toTarget, Vec3.Y);
        transform().setRotation(facing.slerp(wanted, 5 * deltaTime()));
        if (facing.angleTo(wanted) < AIMED_DEGREES && reload.isOver(world())) {
            reload = world().timer(0.15f);
            Vec3 aim = forward().plus(random().inSphere(0.07f));
            world().spawn(Shot.PREFAB, transform()).transform().setRotation(Quat.lookRotation(aim, Vec3.Y));
        }
    }

    /** Returns the way to the nearest intruder that is in its cone with nothing between them. */
    private @Nullable Vec3 findTarget() {
        Vec3 nearest = null;
        for (Intruder intruder : world().all(Intruder.class)) {
            Vec3 way = intruder.transform().position().minus(transform().position());
            if (Steering.inViewCone(forward(), way, CONE_DEGREES, nearest == null ? RANGE : nearest.length())) {
                Hit hit = Physics.of(world()).raycast(transform().position(), way, RANGE);
                nearest = hit != null && hit.actor() == intruder ? way : nearest;
            }
        }
        return nearest;
    }

    private Vec3 forward() {
        return transform().rotation().rotate(Vec3.Z);
    }
}
