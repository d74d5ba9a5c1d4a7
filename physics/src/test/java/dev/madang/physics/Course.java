package dev.madang.physics;

import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.util.function.Consumer;

/** Rules that put each player at the origin, and the obstacles that tests of characters build around it. */
final class Course extends GameRules<Player> {
    static class Block extends Actor {
        final Collider collider = add(new Collider());
    }

    static class Crate extends Block {
        final Body body = add(new Body());
    }

    /** Goes along X and up, and back, every four seconds. */
    @Predicted
    static final class Lift extends Actor {
        final Collider collider = add(new Collider(Shape.box(new Vec3(4, 0.5f, 4))));
        final Body body = add(new Body().setType(Body.Type.KINEMATIC));

        @Replicated
        float degrees;

        @Override
        protected void tick() {
            degrees += 90 * deltaTime();
            float reach = 1 - Maths.cos(degrees);
            body.moveTo(new Vec3(2 * reach, reach - 0.25f, 0));
        }
    }

    @Override
    protected void onJoin(Player player) {
        player.possess(hiker(world(), Vec3.ZERO));
    }

    static Hiker hiker(World world, Vec3 feet) {
        return world.spawn(Hiker.class, hiker -> hiker.transform().setPosition(feet));
    }

    static Block solid(World world, Shape shape, Vec3 middle) {
        return world.spawn(Block.class, placing(shape, middle));
    }

    /** A box from one X to another, 40 m wide and 4 m tall, with its top at a height. */
    static Block slab(World world, float fromX, float toX, float top) {
        return solid(world, Shape.box(new Vec3(toX - fromX, 4, 40)), new Vec3((fromX + toX) / 2, top - 2, 0));
    }

    static Block floor(World world) {
        return slab(world, -40, 40, 0);
    }

    /** A slope through the floor at X = 2, rising along X. */
    static Block ramp(World world, float degrees) {
        Quat turn = Quat.axisAngle(Vec3.Z, degrees);
        Block ramp = solid(world, Shape.box(new Vec3(60, 2, 40)), new Vec3(2, 0, 0).minus(turn.rotate(Vec3.Y)));
        ramp.transform().setRotation(turn);
        return ramp;
    }

    /** Ten steps from X = 2, and a landing. */
    static void stairs(World world, float rise, float tread) {
        for (int i = 0; i < 10; i++) {
            slab(world, 2 + i * tread, i == 9 ? 40 : 2 + (i + 1) * tread, (i + 1) * rise);
        }
    }

    static Crate crate(World world, Vec3 size, Vec3 middle, Consumer<Body> setup) {
        return world.spawn(Crate.class, crate -> {
            placing(Shape.box(size), middle).accept(crate);
            setup.accept(crate.body);
        });
    }

    /** A kinematic floor, 8 m square, under the origin. */
    static Crate platform(World world) {
        return crate(world, new Vec3(8, 0.5f, 8), new Vec3(0, -0.25f, 0), body -> body.setType(Body.Type.KINEMATIC));
    }

    static Lift lift(World world) {
        return world.spawn(Lift.class, lift -> lift.transform().setPosition(0, -0.25f, 0));
    }

    private static Consumer<Block> placing(Shape shape, Vec3 middle) {
        return block -> {
            block.collider.setShape(shape);
            block.transform().setPosition(middle);
        };
    }
}
