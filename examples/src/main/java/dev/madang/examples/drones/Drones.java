package dev.madang.examples.drones;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.world.World;
import java.util.Map;

/** Drones whose manoeuvre can be swapped in flight, each with a ray that shows what it sees. */
public final class Drones extends Game<Airfield> {
    Drones() {
        super(Airfield.class);
    }

    public static void main(String[] args) {
        new Drones().run(args);
    }

    @Override
    protected Views views() {
        return new DroneViews();
    }

    @Override
    protected void report(World world, Map<String, Object> game) {
        game.put("drones", world.all(Drone.class).size());
    }
}
