package dev.madang.examples.rewind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Vec2;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import org.junit.jupiter.api.Test;

class RewindTest {
    private final Simulation simulation = Simulation.start(Garden.class, 1);
    private boolean held;

    @Test
    void timeRunsBackwardsWhileTheKeyIsHeld() {
        simulation.join(Controller.of(Moth.class, moth -> new Moth.Moves(Vec2.X, held, false)));
        simulation.step(200);
        long then = simulation.stateHash();
        simulation.step(120);

        held = true;
        simulation.step(120);

        assertThat(simulation.stateHash()).isEqualTo(then);
    }

    @Test
    void theBotRewindsItsWayToStarsUnderTheSyncTest() {
        simulation.join(new Rewind().bot(new RandomStream(1)));
        SyncTest.watch(simulation);

        simulation.step(900);

        assertThat(simulation.world().tick()).isLessThan(900);
        assertThat(simulation.world().rules(Garden.class).stars).isPositive();
    }
}
