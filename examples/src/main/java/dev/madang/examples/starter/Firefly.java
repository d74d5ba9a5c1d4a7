package dev.madang.examples.starter;

import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.world.Pawn;

/** What a player steers. It runs on the server, and ahead of it on its owner's client, so keys answer at once. */
final class Firefly extends Pawn<Controls> {
    private static final float TOP_SPEED = 5;
    private static final float ACCELERATION = 20;

    @Replicated
    Vec2 velocity = Vec2.ZERO;

    @Override
    protected void control(Controls input) {
        // A client can send any input, so the rules set the limit.
        Vec2 wanted = input.move().clampLength(1).times(TOP_SPEED);
        velocity = velocity.moveTowards(wanted, ACCELERATION * deltaTime());
        Vec2 next = transform().xy().plus(velocity.times(deltaTime()));
        transform().setPosition(next.clampLength(Meadow.RADIUS));
    }
}
