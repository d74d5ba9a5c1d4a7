package dev.madang.abilities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.internal.engine.SyncTest;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.List;

/** A test with a world of its own, under the sync test. */
abstract class InYard {
    final Simulation simulation = Simulation.start(Yard.class, 1);
    final World world = simulation.world();
    final AbilitySystem system = spawn();
    final List<String> heard = ((Yard.Dummy) system.actor()).heard;

    InYard() {
        SyncTest.watch(simulation);
    }

    final AbilitySystem spawn() {
        return world.spawn(Yard.Dummy.class).abilities;
    }

    final void stepTo(long tick) {
        simulation.step((int) (tick - world.tick()));
    }

    final void assertValue(Attribute attribute, double expected) {
        assertThat((double) system.get(attribute))
                .as("%s", system.explain(attribute))
                .isCloseTo(expected, within(0.001));
    }
}
