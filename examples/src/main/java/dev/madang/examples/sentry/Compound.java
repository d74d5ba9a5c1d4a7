package dev.madang.examples.sentry;

import dev.madang.assets.model.Look;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.MeshComponent;
import dev.madang.assets.model.Primitive;
import dev.madang.math.Color;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;

/** A walled yard, with cover around the turret in its middle. */
public final class Compound extends GameRules<Player> {
    static final Look STONE = Look.of("sentry.stone", Primitive.CUBE, Material.of(Color.hex(0xDCD3C0)));

    static final class Block extends Actor {
        Block() {
            add(new MeshComponent(STONE));
            add(new Collider(Shape.box(Vec3.ONE)));
        }
    }

    @Override
    protected void beginPlay() {
        block(0, new Vec3(0, -0.5f, 0), new Vec3(120, 1, 120))
                .component(MeshComponent.class)
                .setTint(Color.hex(0x9DB0B4));
        for (int degrees = 0; degrees < 360; degrees += 45) {
            block(degrees, new Vec3(0, 1, 11), new Vec3(9.4f, 2, 0.6f));
        }
        for (int degrees = 50; degrees < 360; degrees += 120) {
            block(degrees, new Vec3(0, 1.1f, 5.5f), new Vec3(2.8f, 2.2f, 0.7f));
        }
        world().spawn(Turret.class).transform().setPosition(0, Turret.HEIGHT, 0);
    }

    @Override
    protected void onJoin(Player player) {
        Intruder intruder = world().spawn(Intruder.class);
        Quat around = Quat.axisAngle(Vec3.Y, 35 + 15 * player.number());
        intruder.transform().setPosition(around.rotate(new Vec3(0, 0.9f, 7.5f)));
        player.possess(intruder);
    }

    private Block block(float degrees, Vec3 middle, Vec3 size) {
        Block block = world().spawn(Block.class);
        Quat around = Quat.axisAngle(Vec3.Y, degrees);
        block.transform().setPosition(around.rotate(middle));
        block.transform().setRotation(around);
        block.transform().setScale(size);
        return block;
    }
}
