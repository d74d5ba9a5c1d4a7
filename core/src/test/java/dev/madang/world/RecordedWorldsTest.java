package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.replay.ReplayRunner;
import dev.madang.internal.replay.ReplayVerifier;
import dev.madang.internal.replay.ReplayWriter;
import dev.madang.storage.Orchard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RecordedWorldsTest {
    private static final int STEPS = 70;

    @Property(seed = "1", tries = 25)
    void playingSeekingAndVerifyingAllAgreeWithWhatHappened(@ForAll long seed) throws IOException {
        Path file = Files.createTempFile("madang", ".replay");
        try {
            List<Long> hashes = record(seed, file);
            checkPlayback(seed, file, hashes);
            checkVerifier(file, hashes);
        } finally {
            Files.delete(file);
        }
    }

    private static List<Long> record(long seed, Path file) {
        RandomStream random = new RandomStream(seed);
        Simulation simulation = Orchard.withOneGardener(seed);
        Snapshot start = simulation.capture();
        // An earlier observer has heard of a join that the recording must not repeat.
        Engine.of(simulation).steps().observe(step -> {});
        simulation.joinBot(Orchard.gardener(seed + 1));
        List<Long> hashes = new ArrayList<>(List.of(simulation.stateHash()));
        ReplayWriter recorder = ReplayWriter.start(simulation, Orchard.class, file, true);
        for (int step = 0; step < STEPS; step++) {
            meddle(simulation, random, start);
            simulation.step();
            hashes.add(simulation.stateHash());
        }
        recorder.close();
        return hashes;
    }

    private static void meddle(Simulation simulation, RandomStream random, Snapshot start) {
        World world = simulation.world();
        List<Player> players = world.all(Player.class);
        switch (random.nextInt(24)) {
            case 0 -> simulation.join(Orchard.gardener(random.nextLong()));
            case 1 ->
                Engine.of(simulation)
                        .server()
                        .join(
                                PlayerKind.REMOTE,
                                new Person(() -> "key", "Hana", ""),
                                Controller.of(Orchard.Gardener.class, pawn -> new Orchard.Walk(1)));
            case 2 -> players.stream().skip(1).findFirst().ifPresent(simulation::leave);
            case 3, 4 -> world.spawn(StateTest.Everything.class);
            case 5 -> world.rules(Orchard.class).harvest -= 3;
            case 6 -> world.setPaused(true);
            case 7, 8, 9 -> world.setPaused(false);
            case 10 -> world.rewind(random.between(0, 1));
            case 11 -> world.all(Orchard.Tree.class).forEach(tree -> tree.rewind(0.5f));
            case 12 -> world.setTimeScale(random.between(0.2f, 2));
            case 13 -> world.service(Commands.class).execute("plant", () -> world.spawn(Orchard.Tree.class));
            case 14 -> world.service(Commands.class).undo();
            case 15 -> {
                if (random.chance(0.3f)) {
                    simulation.restore(start);
                }
            }
            default -> {}
        }
    }

    private static void checkPlayback(long seed, Path file, List<Long> hashes) {
        List<String> notes = new ArrayList<>();
        try (ReplayRunner playback = ReplayRunner.open(file, Orchard.class, notes::add)) {
            assertThat(playback.length()).isEqualTo(STEPS);
            for (long hash : hashes) {
                assertThat(playback.simulation().stateHash()).isEqualTo(hash);
                playback.advance();
            }
            RandomStream random = new RandomStream(seed);
            for (int i = 0; i < 20; i++) {
                playback.seek(random.nextInt(STEPS + 1));
                if (random.chance(0.5f)) {
                    playback.advance();
                }
                assertThat(playback.simulation().stateHash()).isEqualTo(hashes.get((int) playback.position()));
            }
        }
        assertThat(notes).isEmpty();
    }

    private static void checkVerifier(Path file, List<Long> hashes) {
        try (ReplayVerifier verifier = ReplayVerifier.open(file, Orchard.class, note -> {})) {
            while (!verifier.isAtEnd()) {
                verifier.advance();
            }
            assertThat(verifier.simulation().stateHash()).isEqualTo(hashes.get(STEPS));
        }
    }
}
