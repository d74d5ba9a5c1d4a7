package dev.madang.examples.tutorial.tag;

import dev.madang.abilities.AbilitySystem;
import dev.madang.math.Vec2;
import dev.madang.world.Pawn;

final class Runner extends Pawn<Controls> {
    final AbilitySystem abilities = add(new AbilitySystem(Moves.STATS));

    @Override
    protected void beginPlay() {
        abilities.grant(Moves.DASH);
    }

    @Override
    protected void control(Controls input) {
        if (input.dash()) {
            abilities.activate(Moves.DASH);
        }
        Vec2 step = input.move().clampLength(1).times(abilities.get(Moves.SPEED) * deltaTime());
        transform().setPosition(transform().xy().plus(step).clampLength(Yard.RADIUS));
    }
}
