package dev.madang.testkit;

import dev.madang.state.Replicated;
import dev.madang.state.StateGrid;
import dev.madang.state.StateList;
import dev.madang.state.StateMap;
import dev.madang.world.Actor;
import dev.madang.world.RandomStream;
import dev.madang.world.Timer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An actor with every kind of large value, which edits them at random. */
class Hoard extends Actor {
    enum Tile {
        ROCK,
        DIRT,
        AIR
    }

    record Note(String text, int number) {}

    @SuppressWarnings("ArrayRecordComponent")
    record Bag(int[] items) {}

    @Replicated
    final StateGrid<Tile> tiles = new StateGrid<>(70, 50, Tile.ROCK);

    @Replicated
    StateList<Note> notes = new StateList<>();

    @Replicated
    private final StateMap<Integer, String> names = new StateMap<>();

    @Replicated
    byte[] bytes = new byte[3000];

    @Replicated(precision = 0.25f)
    final float[] heights = new float[2000];

    @Replicated
    int[][] rows = new int[20][60];

    @Replicated
    final StateList<Bag> bags = new StateList<>();

    @Replicated
    @Nullable
    StateList<Timer> timers;

    @Replicated
    boolean busy = true;

    @Override
    protected void tick() {
        for (int i = 0; busy && i < 4; i++) {
            edit(random().nextInt(12), random().nextInt(40) == 0 ? 400 : 1);
        }
    }

    /** Shows all that a client gets exactly, with no help from the engine. */
    String contents() {
        return List.of(
                        cells(),
                        notes,
                        names,
                        Arrays.toString(bytes),
                        Arrays.deepToString(rows),
                        String.valueOf(timers),
                        bags.stream().map(bag -> Arrays.toString(bag.items())).toList())
                .toString();
    }

    private List<Tile> cells() {
        return IntStream.range(0, 70 * 50)
                .mapToObj(i -> tiles.get(i % 70, i / 70))
                .toList();
    }

    private void edit(int kind, int times) {
        RandomStream random = random();
        for (int i = 0; i < times; i++) {
            int value = random.nextInt(1000);
            switch (kind) {
                case 0 -> tiles.set(random.nextInt(70), random.nextInt(50), Tile.values()[value % 3]);
                case 1 -> notes.add(random.nextInt(notes.size() + 1), new Note("n".repeat(value % 4), value));
                case 2 ->
                    notes.subList(notes.size() / 3, Math.min(notes.size(), notes.size() / 3 + value % 3))
                            .clear();
                case 3 -> names.put(value, "x" + random.nextInt(50));
                case 4 -> names.remove(value);
                case 5 -> bytes[random.nextInt(bytes.length)] = (byte) value;
                case 6 -> heights[random.nextInt(heights.length)] = value / 7f;
                case 7 -> rows[value % 20][random.nextInt(60)] = value;
                case 8 -> bags.add(new Bag(new int[] {value, 0}));
                case 9 -> bags.stream().skip(value).limit(1).forEach(bag -> bag.items()[1]++);
                case 10 -> {
                    timers = value == 0 ? null : timers == null ? new StateList<>() : timers;
                    if (timers != null) {
                        timers.add(world().timer(value));
                    }
                }
                default -> {
                    bytes = value < 20 ? Arrays.copyOf(bytes, 100 + random.nextInt(5000)) : bytes;
                    notes = value > 990 ? new StateList<>(notes) : notes;
                }
            }
        }
    }
}
