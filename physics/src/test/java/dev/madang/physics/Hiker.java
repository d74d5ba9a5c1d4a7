package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.state.Replicated;
import dev.madang.world.Pawn;

/** A pawn as a game would write one. */
final class Hiker extends Pawn<Hiker.Controls> implements ContactListener {
    record Controls(Vec3 move, boolean jump) {}

    static final float SPEED = 4;
    static final float JUMP_SPEED = 5;

    final Collider collider = add(new Collider(Shape.capsule(0.4f, 1.8f)).setOffset(new Vec3(0, 0.9f, 0)));
    final CharacterController character = add(new CharacterController());

    @Replicated
    int zonesEntered;

    @Replicated
    int zonesLeft;

    @Override
    protected void control(Controls input) {
        character.walk(input.move().clampLength(1).times(SPEED));
        if (input.jump()) {
            character.jump(JUMP_SPEED);
        }
    }

    @Override
    public void onTriggerEnter(Overlap overlap) {
        zonesEntered++;
    }

    @Override
    public void onTriggerExit(Parting parting) {
        zonesLeft++;
    }

    Vec3 feet() {
        return transform().position();
    }
}
