package dev.madang.benchmarks.world;

import dev.madang.benchmarks.Row;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import java.util.List;
import java.util.stream.IntStream;

/** The world of the step row: three classes of actor, mixed, each of which moves, turns and changes a field. */
final class Herd extends GameRules<Player> {
    static final int COUNT = 100_000;

    /** In degrees a tick, about Y. */
    static final float TURN = 1.5f;

    static final int STAMINA = 1_000_000;

    abstract static class Animal extends Actor {
        private static final Quat STEP = Quat.axisAngle(Vec3.Y, TURN);

        float vx;
        float vy;
        float vz;

        final void move() {
            transform().translate(vx, vy, vz);
            transform().setRotation(STEP.times(transform().rotation()));
        }

        /** Returns how many ticks its field says that it has run. */
        abstract long ticks();
    }

    static final class Deer extends Animal {
        int age;

        @Override
        protected void tick() {
            move();
            age++;
        }

        @Override
        long ticks() {
            return age;
        }
    }

    static final class Boar extends Animal {
        float hunger;

        @Override
        protected void tick() {
            move();
            hunger += 0.5f;
        }

        @Override
        long ticks() {
            return (long) (2 * hunger);
        }
    }

    static final class Stamina extends Component {
        int left = STAMINA;

        @Override
        protected void tick() {
            left--;
        }
    }

    static final class Wolf extends Animal {
        final Stamina stamina = add(new Stamina());

        @Override
        protected void tick() {
            move();
        }

        @Override
        long ticks() {
            return STAMINA - (long) stamina.left;
        }
    }

    /** Returns 0, 1 or 2, in no pattern that a branch predictor could learn. */
    static int[] kinds() {
        RandomStream random = new RandomStream(1);
        return IntStream.range(0, COUNT).map(i -> random.nextInt(3)).toArray();
    }

    @Override
    protected void beginPlay() {
        List<Class<? extends Animal>> classes = List.of(Deer.class, Boar.class, Wolf.class);
        int[] kinds = kinds();
        for (int i = 0; i < COUNT; i++) {
            Vec3 velocity = Movers.velocity(i);
            world().spawn(classes.get(kinds[i]), animal -> {
                animal.vx = velocity.x();
                animal.vy = velocity.y();
                animal.vz = velocity.z();
            });
        }
    }

    static void checkTurned(Quat rotation, long ticks) {
        Row.check(
                rotation.angleTo(Quat.axisAngle(Vec3.Y, TURN * (float) (ticks % 240))) < 0.5f,
                "an animal faces the wrong way");
    }
}
