package dev.madang.examples.drones;

import static dev.madang.state.Route.SERVER;

import dev.madang.state.Rpc;
import dev.madang.world.Player;
import dev.madang.world.Ref;

/** A player with no pawn, who gives orders. */
final class Operator extends Player {
    record Launch() {}

    record Swap(Ref<Drone> drone) {}

    record SwapAll() {}

    @Rpc(SERVER)
    void on(Launch launch) {
        world().rules(Airfield.class).launch();
    }

    @Rpc(SERVER)
    void on(Swap swap) {
        Drone drone = swap.drone().get(world());
        if (drone != null) {
            drone.swapManoeuvre();
        }
    }

    @Rpc(SERVER)
    void on(SwapAll swap) {
        world().all(Drone.class).forEach(Drone::swapManoeuvre);
    }
}
