package dev.madang.examples.recipes;

import static dev.madang.state.Audience.OWNER;

import dev.madang.math.Vec2;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import dev.madang.world.Pawn;

/** The pawn. Its client predicts how it walks, and leaves using things to the server. */
final class Explorer extends Pawn<Controls> {
    static final float RADIUS = 0.35f;
    private static final float SPEED = 4;
    private static final float REACH = 1.2f;

    private final Body body =
            add(new Body()).setPlanar(true).setRotationLocked(true).setGravityScale(0);

    @Replicated(to = OWNER)
    Vec2 heading = Vec2.ZERO;

    Explorer() {
        add(new Collider(Shape.circle(RADIUS))).setFriction(0);
    }

    @Override
    protected void control(Controls input) {
        heading = input.move().clampLength(1);
        if (input.use() && hasAuthority() && player() instanceof Guest guest) {
            for (Usable usable : world().all(Usable.class)) {
                if (usable instanceof Actor thing && thing.isAlive() && isWithinReach(thing)) {
                    usable.use(guest);
                }
            }
        }
    }

    /** Runs after {@link #control}, and without input too, so a player who has gone quiet stops. */
    @Override
    protected void tick() {
        body.setVelocity(heading.times(SPEED));
        heading = Vec2.ZERO;
    }

    private boolean isWithinReach(Actor thing) {
        return thing.transform().xy().distanceTo(transform().xy()) < REACH;
    }
}
