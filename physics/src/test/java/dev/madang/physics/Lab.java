package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Simulation;
import dev.madang.world.World;

/** An empty world, and short ways to fill it. */
final class Lab {
    static final float G = 9.81f;
    static final Shape CUBE = Shape.box(Vec3.ONE);
    static final Shape BALL = Shape.sphere(0.5f);

    static final class Rules extends GameRules<Player> {}

    /** Has a collider, and is static until it is given a body. */
    static class Thing extends Actor {
        final Collider collider = add(new Collider());

        Body body() {
            return component(Body.class);
        }

        Vec3 at() {
            return transform().worldPosition();
        }
    }

    final Simulation simulation = Simulation.start(Rules.class, 1);
    final World world = simulation.world();
    final Physics physics = Physics.of(world);

    static <T extends Thing> T place(World world, Class<T> type, Shape shape, Vec3 at) {
        return world.spawn(type, thing -> {
            thing.collider.setShape(shape);
            thing.transform().setPosition(at);
        });
    }

    Thing fixed(Shape shape, float x, float y, float z) {
        return place(world, Thing.class, shape, new Vec3(x, y, z));
    }

    Thing loose(Shape shape, float x, float y, float z) {
        Thing thing = fixed(shape, x, y, z);
        thing.add(new Body());
        return thing;
    }

    /** Its top is at Y = 0. */
    Thing floor() {
        return fixed(Shape.box(new Vec3(200, 1, 200)), 0, -0.5f, 0);
    }

    void step(int ticks) {
        simulation.step(ticks);
    }

    /** Returns the actor that now has an id, which after a restore may be another object. */
    Thing again(Thing thing) {
        return Ref.<Thing>withId(thing.id()).get(world);
    }
}
