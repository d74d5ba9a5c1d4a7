package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.engine.Engine;
import dev.madang.state.ClientLocal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LifecycleTest {
    private final Simulation simulation = Simulation.start(EmptyRules.class, 1);
    private final World world = simulation.world();
    private final List<String> log = new ArrayList<>();

    static final class Still extends Actor {
        int value;
    }

    static final class Hasty extends Actor {
        Hasty() {
            world().tick();
        }
    }

    @ClientLocal
    static final class Spark extends Actor {
        final StringBuilder trail = new StringBuilder();

        @Override
        protected void tick() {
            trail.append('.');
            world().all(Still.class).forEach(still -> still.value++);
            if (trail.length() == 3) {
                despawn();
            }
        }
    }

    @Test
    void actorsTickOldestFirstAndASpawnWaitsForTheNextTick() {
        Probe first = Probe.spawn(world, "a", log);
        Probe.spawn(world, "b", log);
        first.onTick = () -> {
            Probe.spawn(world, "c", log);
            first.onTick = () -> {};
        };
        log.clear();

        simulation.step(2);

        assertThat(log).containsExactly("a ticks", "c begins", "b ticks", "a ticks", "b ticks", "c ticks");
    }

    @Test
    void aDespawnedActorIsGoneAtOnceAndEndsOnceAfterTheOthersTick() {
        Probe killer = Probe.spawn(world, "a", log);
        Ref<Probe> victim = Ref.to(Probe.spawn(world, "b", log));
        Probe.spawn(world, "c", log);
        killer.onTick = () -> {
            Probe target = victim.get(world);
            target.despawn();
            target.despawn();
            log.add("found " + victim.get(world) + " among "
                    + world.all(Probe.class).size());
        };
        log.clear();

        simulation.step();

        assertThat(log).containsExactly("a ticks", "found null among 2", "c ticks", "b ends");
    }

    @Test
    void aReferenceNeverFindsTheActorThatTookItsPlace() {
        Still first = world.spawn(Still.class);
        Ref<Still> stale = Ref.to(first);
        int slot = first.entry.slot;
        first.despawn();

        Still second = world.spawn(Still.class);

        assertThat(second.entry.slot).isEqualTo(slot);
        assertThat(stale.get(world)).isNull();
        assertThat(Ref.withId(second.id()).get(world)).isSameAs(second);
    }

    @Test
    void anActorThatStoppedTickingResumesInItsOldPlace() {
        Probe first = Probe.spawn(world, "a", log);
        Probe.spawn(world, "b", log);
        log.clear();

        first.setTicking(false);
        simulation.step();
        first.setTicking(true);
        first.setTicking(false);
        first.setTicking(true);
        simulation.step();

        assertThat(log).containsExactly("b ticks", "a ticks", "b ticks");
    }

    @Test
    void idleActorsLeaveNothingInTheLog() {
        for (int i = 0; i < 100; i++) {
            world.spawn(Still.class);
        }
        simulation.step(2);

        assertThat(Engine.of(simulation).state().lastChanges().size()).isZero();
    }

    @Test
    void reachingAnActorMarksIt() {
        Ref<Still> still = Ref.to(world.spawn(Still.class));
        simulation.step();

        still.get(world).value = 7;
        simulation.step();

        assertThat(Engine.of(simulation).state().lastChanges().id(0)).isEqualTo(still.id());
    }

    @Test
    void aClientLocalActorIsOutsideTheSimulation() {
        Still still = world.spawn(Still.class);
        Probe probe = Probe.spawn(world, "a", log);
        probe.onTick = () -> assertThat(world.all(Spark.class)).isEmpty();
        long hash = simulation.stateHash();

        Spark spark = world.spawn(Spark.class);
        assertThat(simulation.stateHash()).isEqualTo(hash);
        simulation.step(5);

        assertThat(spark.trail).hasToString("...");
        assertThat(spark.isAlive()).isFalse();
        assertThat(still.value).isZero();
    }

    @Test
    void aPauseStopsTicksAndTimers() {
        Probe.spawn(world, "a", log);
        Timer timer = world.timer(0.05f);
        log.clear();

        world.setPaused(true);
        simulation.step(10);
        assertThat(log).isEmpty();
        world.setPaused(false);
        simulation.step(2);
        assertThat(timer.isOver(world)).isFalse();
        simulation.step();

        assertThat(timer.isOver(world)).isTrue();
        assertThat(world.tick()).isEqualTo(3);
    }

    @Test
    void mistakesNameTheirFix() {
        assertThatThrownBy(() -> world.spawn(Hasty.class)).hasMessageContaining("move this call to beginPlay");
        assertThatThrownBy(() -> world.setTimeScale(0)).hasMessageContaining("use setPaused");
        assertThatThrownBy(() -> world.timer(Float.NaN)).hasMessageContaining("finite");
        assertThatThrownBy(() -> world.rules(EmptyRules.class).despawn()).hasMessageContaining("rules");
        Probe.spawn(world, "a", log).onTick = simulation::step;
        assertThatThrownBy(simulation::step).hasMessageContaining("Cannot step a world from code that it is running");
    }
}
