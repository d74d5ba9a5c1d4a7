package dev.madang.testkit;

import static dev.madang.state.Route.COSMETIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.replay.InstantReplay;
import dev.madang.internal.replay.ReplayBuffer;
import dev.madang.internal.replay.ReplayVerifier;
import dev.madang.internal.replay.ReplayWriter;
import dev.madang.internal.rope.Hunk;
import dev.madang.internal.rope.Rope;
import dev.madang.internal.rope.RopeDiff;
import dev.madang.internal.rope.RopeStore;
import dev.madang.net.transport.Conditions;
import dev.madang.save.SaveFile;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.StateGrid;
import dev.madang.state.StateMap;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LargeStateTest {
    static final class Empty extends GameRules<Player> {}

    static final class Clock extends Actor {
        @Replicated
        long now;

        @Override
        protected void tick() {
            now = world().tick();
        }
    }

    /** Holds one kind of large value, and changes a cell of it on each tick. */
    static final class Terrain extends Actor {
        record Rumble() {}

        @Replicated
        int[] array = {};

        @Replicated
        final StateMap<Integer, Integer> map = new StateMap<>();

        @Replicated(onChange = "changed")
        StateGrid<Integer> grid = new StateGrid<>(1, 1, 0);

        @Replicated
        long now;

        boolean visible = true;
        transient int rumbles;
        transient int changes;

        void fill(String kind, int side) {
            switch (kind) {
                case "array" ->
                    array = IntStream.range(0, side * side)
                            .map(i -> random().nextInt(16))
                            .toArray();
                case "map" -> IntStream.range(0, side * side).forEach(i -> map.put(i, random().nextInt(16)));
                default -> grid = new StateGrid<>(side, side, 3);
            }
        }

        @Override
        protected void tick() {
            now = world().tick();
            if (array.length > 0) {
                array[random().nextInt(array.length)]++;
            } else if (!map.isEmpty()) {
                int key = random().nextInt(map.size());
                map.put(key, map.remove(key) + 1);
            } else {
                grid.set(random().nextInt(grid.width()), random().nextInt(grid.height()), (int) now);
            }
        }

        @Override
        protected boolean isVisibleTo(Player player) {
            return visible;
        }

        void changed(StateGrid<Integer> old) {
            changes++;
        }

        @Rpc(COSMETIC)
        void on(Rumble rumble) {
            rumbles++;
        }
    }

    record Dig(int cell) {}

    static final class Digger extends Pawn<Dig> {
        @Replicated
        final StateGrid<Integer> seen = new StateGrid<>(100, 100, 0);

        @Override
        protected void control(Dig input) {
            seen.set(input.cell() % 100, input.cell() / 100, seen.get(input.cell() % 100, input.cell() / 100) + 1);
        }
    }

    static final class Digging extends GameRules<Player> {
        @Override
        protected void onJoin(Player player) {
            player.possess(world().spawn(Digger.class));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void everyKindRewindsToWhatItWas(long seed) {
        Simulation simulation = Simulation.start(Empty.class, seed);
        World world = simulation.world();
        world.spawn(Hoard.class);
        Random random = new Random(seed);
        Map<Long, String> past = new HashMap<>();
        for (int step = 0; step < 900; step++) {
            if (step > 300 && random.nextInt(25) == 0) {
                world.rewind((1 + random.nextInt(40)) * world.deltaTime());
            }
            simulation.step();
            if (step % 7 == 0) {
                Engine.of(simulation)
                        .presenter()
                        .present(0.5f, () -> world.first(Hoard.class).tick());
            }
            String contents = world.first(Hoard.class).contents();
            assertThat(past.computeIfAbsent(world.tick(), tick -> contents).equals(contents))
                    .as("tick %d", world.tick())
                    .isTrue();
        }
    }

    @Test
    void aSaveAndAHashAreTheSameWhateverIsARope(@TempDir Path folder) {
        Simulation simulation = Simulation.start(Empty.class, 1);
        Hoard hoard = simulation.world().spawn(Hoard.class);
        simulation.step(400);
        SaveFile.save(simulation, folder.resolve("hoard.save"));
        Simulation loaded = Simulation.start(Empty.class, 2);
        SaveFile.load(loaded, folder.resolve("hoard.save"));
        simulation.step(50);
        loaded.step(50);

        assertThat(loaded.world().first(Hoard.class).contents()).isEqualTo(hoard.contents());
        assertThat(loaded.stateHash()).isEqualTo(simulation.stateHash());
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid", "array", "map"})
    void aRecordingVerifiesAndAFlashbackShowsThePast(String kind, @TempDir Path folder) {
        Simulation simulation = Simulation.start(Empty.class, 1);
        Terrain terrain = simulation.world().spawn(Terrain.class, fresh -> fresh.fill(kind, 40));
        simulation.world().spawn(Hoard.class);
        ReplayWriter recording = ReplayWriter.start(simulation, Empty.class, folder.resolve("large.replay"), true);
        ReplayBuffer buffer = new ReplayBuffer(simulation, 1);
        simulation.step(100);
        List<Object> then = List.of(terrain.grid.hashCode(), Arrays.hashCode(terrain.array), terrain.map.toString());
        simulation.step(20);
        recording.close();

        InstantReplay flashback = buffer.rerun(0.5f);
        flashback.advance(9.5 / 60);
        flashback.present(world -> {
            Terrain shown = world.first(Terrain.class);
            assertThat(shown.now).isEqualTo(100);
            assertThat(List.of(shown.grid.hashCode(), Arrays.hashCode(shown.array), shown.map.toString()))
                    .isEqualTo(then);
        });
        try (ReplayVerifier verifier = ReplayVerifier.open(folder.resolve("large.replay"), Empty.class, note -> {})) {
            for (int step = 0; step < 120; step++) {
                assertThat(verifier.isAtEnd()).isFalse();
                verifier.advance();
            }
        }
    }

    @Test
    void oneListInTwoFieldsIsPartedByARewind() {
        Simulation simulation = Simulation.start(Empty.class, 1);
        World world = simulation.world();
        List<Hoard> hoards = List.of(world.spawn(Hoard.class), world.spawn(Hoard.class));
        for (Hoard hoard : hoards) {
            hoard.busy = false;
            IntStream.range(0, 1000).forEach(i -> hoard.notes.add(new Hoard.Note("", (int) hoard.id())));
        }
        simulation.step(5);
        hoards.get(1).notes = hoards.get(0).notes;
        hoards.get(0).notes.remove(0);
        simulation.step(5);
        world.rewind(8 * world.deltaTime());
        simulation.step();

        assertThat(hoards)
                .allSatisfy(hoard ->
                        assertThat(hoard.notes).hasSize(1000).containsOnly(new Hoard.Note("", (int) hoard.id())));
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 0.2", "3, 0.4"})
    void everyKindReachesClientsThatJoinAtAnyTime(long seed, double loss) {
        TestMatch match =
                new TestMatch(Empty.class, Conditions.lag(120).jitter(40).loss(loss * 100), seed);
        match.server().spawn(Hoard.class);
        List<TestClient> clients = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            clients.add(match.join(Controller.IDLE));
            match.step(400);
        }
        Hoard hoard = match.server().first(Hoard.class);
        hoard.busy = false;
        match.step(400);

        match.assertClientsAgree();
        assertThat(clients)
                .allSatisfy(client ->
                        assertThat(client.world().first(Hoard.class).contents()).isEqualTo(hoard.contents()));
    }

    @ParameterizedTest
    @CsvSource({"array, 512", "map, 317", "grid, 1024"})
    void aLargeActorStreamsOnceBesideTheRestAndThenOnlyItsEditsTravel(String kind, int side) {
        TestMatch match = new TestMatch(Empty.class, Conditions.lag(50));
        match.server().spawn(Clock.class);
        TestClient client = match.join(Controller.IDLE);
        match.step(60);
        match.server().spawn(Terrain.class, terrain -> terrain.fill(kind, side));
        for (int i = 0; i < 600; i++) {
            match.step();
            assertThat(match.server().tick() - client.world().first(Clock.class).now)
                    .isLessThan(15);
        }
        long before = client.bytesReceived();
        match.step(300);

        assertThat((client.bytesReceived() - before) / 5).as("bytes a second").isLessThan(4000);
        assertThat(match.server().tick() - client.world().first(Terrain.class).now)
                .isLessThan(15);
        match.server().setPaused(true);
        match.step(60);
        match.assertClientsAgree();
    }

    @Test
    void afterAnOutageItCatchesUpFromTheLastTransfer() {
        TestMatch match = new TestMatch(Empty.class, Conditions.lag(50));
        match.server().spawn(Terrain.class, terrain -> terrain.fill("array", 512));
        TestClient client = match.join(Controller.IDLE);
        match.step(300);
        long before = client.bytesReceived();
        client.stall(3);
        match.step(400);

        assertThat(client.bytesReceived() - before).isLessThan(60_000);
        assertThat(match.server().tick() - client.world().first(Terrain.class).now)
                .isLessThan(15);
    }

    @Test
    void aTransferGivesWayToHidingAndIsHurriedByAMessage() {
        TestMatch match = new TestMatch(Empty.class, Conditions.lag(50));
        TestClient client = match.join(Controller.IDLE);
        match.step(60);
        Terrain terrain = match.server().spawn(Terrain.class, fresh -> fresh.fill("array", 700));
        match.step(20);
        terrain.visible = false;
        match.step(200);
        assertThat(client.world().all(Terrain.class)).isEmpty();

        terrain.visible = true;
        match.step(20);
        terrain.send(new Terrain.Rumble());
        match.step(30);
        assertThat(client.world().first(Terrain.class).rumbles).isEqualTo(1);
    }

    @Test
    void aPredictedGridIsNotCorrectedUntilTheServerDisagrees() {
        TestMatch match = new TestMatch(Digging.class, Conditions.lag(100));
        Random random = new Random(1);
        TestClient client = match.join(Controller.of(Digger.class, digger -> new Dig(random.nextInt(9000))));
        match.step(300);
        long corrections = client.corrections();
        match.step(900);
        assertThat(client.corrections()).isEqualTo(corrections);

        match.server().first(Digger.class).seen.set(99, 99, 42);
        match.step(30);
        assertThat(client.corrections()).isEqualTo(corrections + 1);
        assertThat(client.world().first(Digger.class).seen.get(99, 99)).isEqualTo(42);
    }

    @Test
    void aClientsVersionsOfALargeValueKeepSharingTheirLeaves() {
        TestMatch match = new TestMatch(Digging.class, Conditions.lag(100));
        match.server().spawn(Terrain.class, terrain -> terrain.fill("grid", 512));
        Random random = new Random(1);
        TestClient client = match.join(Controller.of(Digger.class, digger -> new Dig(random.nextInt(9000))));
        match.step(1500);
        Rope before = ropeOf(client, Terrain.class);
        match.step(4);

        assertThat(RopeDiff.between(before, ropeOf(client, Terrain.class))).hasSizeBetween(1, 8);

        Rope predicted = ropeOf(client, Digger.class);
        match.server().first(Digger.class).seen.set(99, 99, 42);
        match.step(20);

        assertThat(RopeDiff.between(predicted, ropeOf(client, Digger.class)).stream()
                        .mapToInt(Hunk::newCount)
                        .sum())
                .as("cells in leaves that the corrected grid does not share with the predicted one")
                .isBetween(1, 2000);
    }

    private static Rope ropeOf(TestClient client, Class<? extends Actor> type) {
        Engine engine = Engine.of(client.simulation());
        int[] record = engine.state().lastRecord(client.world().first(type).id());
        return engine.catalog()
                .ropes()
                .get(Arrays.stream(record)
                        .filter(RopeStore::mayBeHandle)
                        .findFirst()
                        .orElseThrow());
    }

    @Test
    void aGridsHistoryFollowsItsEditsAndOldVersionsAreLetGo() {
        TestMatch match = new TestMatch(Empty.class, Conditions.lag(50));
        match.server().spawn(Terrain.class, terrain -> terrain.fill("grid", 1024));
        TestClient client = match.join(Controller.IDLE);
        match.step(6000);

        assertThat(match.server().rewindableSeconds()).isCloseTo(5, within(0.02f));
        assertThat(client.world().first(Terrain.class).changes).isGreaterThan(2000);
        for (World world : List.of(match.server(), client.world())) {
            assertThat(Kernel.of(world).catalog.ropes().size()).isLessThan(1500);
        }
    }
}
