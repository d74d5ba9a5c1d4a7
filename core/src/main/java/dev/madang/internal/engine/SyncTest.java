package dev.madang.internal.engine;

import dev.madang.UserError;
import dev.madang.internal.record.WorldState;
import dev.madang.internal.registry.Reloadable;
import dev.madang.world.Simulation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Checks that a game is deterministic and keeps nothing outside its state. After every step it rolls a second world back
 * eight steps, simulates them again, and compares each with what happened. The real world is left alone.
 */
public final class SyncTest {
    private static final int STEPS = 8;

    private record Past(WorldState before, StepInput step, WorldState after) {}

    private final Engine real;
    private final Engine twin;
    private final Deque<Past> past = new ArrayDeque<>();
    private final List<Reloadable> reloadables;
    private WorldState latest;
    private int reloads;

    private SyncTest(Simulation simulation) {
        real = Engine.of(simulation);
        twin = Engine.of(Engine.emptySimulation(
                real.catalog().forAnotherWorld(), simulation.world().tickRate(), true));
        latest = real.state().copy();
        reloadables = real.catalog().reloadables();
        reloads = countReloads();
    }

    /** From now on, a step throws a {@link UserError} that names the first field that differs. */
    public static void watch(Simulation simulation) {
        Engine.of(simulation).steps().observe(new SyncTest(simulation)::stepped);
    }

    private void stepped(StepInput step) {

        WorldState before = latest;
        latest = real.state().copy();
        past.add(new Past(before, step, latest));
        if (past.size() > STEPS) {
            past.remove();
        }
        if (forgetIfReloaded()) {
            return;
        }
        twin.state().restore(past.element().before);
        for (Past again : past) {
            twin.steps().replay(again.step);
            String difference =
                    again.after.difference(real.catalog(), twin.state().copy());
            if (difference != null) {
                if (forgetIfReloaded()) {
                    return;
                }
                throw new UserError("The sync test failed: when tick "
                        + again.after.globals().time().tick()
                        + " runs again, " + difference
                        + "; look for a static or transient field, a clock or Math.random that the rules depend on");
            }
        }
    }

    /** Steps that ran with a table's old values cannot run again alike. Another thread may reload one at any time. */
    private boolean forgetIfReloaded() {
        int before = reloads;
        reloads = countReloads();
        if (reloads != before) {
            past.clear();
        }
        return reloads != before;
    }

    private int countReloads() {
        return reloadables.stream().mapToInt(Reloadable::reloads).sum();
    }
}
