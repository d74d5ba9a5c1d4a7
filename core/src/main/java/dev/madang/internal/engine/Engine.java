package dev.madang.internal.engine;

import dev.madang.internal.registry.Catalog;
import dev.madang.world.Simulation;

/** What the engine's other modules may do to a simulation, by role. Use it between steps, on the world's thread. */
public interface Engine {
    static Engine of(Simulation simulation) {
        return WorldBridge.INSTANCE.engineOf(simulation);
    }

    /** Creates a world with no actors and no history, as a client's begins. */
    static Simulation emptySimulation(Catalog catalog, int tickRate, boolean authority) {
        return WorldBridge.INSTANCE.emptySimulation(catalog, tickRate, authority);
    }

    Catalog catalog();

    Inspection inspection();

    StateAccess state();

    SaveSupport saves();

    StepControl steps();

    Presenter presenter();

    Messaging messages();

    ServerSide server();

    ClientSide client();
}
