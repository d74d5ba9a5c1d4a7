package dev.madang.app.internal.match;

import dev.madang.app.Matches;
import dev.madang.app.internal.launch.Report;
import dev.madang.internal.engine.FixedStep;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.function.Predicate;

/** A match that this process has authority over. By itself it is offline, and loads no network class. */
class LocalMatch implements Match {
    private final Simulation simulation;
    private final FixedStep clock = new FixedStep();

    LocalMatch(Simulation simulation) {
        this.simulation = simulation;
    }

    void step() {
        simulation.step();
    }

    boolean isOver() {
        return simulation.hasEnded();
    }

    @Override
    public boolean advance(double seconds, Predicate<Runnable> stepper) {
        World world = simulation.world();
        int due = clock.advance(seconds, world.tickRate() * (double) world.timeScale());
        while (due > 0 && !isOver() && stepper.test(this::step)) {
            due--;
        }
        return !isOver();
    }

    @Override
    public final Simulation simulation() {
        return simulation;
    }

    @Override
    public final float fraction() {
        return clock.fraction();
    }

    @Override
    public Matches.Role role() {
        return Matches.Role.OFFLINE;
    }

    @Override
    public void fill(Report report) {}

    @Override
    public void close() {}
}
