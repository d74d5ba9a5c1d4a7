package dev.madang.testkit;

import dev.madang.math.Vec2;
import dev.madang.testkit.Prairie.Bush;
import dev.madang.testkit.Prairie.Greeting;
import dev.madang.testkit.Prairie.Pebble;
import dev.madang.testkit.Prairie.Plea;
import dev.madang.testkit.Prairie.Reins;
import dev.madang.testkit.Prairie.Rider;
import dev.madang.testkit.Prairie.Stone;
import dev.madang.world.Controller;
import dev.madang.world.World;

/** Puts much of what packets and files can hold into a few ticks of {@link Prairie}. */
final class Bustle {
    private Bustle() {}

    static void populate(World world) {
        world.spawn(Stone.class).velocity = Vec2.X;
        Stone pebble = world.spawn(Pebble.class);
        pebble.velocity = Vec2.Y;
        pebble.turnRate = 90;
        world.spawn(Bush.class);
    }

    /** Call it before each step. */
    static void stir(World world) {
        long tick = world.tick();
        Stone stone = world.all(Stone.class).get((int) (tick / 2 % 2));
        stone.heat = tick % 100;
        stone.tally.add(tick);
        if (stone.tally.size() > 3) {
            stone.tally.remove(0);
        }
        stone.owners.put("owner " + tick % 3, tick);
        if (tick % 5 == 0) {
            world.first(Bush.class).despawn();
            world.spawn(Bush.class).berries = (int) tick;
        } else if (tick % 5 == 2) {
            world.all(Bush.class).forEach(bush -> bush.send(new Greeting("rustle")));
        }
    }

    static Controller rider() {
        return Controller.of(Rider.class, rider -> {
            long tick = rider.world().tick();
            if (tick % 4 == 0) {
                rider.player().send(new Plea(2, tick, "more"));
            }
            return new Reins(new Vec2(tick % 3, 1), tick % 3 == 0, Vec2.X, 0);
        });
    }
}
