package dev.madang.examples.rewind;

import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.world.Pawn;

/** Once it is caught, the only way on is back. */
final class Moth extends Pawn<Moth.Moves> {
    static final float RADIUS = 0.22f;
    private static final float SPEED = 5;

    record Moves(Vec2 direction, boolean rewindWorld, boolean rewindSelf) {}

    @Replicated
    boolean caught;

    @Override
    protected void control(Moves input) {
        if (input.rewindWorld()) {
            world().rewind(deltaTime());
        } else if (input.rewindSelf()) {
            rewind(deltaTime());
        } else if (!caught) {
            fly(input.direction().clampLength(1));
        }
    }

    private void fly(Vec2 direction) {
        Vec2 at = transform().xy().plus(direction.times(SPEED * deltaTime()));
        transform().setPosition(at.clampLength(Garden.RADIUS - RADIUS));
        if (direction.length() > 0) {
            transform().setAngle(direction.angle());
        }
        if (at.distanceTo(world().rules(Garden.class).star) < 0.6f) {
            world().publish(new Garden.StarTaken());
        }
    }
}
