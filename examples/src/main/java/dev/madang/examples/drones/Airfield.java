package dev.madang.examples.drones;

import dev.madang.assets.model.Look;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.MeshComponent;
import dev.madang.assets.model.Primitive;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import java.util.List;

/** A ring of towers around the air in which drones appear. */
public final class Airfield extends GameRules<Operator> {
    static final Vec3 MIDDLE = new Vec3(0, 6.5f, 0);
    static final float RADIUS = 5;
    static final int MOST_DRONES = 200;
    static final Look CONCRETE = Look.of("drones.concrete", Primitive.CUBE, Material.of(Color.hex(0xD8D2C4)));

    static final class Block extends Actor {
        Block() {
            add(new MeshComponent(CONCRETE));
            add(new Collider(Shape.box(Vec3.ONE)));
        }
    }

    @Override
    protected void beginPlay() {
        block(new Vec3(0, -0.5f, 0), new Vec3(300, 1, 300))
                .component(MeshComponent.class)
                .setTint(Color.hex(0x9CC47E));
        for (int degrees = 0; degrees < 360; degrees += 30) {
            Vec2 place = Vec2.fromAngle(degrees).times(11);
            float height = random().between(2, place.y() > 0 ? 3 : 10);
            block(new Vec3(place.x(), height / 2, place.y()), new Vec3(2.4f, height, 2.4f));
        }
        for (int i = 0; i < 6; i++) {
            launch();
        }
    }

    void launch() {
        List<Drone> flying = world().all(Drone.class);
        if (flying.size() == MOST_DRONES) {
            flying.get(0).despawn();
        }
        Vec3 place = MIDDLE.plus(random().inSphere(RADIUS));
        world().spawn(Drone.class, drone -> drone.transform().setPosition(place))
                .setOwner(null);
    }

    private Block block(Vec3 middle, Vec3 size) {
        Block block = world().spawn(Block.class);
        block.transform().setPosition(middle);
        block.transform().setScale(size);
        return block;
    }
}
