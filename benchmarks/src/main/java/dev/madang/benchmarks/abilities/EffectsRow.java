package dev.madang.benchmarks.abilities;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Effect;
import dev.madang.abilities.Tag;
import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Jmh;
import dev.madang.benchmarks.Row;
import dev.madang.world.Simulation;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.RunnerException;

/** What a tick costs for each actor, when each has five effects and one of those executes every second. */
public final class EffectsRow extends Row {
    private static final int MANY = 10_000;
    private static final int FEW = 1_000;
    private static final int TICK_RATE = 60;
    private static final float LONGER_THAN_A_RUN = 1e6f;

    static final Effect POISON =
            Effect.infinite("arena.poison").every(1).add(Arena.HEALTH, -1).build();
    static final Effect HASTE = Effect.lasting("arena.haste", LONGER_THAN_A_RUN)
            .multiply(Arena.SPEED, 1.5f)
            .build();
    static final Effect SLOW = Effect.lasting("arena.slow", LONGER_THAN_A_RUN)
            .multiply(Arena.SPEED, 0.75f)
            .build();
    static final Effect PLATE =
            Effect.infinite("arena.plate").add(Arena.ARMOUR, 20).build();
    static final Effect MARK = Effect.lasting("arena.mark", LONGER_THAN_A_RUN)
            .grants(Tag.of("State.Marked"))
            .build();

    public EffectsRow() {
        super("effects", "ns an actor", "The same with 1,000 actors", 1.5);
    }

    @Override
    protected Figures measure() throws RunnerException {
        double tickNanos = Jmh.nanos(Ours.class);
        double limitNanos = 1e9 / TICK_RATE / 10;
        String note = String.format(
                Locale.ROOT,
                "a tick of 10,000 actors takes %.3f ms; under a tenth of a 60 Hz tick (%.3f ms): %s",
                tickNanos / 1e6,
                limitNanos / 1e6,
                tickNanos < limitNanos ? "yes" : "NO");
        return new Figures(tickNanos / MANY, Jmh.nanos(Peer.class) / FEW, note);
    }

    @State(Scope.Thread)
    public abstract static class Side {
        private final Simulation simulation = Simulation.start(Arena.class, 1);
        private final int actors;

        /** The actors arrive over one second, so that each tick has its share of the periods. */
        Side(int actors) {
            this.actors = actors;
            for (int i = 0; i < actors; i++) {
                simulation.step((int) (arrival(i) - simulation.world().tick()));
                AbilitySystem system = simulation.world().spawn(Arena.Creature.class).abilities;
                List.of(POISON, HASTE, SLOW, PLATE, MARK).forEach(system::apply);
            }
        }

        @Benchmark
        public void step() {
            simulation.step();
        }

        @TearDown
        public void checkWork() {
            List<Arena.Creature> creatures = simulation.world().all(Arena.Creature.class);
            for (int i = 0; i < actors; i++) {
                AbilitySystem system = creatures.get(i).abilities;
                long periods = (simulation.world().tick() - arrival(i)) / TICK_RATE;
                check(system.get(Arena.HEALTH) == 1_000_000 - periods, "a period was skipped");
                check(system.effects().size() == 5 && system.get(Arena.SPEED) == 6.25f, "an effect is missing");
            }
        }

        private long arrival(int actor) {
            return (long) actor * TICK_RATE / actors;
        }
    }

    public static class Ours extends Side {
        public Ours() {
            super(MANY);
        }
    }

    public static class Peer extends Side {
        public Peer() {
            super(FEW);
        }
    }
}
