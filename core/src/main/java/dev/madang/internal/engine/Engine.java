package dev.madang.internal.engine;

import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.kernel.WorldBridge;
import dev.madang.internal.registry.Catalog;
import dev.madang.world.Simulation;

/** What the engine's other modules may do to a simulation, by role. Use it between steps, on the world's thread. */
public final class Engine {
    private final Catalog catalog;
    private final Inspection inspection;
    private final StateAccess state;
    private final SaveSupport saves;
    private final StepControl steps;
    private final Presenter presenter;
    private final Messaging messages;
    private final ServerSide server;
    private final ClientSide client;

    /** A simulation makes its own; get that with {@link #of}. */
    public Engine(Simulation simulation) {
        Kernel kernel = Kernel.of(simulation.world());
        catalog = kernel.catalog;
        inspection = new Inspection(kernel);
        state = new StateAccess(kernel);
        saves = new SaveSupport(kernel);
        steps = new StepControl(simulation, kernel);
        presenter = new Presenter(kernel);
        messages = new Messaging(kernel);
        server = new ServerSide(kernel);
        client = new ClientSide(kernel);
    }

    public static Engine of(Simulation simulation) {
        return WorldBridge.INSTANCE.engineOf(simulation);
    }

    /** Creates a world with no actors and no history, as a client's begins. */
    public static Simulation emptySimulation(Catalog catalog, int tickRate, boolean authority) {
        return WorldBridge.INSTANCE.emptySimulation(catalog, tickRate, authority);
    }

    public Catalog catalog() {
        return catalog;
    }

    public Inspection inspection() {
        return inspection;
    }

    public StateAccess state() {
        return state;
    }

    public SaveSupport saves() {
        return saves;
    }

    public StepControl steps() {
        return steps;
    }

    public Presenter presenter() {
        return presenter;
    }

    public Messaging messages() {
        return messages;
    }

    public ServerSide server() {
        return server;
    }

    public ClientSide client() {
        return client;
    }
}
