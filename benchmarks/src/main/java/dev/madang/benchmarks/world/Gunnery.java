package dev.madang.benchmarks.world;

import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Prefab;

/** The world of the pool row: each tick fires one shell, which flies for half a second. */
final class Gunnery extends GameRules<Player> {
    static final int FLIGHT_TICKS = 30;
    static final int POOL_SIZE = 2 * FLIGHT_TICKS;
    static final Prefab<Shell> PLAIN = shell("bench.shell");
    static final Prefab<Shell> POOLED = shell("bench.pooled-shell").pooled(POOL_SIZE);

    static final class Shell extends Actor {
        float speed;
        int age;

        @Override
        protected void tick() {
            transform().translate(0, 0, speed * deltaTime());
            if (++age == FLIGHT_TICKS) {
                despawn();
            }
        }
    }

    boolean pooled;
    long fired;

    @Override
    protected void tick() {
        world().spawn(pooled ? POOLED : PLAIN);
        fired++;
    }

    private static Prefab<Shell> shell(String name) {
        return Prefab.of(name, Shell.class, shell -> shell.speed = 40);
    }
}
