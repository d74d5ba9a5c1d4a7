package dev.madang.examples.recipes;

import dev.madang.math.Vec2;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import dev.madang.world.World;

final class Wall extends Actor {
    private final Collider collider = add(new Collider());

    @Replicated
    Vec2 size = Vec2.ONE;

    static void place(World world, Vec2 center, Vec2 size) {
        world.spawn(Wall.class, wall -> {
            wall.size = size;
            wall.collider.setShape(Shape.rectangle(size));
            wall.transform().setPosition(center);
        });
    }
}
