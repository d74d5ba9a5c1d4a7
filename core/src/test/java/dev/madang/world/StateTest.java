package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.Records;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec3;
import dev.madang.state.StateList;
import dev.madang.state.StateMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class StateTest {
    enum Mood {
        CALM,
        ANGRY
    }

    sealed interface Order {
        record Wait() implements Order {}

        record Go(Vec3 to, @Nullable String note) implements Order {}
    }

    record Pair<T>(T first, T second) {}

    abstract static class Ancestor extends Actor {
        private long inherited;

        final void inherit(long value) {
            inherited = value;
        }

        final long inherited() {
            return inherited;
        }
    }

    /** Changes fields of every kind at random, and spawns and despawns its like. */
    static final class Everything extends Ancestor {
        boolean flag;
        byte tiny;
        short small;
        char letter;
        private int hidden;
        float single;
        double wide;
        private String text = "";
        Mood mood = Mood.CALM;
        Color color = Colors.RED;
        Timer timer = Timer.OVER;
        Ref<Everything> friend = Ref.empty();
        Order order = new Order.Wait();
        Pair<Integer> pair = new Pair<>(0, 0);

        @Nullable
        Vec3 goal;

        int[][] grid = new int[2][];
        final float[] fixed = new float[2];
        private final StateList<Order> orders = new StateList<>();
        final StateMap<String, Mood> moods = new StateMap<>();

        @Override
        protected void tick() {
            RandomStream random = random();
            int number = random.nextInt(1000) - 500;
            switch (random.nextInt(12)) {
                case 0 -> {
                    flag = !flag;
                    tiny = (byte) number;
                    small = (short) (number * 99);
                    letter = (char) number;
                    hidden += number;
                    inherit(random.nextLong());
                }
                case 1 -> {
                    single = random.nextFloat();
                    wide = single / 3.0;
                    fixed[number & 1] = single;
                    color = color.withAlpha(single);
                }
                case 2 -> text = "말".repeat(random.nextInt(40));
                case 3 ->
                    order = flag ? new Order.Wait() : new Order.Go(Vec3.X.times(number), number > 0 ? text : null);
                case 4 -> goal = flag ? null : Vec3.Y.times(number);
                case 5 -> grid[number & 1] = new int[] {number, hidden};
                case 6 -> orders.add(order);
                case 7 -> orders.clear();
                case 8 -> {
                    mood = flag ? Mood.ANGRY : Mood.CALM;
                    moods.put("m" + random.nextInt(5), mood);
                }
                case 9 -> {
                    pair = new Pair<>(pair.second(), world().secretRandom().nextInt(9));
                    timer = world().timer(single);
                }
                case 10 -> friend = Ref.to(world().spawn(Everything.class));
                default -> {
                    Everything other = friend.get(world());
                    if (other != null) {
                        other.despawn();
                    }
                }
            }
        }

        /** Reads the fields with no generated code, to check that code against. */
        List<Object> describe() {
            return List.of(
                    List.of(id(), flag, tiny, small, letter, hidden, inherited(), single, wide, text, mood, color),
                    List.of(timer, friend, order, pair, String.valueOf(goal), Arrays.deepToString(grid)),
                    List.of(fixed[0], fixed[1], List.copyOf(orders), moods.toString()));
        }
    }

    static final class Unset extends Actor {
        String name;
    }

    private static Simulation busyWorld(long seed) {
        Simulation simulation = Simulation.start(EmptyRules.class, seed);
        for (int i = 0; i < 3; i++) {
            simulation.world().spawn(Everything.class);
        }
        simulation.step(20);
        return simulation;
    }

    private static List<List<Object>> describe(Simulation simulation) {
        return simulation.world().all(Everything.class).stream()
                .map(Everything::describe)
                .toList();
    }

    @Property(seed = "1", tries = 50)
    void aRestoreBringsBackEveryFieldAndTheSameFuture(@ForAll long seed) {
        Simulation simulation = busyWorld(seed);
        Snapshot snapshot = simulation.capture();
        var then = describe(simulation);
        simulation.step(20);
        var later = describe(simulation);
        long laterHash = simulation.stateHash();

        simulation.restore(snapshot);
        assertThat(describe(simulation)).isEqualTo(then);
        simulation.step(20);

        assertThat(describe(simulation)).isEqualTo(later);
        assertThat(simulation.stateHash()).isEqualTo(laterHash);
    }

    @Property(seed = "2", tries = 20)
    void aSnapshotRestoresIntoAnotherWorld(@ForAll long seed) {
        Simulation original = busyWorld(seed);
        Simulation other = busyWorld(seed + 1);
        assertThat(other.stateHash()).isNotEqualTo(original.stateHash());

        other.restore(original.capture());
        original.step(10);
        other.step(10);

        assertThat(describe(other)).isEqualTo(describe(original));
        assertThat(other.stateHash()).isEqualTo(original.stateHash());
    }

    @Property(seed = "3", tries = 50)
    void theChangeLogUndoesAStep(@ForAll long seed) {
        Simulation simulation = busyWorld(seed);
        Map<Long, int[]> before = recordsOf(simulation);
        simulation.step();

        Map<Long, int[]> undone = recordsOf(simulation);
        ChangeLog changes = Engine.of(simulation).state().lastChanges();
        for (int entry = changes.size() - 1; entry >= 0; entry--) {
            long id = changes.id(entry);
            undone.put(id, Records.copy(changes.undo(entry, undone.getOrDefault(id, Records.NONE))));
        }
        undone.values().removeIf(record -> !Records.exists(record));

        assertThat(undone).containsExactlyEntriesOf(before);
    }

    @Test
    void aNullThatWasNotDeclaredNamesItsField() {
        World world = Simulation.start(EmptyRules.class, 1).world();
        assertThatThrownBy(() -> world.spawn(Unset.class))
                .hasMessage("Unset.name is null; give it a value from the start, or mark it @Nullable");
    }

    @Test
    void aClassThatTheProcessorCannotSeeIsRefused() {
        final class Hidden extends Actor {}
        World world = Simulation.start(EmptyRules.class, 1).world();
        assertThatThrownBy(() -> world.spawn(Hidden.class)).hasMessageContaining("is declared inside a method");
    }

    private static Map<Long, int[]> recordsOf(Simulation simulation) {
        Map<Long, int[]> records = new TreeMap<>();
        Engine.of(simulation).state().copy().records().forEach(record -> records.put(Records.id(record), record));
        return records;
    }
}
