package dev.madang.examples.sentry;

import dev.madang.assets.model.Look;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.MeshComponent;
import dev.madang.assets.model.Primitive;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.CharacterController;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.world.Pawn;

final class Intruder extends Pawn<Intruder.Walk> {
    /** The direction on the ground: X and Z. */
    record Walk(Vec2 direction) {}

    static final Look BODY = Look.of("sentry.intruder", Primitive.CAPSULE, Material.of(Color.hex(0x4C8DFF)));
    private static final float SPEED = 4;

    final CharacterController character = add(new CharacterController());

    @Replicated
    int hits;

    Intruder() {
        add(new MeshComponent(BODY)).setScale(new Vec3(0.8f, 0.9f, 0.8f));
        add(new Collider(Shape.capsule(0.4f, 1.8f)));
    }

    @Override
    protected void control(Walk input) {
        Vec2 velocity = input.direction().clampLength(1).times(SPEED);
        character.walk(new Vec3(velocity.x(), 0, velocity.y()));
    }
}
