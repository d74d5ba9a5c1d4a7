package dev.madang.examples.stack;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.math.Vec2;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.Map;

/** Knock a pyramid over, and hold a key to watch it put itself back together. */
public final class Stack extends Game<Yard> {
    Stack() {
        super(Yard.class);
    }

    public static void main(String[] args) {
        new Stack().run(args);
    }

    @Override
    protected Views views() {
        return new StackViews();
    }

    /** Fires at will, and spends one second in every five going back. */
    @Override
    protected Controller bot(RandomStream random) {
        int[] ticks = {0};
        return Controller.of(Cannon.class, cannon -> {
            boolean back = ticks[0]++ % 300 >= 240;
            return new Cannon.Orders(Vec2.fromAngle(random.between(10, 25)), random.chance(0.02f), back, false);
        });
    }

    @Override
    protected void report(World world, Map<String, Object> game) {
        game.put(
                "fallen",
                world.all(Crate.class).stream().filter(Crate::hasFallen).count());
        game.put("worldTick", world.tick());
    }
}
