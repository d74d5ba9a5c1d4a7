package dev.madang.benchmarks.net;

import dev.madang.math.Maths;
import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.CharacterController;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.state.PredictedByAll;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;

/** A walled yard that clients predict whole, in which 16 characters wander through 200 crates that may not sleep. */
@PredictedByAll
final class Scrum extends GameRules<Player> {
    static final int CHARACTERS = 16;
    static final int CRATES = 200;

    private static final float HALF_WIDTH = 16;

    /** How many ticks this copy of the rules has run, those of corrections too. */
    transient long ticksRun;

    record Heading(float degrees) {}

    static final class Shover extends Pawn<Heading> {
        final CharacterController character = add(new CharacterController());

        Shover() {
            add(new Collider(Shape.capsule(0.4f, 1.8f)));
        }

        @Override
        protected void control(Heading heading) {
            character.walk(new Vec3(Maths.cos(heading.degrees()), 0, Maths.sin(heading.degrees())).times(5));
        }
    }

    static final class Crate extends Actor {
        final Body body = add(new Body()).setMass(10).setSleepAllowed(false);

        Crate() {
            add(new Collider(Shape.box(Vec3.ONE)));
        }
    }

    static final class Wall extends Actor {}

    /** Turns on every tick, so that no client guesses its next input. */
    static Controller wanderer(int seed) {
        return Controller.of(
                Shover.class, shover -> new Heading(seed * 50 + shover.world().tick() * (0.5f + 0.1f * seed)));
    }

    /** On an even link a correction is by an odd number of ticks, and this makes it ten. */
    @Override
    protected float inputDelay(float roundTripSeconds) {
        return 1f / 60;
    }

    @Override
    protected void beginPlay() {
        wall(new Vec3(0, -0.5f, 0), new Vec3(2 * HALF_WIDTH, 1, 2 * HALF_WIDTH));
        for (int side = -1; side <= 1; side += 2) {
            wall(new Vec3(side * HALF_WIDTH, 2, 0), new Vec3(1, 4, 2 * HALF_WIDTH));
            wall(new Vec3(0, 2, side * HALF_WIDTH), new Vec3(2 * HALF_WIDTH, 4, 1));
        }
        for (int i = 0; i < CRATES; i++) {
            Vec3 at = new Vec3(2f * (i % 10) - 9, 0.5f + Math.floorDiv(i, 100), 2f * (i / 10 % 10) - 9);
            world().spawn(Crate.class, crate -> crate.transform().setPosition(at));
        }
    }

    @Override
    protected void onJoin(Player player) {
        Vec3 at = new Vec3(1.5f * player.number() - 13, 0.9f, -12);
        player.possess(world().spawn(Shover.class, shover -> shover.transform().setPosition(at)));
    }

    @Override
    protected void tick() {
        ticksRun++;
    }

    private void wall(Vec3 at, Vec3 size) {
        world().spawn(Wall.class, wall -> wall.transform().setPosition(at)).add(new Collider(Shape.box(size)));
    }
}
