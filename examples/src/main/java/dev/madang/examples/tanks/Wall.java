package dev.madang.examples.tanks;

import dev.madang.math.Vec2;
import dev.madang.physics.Collider;
import dev.madang.physics.Filter;
import dev.madang.physics.Layers;
import dev.madang.physics.Shape;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;

public final class Wall extends Actor {
    private static final int LAYER = 1;

    /** Has a query see walls and nothing else. */
    static final Filter ONLY = Filter.of(Layers.maskOf(LAYER));

    @Replicated
    Vec2 size = Vec2.ONE;

    final Collider collider = add(new Collider()).setLayer(LAYER);

    void resize(Vec2 size) {
        this.size = size;
        collider.setShape(Shape.rectangle(size));
    }
}
