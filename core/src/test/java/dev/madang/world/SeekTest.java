package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.Inspection;
import dev.madang.internal.engine.SyncTest;
import dev.madang.state.StateList;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class SeekTest {
    private static final int TICKS = 40;

    /** Grows and shrinks, and lives for a few ticks. */
    static final class Weed extends Actor {
        StateList<Integer> leaves = new StateList<>();

        @Override
        protected void tick() {
            leaves.add(random().nextInt(1000));
            if (random().nextInt(4) == 0) {
                leaves.clear();
            } else if (leaves.size() > 3) {
                despawn();
            }
        }
    }

    static final class Bed extends GameRules<Player> {
        int sown;

        @Override
        protected void tick() {
            sown++;
            world().spawn(Weed.class)
                    .transform()
                    .translate(world().secretRandom().nextFloat(), 0, 0);
        }
    }

    @Property(tries = 30, seed = "7")
    void anySeeksGiveTheStatesThatWereAndPlayGoesOnAsItDid(
            @ForAll @Size(min = 1, max = 8) List<@IntRange(max = TICKS) Integer> ticks) {
        Simulation simulation = Simulation.start(Bed.class, 1);
        SyncTest.watch(simulation);
        World world = simulation.world();
        List<Long> hashes = new ArrayList<>(List.of(simulation.stateHash()));
        for (int i = 0; i < TICKS; i++) {
            simulation.step();
            hashes.add(simulation.stateHash());
        }
        Inspection inspection = Engine.of(simulation).inspection();

        for (int tick : ticks) {
            world.setPaused(true);
            inspection.seek(tick);
            simulation.step(2);
            world.setPaused(false);
            assertThat(simulation.stateHash()).isEqualTo(hashes.get(tick));
            assertThat(List.of(inspection.oldestTick(), inspection.newestTick()))
                    .containsExactly(0L, (long) TICKS);
        }

        while (world.tick() < TICKS) {
            simulation.step();
            assertThat(inspection.newestTick()).isEqualTo(world.tick());
        }
        assertThat(simulation.stateHash()).isEqualTo(hashes.get(TICKS));
    }

    @Property(tries = 2)
    void aChangeInThePastIsUndoneByTheNextSeekUnlessTheFutureIsGivenUp(@ForAll boolean givenUp) {
        Simulation simulation = Simulation.start(Bed.class, 1);
        Inspection inspection = Engine.of(simulation).inspection();
        simulation.step(10);
        simulation.world().setPaused(true);
        inspection.seek(4);
        simulation.step();
        simulation.world().rules(Bed.class).sown = 100;
        simulation.step();
        if (givenUp) {
            inspection.forgetFuture();
        }

        inspection.seek(2);
        simulation.step();
        inspection.seek(99);
        simulation.step();

        assertThat(simulation.world().tick()).isEqualTo(givenUp ? 4 : 10);
        assertThat(simulation.world().rules(Bed.class).sown).isEqualTo(givenUp ? 100 : 10);
    }
}
