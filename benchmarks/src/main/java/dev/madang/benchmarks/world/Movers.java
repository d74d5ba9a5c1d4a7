package dev.madang.benchmarks.world;

import dev.madang.benchmarks.Row;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.util.List;

/** The world of the tick and capture rows: actors that start at the origin, and each add a velocity on every tick. */
class Movers extends GameRules<Player> {
    static final int COUNT = 100_000;

    /** Keeps no history, and so is captured only on demand. */
    static final class WithoutHistory extends Movers {
        @Override
        protected float rewindSeconds() {
            return 0;
        }
    }

    /** Has room for a second of history, which the default does not for so many. */
    static final class WithASecondOfHistory extends Movers {
        @Override
        protected float rewindSeconds() {
            return 1;
        }

        @Override
        protected long rewindBytes() {
            return 512 << 20;
        }
    }

    static final class Mover extends Actor {
        float vx;
        float vy;
        float vz;

        @Override
        protected void tick() {
            transform().translate(vx, vy, vz);
        }
    }

    @Override
    protected void beginPlay() {
        for (int i = 0; i < COUNT; i++) {
            Vec3 velocity = velocity(i);
            world().spawn(Mover.class, mover -> {
                mover.vx = velocity.x();
                mover.vy = velocity.y();
                mover.vz = velocity.z();
            });
        }
    }

    /** In metres a tick. Small whole numbers add up exactly in a float, so a check needs no tolerance. */
    static Vec3 velocity(int index) {
        return new Vec3(1 + index % 3, -1 - index % 5, 1 + index % 7);
    }

    static void checkMoved(World world) {
        checkMoved(
                world.all(Mover.class).stream()
                        .map(mover -> mover.transform().position())
                        .toList(),
                world.tick());
    }

    static void checkMoved(List<Vec3> positions, long ticks) {
        Row.check(ticks > 0 && positions.size() == COUNT, positions.size() + " movers ran for " + ticks + " ticks");
        for (int i = 0; i < COUNT; i++) {
            Row.check(positions.get(i).equals(velocity(i).times((float) ticks)), "a mover is out of place");
        }
    }
}
