package dev.madang.examples.arena;

import dev.madang.assets.model.Look;
import dev.madang.assets.model.Marker;
import dev.madang.assets.model.MeshComponent;
import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.Networked;
import dev.madang.world.Actor;

/** Cover that can be pushed, shot and blown away. */
@Networked(precision = 0.01f, angularPrecision = 1)
final class Crate extends Actor {
    static final Look LOOK = Look.ofModel("arena.crate", "crate.glb");
    private static final float SIZE = 1.1f;

    final Body body = add(new Body()).setMass(25);

    Crate() {
        add(new Collider(Shape.box(Vec3.ONE.times(SIZE)))).setLayer(Courtyard.PROPS);
        add(new MeshComponent(LOOK));
    }

    void standOn(Marker marker) {
        transform().setPosition(marker.position().plus(Vec3.Y.times(SIZE / 2)));
        transform().setRotation(marker.rotation());
    }
}
