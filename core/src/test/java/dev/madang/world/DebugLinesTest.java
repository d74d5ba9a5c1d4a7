package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.Engine;
import dev.madang.math.Colors;
import dev.madang.math.Vec3;
import org.junit.jupiter.api.Test;

class DebugLinesTest {
    static final class Scribbler extends Actor {
        @Override
        protected void tick() {
            world().debug().ray(Colors.WHITE, Vec3.X, Vec3.Y, 0);
        }
    }

    private final Simulation simulation = Simulation.start(EmptyRules.class, 1);
    private final DebugLines debug = simulation.world().debug();

    @Test
    void aLineLastsItsTimeAndIsNotState() {
        long hash = simulation.stateHash();
        debug.line(Colors.WHITE, Vec3.ZERO, Vec3.X, 0.5f);
        assertThat(simulation.stateHash()).isEqualTo(hash);

        simulation.step(29);
        assertThat(debug.lines()).hasSize(1);
        simulation.step();
        assertThat(debug.lines()).isEmpty();
    }

    @Test
    void oneWithNoDurationShowsOnceHoweverOftenItsTickRuns() {
        simulation.world().spawn(Scribbler.class);
        simulation.step(3);

        Engine.of(simulation).client().correct(0, 0, id -> false, () -> simulation.step(5));

        assertThat(debug.lines()).containsExactly(new DebugLines.Line(Colors.WHITE, Vec3.X, new Vec3(1, 1, 0)));
    }

    @Test
    void theOldestMakeRoom() {
        for (int i = 0; i < DebugLines.MAX_LINES + 5; i++) {
            debug.line(Colors.WHITE, Vec3.ZERO, new Vec3((float) i, 0, 0), 10);
        }

        assertThat(debug.lines()).hasSize(DebugLines.MAX_LINES);
        assertThat(debug.lines().get(0).to().x()).isEqualTo(5);
    }
}
