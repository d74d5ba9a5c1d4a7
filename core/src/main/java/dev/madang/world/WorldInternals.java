package dev.madang.world;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.engine.WorldBridge;
import dev.madang.internal.registry.Catalog;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens this package to the engine's other modules. */
final class WorldInternals implements WorldBridge {
    @Override
    public Engine engineOf(Simulation simulation) {
        return simulation.engine;
    }

    @Override
    public Simulation emptySimulation(Catalog catalog, int tickRate, boolean authority) {
        return new Simulation(catalog, tickRate, authority);
    }

    @Override
    public <S extends Subsystem> S subsystemOf(World world, Class<S> type, Function<Subsystem.Host, S> create) {
        return world.subsystems.get(type, create);
    }

    @Override
    public void link(Component component, Function<Component, @Nullable Subsystem> finder) {
        component.subsystemFinder = finder;
    }
}
