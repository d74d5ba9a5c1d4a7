package dev.madang.internal.engine;

import dev.madang.internal.Bridges;
import dev.madang.internal.registry.Catalog;
import dev.madang.world.Component;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The way into the world package for {@link Engine} and {@link Subsystem}. */
public interface WorldBridge {
    WorldBridge INSTANCE = Bridges.load(WorldBridge.class, "dev.madang.world.WorldInternals");

    Engine engineOf(Simulation simulation);

    Simulation emptySimulation(Catalog catalog, int tickRate, boolean authority);

    <S extends Subsystem> S subsystemOf(World world, Class<S> type, Function<Subsystem.Host, S> create);

    void link(Component component, Function<Component, @Nullable Subsystem> finder);
}
