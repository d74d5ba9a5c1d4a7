package dev.madang.examples.kickoff;

import static dev.madang.state.Route.COSMETIC;

import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.ContactListener;
import dev.madang.physics.Shape;
import dev.madang.state.Predicted;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;

/** It has no owner, so every client predicts it, and a touch shows at once. Only the server says what is a goal. */
@Predicted
final class Ball extends Actor implements ContactListener {
    record Kicked(Vec3 place) {}

    static final float RADIUS = 1.25f;
    /** Wheels do not stand on this layer. */
    static final int LAYER = 1;

    private static final float MASS = 25;

    final Body body = add(new Body()).setMass(MASS).setGravityScale(1.2f).setDamping(0.3f, 0.5f);

    Ball() {
        add(new Collider(Shape.sphere(RADIUS))).setRestitution(0.65f).setLayer(LAYER);
    }

    @Override
    protected void beginPlay() {
        lineUp();
    }

    @Override
    protected void tick() {
        if (world().rules(Match.class).isTimeToLineUp()) {
            lineUp();
        }
    }

    @Override
    public void onCollisionEnter(Collision collision) {
        if (collision.impulse() > 5 * MASS) {
            send(new Kicked(collision.points().get(0)));
        }
    }

    @Rpc(COSMETIC)
    void on(Kicked kicked) {
        Burst.show(world(), Burst.Kind.KICK, kicked.place());
    }

    private void lineUp() {
        transform().teleport(Vec3.Y.times(RADIUS));
        body.setVelocity(Vec3.ZERO).setAngularVelocity(Vec3.ZERO);
    }
}
