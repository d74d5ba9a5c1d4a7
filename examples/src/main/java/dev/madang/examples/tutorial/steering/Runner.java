package dev.madang.examples.tutorial.steering;

import dev.madang.math.Vec2;
import dev.madang.world.Pawn;

final class Runner extends Pawn<Controls> {
    @Override
    protected void control(Controls input) {
        Vec2 step = input.move().clampLength(1).times(4 * deltaTime());
        transform().setPosition(transform().xy().plus(step).clampLength(Yard.RADIUS));
    }
}
