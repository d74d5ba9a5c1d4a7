package dev.madang.examples.platformer;

import dev.madang.math.Vec2;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.world.Actor;

/** A thing of the map that stands still, and that a runner acts on by touching it. */
abstract class Fixture extends Actor {
    Fixture(float width, float height) {
        add(new Collider(Shape.rectangle(new Vec2(width, height)))).setTrigger(true);
    }
}
