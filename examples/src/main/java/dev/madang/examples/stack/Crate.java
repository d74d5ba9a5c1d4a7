package dev.madang.examples.stack;

import dev.madang.math.Vec2;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;

final class Crate extends Actor {
    static final float SIZE = 1;

    @Replicated
    int row;

    Crate() {
        add(new Collider(Shape.rectangle(new Vec2(SIZE, SIZE)))).setFriction(0.5f);
        add(new Body()).setPlanar(true).setMass(10);
    }

    void place(int row, Vec2 at) {
        this.row = row;
        transform().setPosition(at);
    }

    boolean hasFallen() {
        return transform().xy().y() < row * SIZE;
    }
}
