package dev.madang.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.replay.ReplayVerifier;
import dev.madang.internal.replay.ReplayWriter;
import dev.madang.save.SaveFile;
import dev.madang.world.Commands;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.Snapshot;
import dev.madang.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateGridTest {
    enum Tile {
        ROCK,
        AIR
    }

    static final class Cave extends GameRules<Player> {
        @Replicated
        final StateGrid<Tile> tiles = new StateGrid<>(512, 512, Tile.ROCK);

        void dig(int x, int y) {
            if (tiles.contains(x, y) && tiles.get(x, y) == Tile.ROCK) {
                tiles.set(x, y, Tile.AIR);
            }
        }
    }

    @Test
    void cellsAreByColumnAndRow() {
        StateGrid<Integer> grid = new StateGrid<>(3, 2, 0);

        assertThat(grid.set(2, 1, 7)).isZero();
        assertThat(List.of(grid.width(), grid.height(), grid.get(2, 1), grid.get(1, 1)))
                .containsExactly(3, 2, 7, 0);
        assertThat(grid).isNotEqualTo(new StateGrid<>(3, 2, 0));
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "-1, 1", "0, 2", "0, -1", "0, 2147483647"})
    void aPlaceOutsideNeverWrapsToAnotherCell(int x, int y) {
        StateGrid<Integer> grid = new StateGrid<>(3, 2, 0);

        assertThat(grid.contains(x, y)).isFalse();
        assertThatThrownBy(() -> grid.get(x, y)).hasMessage("(" + x + ", " + y + ") is outside a StateGrid of 3 by 2");
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, -1", "65536, 65536"})
    void aBadSizeIsRefused(int width, int height) {
        assertThatThrownBy(() -> new StateGrid<>(width, height, 0)).hasMessageContaining(width + " by " + height);
    }

    static final class Boards extends GameRules<Player> {
        final StateGrid<Integer> small = new StateGrid<>(4, 4, 0);
        final StateGrid<Integer> large = new StateGrid<>(200, 100, 0);
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void aCopyThatFollowsTheChangesStaysRightThroughRestores(boolean large) {
        Simulation simulation = Simulation.start(Boards.class, 1);
        Supplier<StateGrid<Integer>> board = () -> large
                ? simulation.world().rules(Boards.class).large
                : simulation.world().rules(Boards.class).small;
        StateGrid<Integer> grid = board.get();
        StateGrid<Integer> copy = new StateGrid<>(grid.width(), grid.height(), 0);
        SplittableRandom random = new SplittableRandom(1);
        Snapshot earlier = simulation.capture();
        for (int tick = 0; tick < 200; tick++) {
            long revision = grid.revision();
            board.get().set(random.nextInt(grid.width()), random.nextInt(grid.height()), tick);
            simulation.step();
            if (tick % 7 == 0) {
                simulation.restore(earlier);
            } else if (tick % 5 == 0) {
                earlier = simulation.capture();
            }

            assertThat(board.get()).isSameAs(grid);
            if (!grid.forEachChangeSince(revision, (x, y) -> copy.set(x, y, grid.get(x, y)))) {
                assertThat(tick % 7).as("only a restore may lose track").isZero();
                IntStream.range(0, grid.width() * grid.height())
                        .forEach(i -> copy.set(
                                i % grid.width(), i / grid.width(), grid.get(i % grid.width(), i / grid.width())));
            }
            assertThat(copy).isEqualTo(grid);
        }
    }

    @Test
    void anUndoTakesBackItsOwnCellsAlone() {
        Simulation simulation = Simulation.start(Cave.class, 1);
        World world = simulation.world();
        world.service(Commands.class)
                .execute("dig", () -> world.rules(Cave.class).dig(1, 1));
        simulation.step();
        world.rules(Cave.class).dig(400, 400);
        simulation.step();
        world.service(Commands.class).undo();

        StateGrid<Tile> tiles = world.rules(Cave.class).tiles;
        assertThat(List.of(tiles.get(1, 1), tiles.get(400, 400))).containsExactly(Tile.ROCK, Tile.AIR);
    }

    static final class Journal extends GameRules<Player> {
        final StateList<String> before = new StateList<>();
        final StateGrid<Integer> cells = new StateGrid<>(100, 100, 0);
        final StateList<Integer> after = new StateList<>();

        @Override
        protected void beginPlay() {
            IntStream.range(0, 10_000).forEach(i -> cells.set(i % 100, i / 100, random().nextInt(100)));
        }

        @Override
        protected void tick() {
            before.add("tick " + world().tick());
            after.add(random().nextInt(100));
            if (world().tick() % 3 == 0) {
                after.remove(0);
            }
        }
    }

    @Test
    void aListThatGrowsBesideItDoesNotHaveItRecordedAgain(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("journal.replay");
        Simulation simulation = Simulation.start(Journal.class, 1);
        ReplayWriter recording = ReplayWriter.start(simulation, Journal.class, file, true);
        simulation.step(300);
        recording.close();

        assertThat(Files.size(file)).isLessThan(30_000);
        try (ReplayVerifier verifier = ReplayVerifier.open(file, Journal.class, note -> {})) {
            for (int step = 0; step < 300; step++) {
                assertThat(verifier.isAtEnd()).isFalse();
                verifier.advance();
            }
        }
    }

    @Test
    void itIsSavedAndLoaded(@TempDir Path folder) {
        Simulation first = Simulation.start(Cave.class, 1);
        first.step();
        first.world().rules(Cave.class).dig(500, 3);
        SaveFile.save(first, folder.resolve("cave.save"));
        Simulation second = Simulation.start(Cave.class, 1);
        SaveFile.load(second, folder.resolve("cave.save"));

        assertThat(second.world().rules(Cave.class).tiles.get(500, 3)).isEqualTo(Tile.AIR);
        assertThat(second.world().rules(Cave.class).tiles)
                .isEqualTo(first.world().rules(Cave.class).tiles);
    }
}
