package dev.madang.examples.drones;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.Hit;
import dev.madang.physics.Physics;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;

final class Drone extends Actor {
    static final float SIGHT = 9;
    /** Ahead, and a little down. */
    static final Vec3 GAZE = new Vec3(0, -0.45f, 1).normalized();

    Vec3 station = Vec3.ZERO;

    /** How far its ray gets, which is less than its sight if it hits something. */
    @Replicated
    float reach = SIGHT;

    Drone() {
        add(new Collider(Shape.sphere(0.7f)));
        add(new Body()).setType(Body.Type.KINEMATIC);
    }

    @Override
    protected void beginPlay() {
        station = transform().position();
        transform().setRotation(Quat.axisAngle(Vec3.Y, random().between(0, 360)));
        add(
                switch (random().nextInt(3)) {
                    case 0 -> new Manoeuvre.Bobbing();
                    case 1 -> new Manoeuvre.Weaving();
                    default -> new Manoeuvre.FallingBack();
                });
    }

    @Override
    protected void tick() {
        Vec3 gaze = transform().rotation().rotate(GAZE);
        Hit hit = Physics.of(world()).raycast(transform().position(), gaze, SIGHT);
        reach = hit == null ? SIGHT : hit.distance();
    }

    boolean seesSomething() {
        return reach < SIGHT;
    }

    void swapManoeuvre() {
        replace(Manoeuvre.class, component(Manoeuvre.class).next());
    }
}
