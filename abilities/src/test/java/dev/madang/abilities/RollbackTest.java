package dev.madang.abilities;

import static dev.madang.abilities.Yard.AB;
import static dev.madang.abilities.Yard.B;
import static dev.madang.abilities.Yard.STATS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.abilities.Yard.Dummy;
import dev.madang.internal.engine.SyncTest;
import dev.madang.internal.replay.ReplayVerifier;
import dev.madang.internal.replay.ReplayWriter;
import dev.madang.save.SaveFile;
import dev.madang.world.Actor;
import dev.madang.world.Simulation;
import dev.madang.world.Snapshot;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RollbackTest {
    private static final List<Effect> EFFECTS = List.of(
            AttributesTest.BUFF,
            AttributesTest.HIT,
            AttributesTest.BLOW,
            AttributesTest.FRAIL,
            AttributesTest.TEN,
            AttributesTest.LIVE,
            AttributesTest.SNAPSHOT,
            AttributesTest.HALVE,
            AttributesTest.LEECH,
            EffectsTest.EAGER,
            EffectsTest.BY_SOURCE,
            EffectsTest.DROP_ONE,
            EffectsTest.EXTEND,
            EffectsTest.CLEARS,
            EffectsTest.EXECUTED,
            EffectsTest.FICKLE,
            EffectsTest.CURSE,
            EffectsTest.WARD,
            EffectsTest.PURGE,
            AbilitiesTest.STUN,
            AbilitiesTest.LENDS,
            AbilitiesTest.LETS_FINISH);
    private static final List<Ability> ABILITIES = List.of(
            AbilitiesTest.SPELL,
            AbilitiesTest.CHANNEL,
            AbilitiesTest.INTERRUPT,
            AbilitiesTest.EACH,
            AbilitiesTest.ON_ADDED,
            AbilitiesTest.WHILE_PRESENT,
            AbilitiesTest.LENT);
    private static final int TICKS = 60;

    /** Does random things to every dummy, from within the simulation. */
    static final class Imp extends Actor {
        @Override
        protected void tick() {
            List<Dummy> dummies = world().all(Dummy.class);
            for (int i = 0; i < 4; i++) {
                AbilitySystem system = pick(dummies).abilities;
                switch (pick(List.of(0, 1, 2, 3, 4, 5, 6, 7))) {
                    case 0 -> system.addTag(pick(List.of(AB, B)));
                    case 1 -> List.of(AB, B).forEach(system::removeTag);
                    case 2 -> system.grant(pick(ABILITIES));
                    case 3 -> system.activate(pick(ABILITIES));
                    case 4 -> system.remove(EffectQuery.is(pick(EFFECTS)));
                    default -> system.apply(pick(dummies).abilities.spec(pick(EFFECTS)));
                }
            }
        }

        private <T> T pick(List<T> choices) {
            return choices.get(random().nextInt(choices.size()));
        }
    }

    private static Simulation start(long seed) {
        Simulation simulation = Simulation.start(Yard.class, seed);
        List.of(Dummy.class, Dummy.class, Dummy.class, Imp.class).forEach(simulation.world()::spawn);
        return simulation;
    }

    @Property(tries = 60)
    void rollingBackChangesNothingAndNothingIsLeftBehind(@ForAll long seed) {
        Simulation simulation = start(seed);
        int early = Math.floorMod(seed, TICKS);
        simulation.step(early);
        Snapshot snapshot = simulation.capture();
        simulation.step(TICKS - early);
        long hash = simulation.stateHash();
        simulation.restore(snapshot);
        simulation.step(TICKS - early);
        assertThat(simulation.stateHash()).isEqualTo(hash);

        simulation.world().first(Imp.class).despawn();
        for (Dummy dummy : simulation.world().all(Dummy.class)) {
            for (int i = 0; i < 4 * TICKS && !dummy.abilities.looseTags.isEmpty(); i++) {
                List.of(AB, B).forEach(dummy.abilities::removeTag);
            }
            dummy.abilities.effects().stream()
                    .filter(active -> active.effect().data.seconds() == null)
                    .forEach(active -> dummy.abilities.remove(EffectQuery.is(active.effect())));
        }
        simulation.step(200);
        for (Dummy dummy : simulation.world().all(Dummy.class)) {
            assertThat(dummy.abilities.effects()).isEmpty();
            assertThat(dummy.abilities.tags()).isEqualTo(TagSet.of());
            assertThat(STATS.members()).allMatch(each -> dummy.abilities.get(each) == dummy.abilities.base(each));
        }
    }

    @Test
    void theSyncTestASaveAndAReplayHoldWithEffectsRunning(@TempDir Path folder) {
        Simulation simulation = start(7);
        SyncTest.watch(simulation);
        ReplayWriter recorder = ReplayWriter.start(simulation, Yard.class, folder.resolve("replay"), true);
        simulation.step(TICKS);
        SaveFile.save(simulation, folder.resolve("save"));
        assertThat(simulation.world().all(Dummy.class))
                .anyMatch(dummy -> !dummy.abilities.effects().isEmpty());
        simulation.step(TICKS);
        recorder.close();

        Simulation loaded = Simulation.start(Yard.class, 8);
        SaveFile.load(loaded, folder.resolve("save"));
        loaded.step(TICKS);
        assertThat(loaded.stateHash()).isEqualTo(simulation.stateHash());
        try (ReplayVerifier verifier = ReplayVerifier.open(folder.resolve("replay"), Yard.class, note -> {})) {
            while (!verifier.isAtEnd()) {
                verifier.advance();
            }
            assertThat(verifier.simulation().stateHash()).isEqualTo(simulation.stateHash());
        }
    }
}
