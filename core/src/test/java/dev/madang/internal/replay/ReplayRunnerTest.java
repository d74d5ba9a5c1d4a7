package dev.madang.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.madang.UserError;
import dev.madang.internal.storage.Block;
import dev.madang.internal.storage.BlockFile;
import dev.madang.internal.storage.Build;
import dev.madang.internal.storage.FileKind;
import dev.madang.internal.storage.Forgery;
import dev.madang.storage.Orchard;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayRunnerTest {
    private static final Path SAMPLE = Path.of("src/test/resources/samples/orchard-v1.replay");

    private final List<String> notes = new ArrayList<>();

    @TempDir
    Path folder;

    /** Notes where each read begins. */
    private record Watched(SeekableByteChannel file, List<Long> reads) implements SeekableByteChannel {
        @Override
        public int read(ByteBuffer into) throws IOException {
            reads.add(file.position());
            return file.read(into);
        }

        @Override
        public int write(ByteBuffer from) throws IOException {
            return file.write(from);
        }

        @Override
        public long position() throws IOException {
            return file.position();
        }

        @Override
        public SeekableByteChannel position(long position) throws IOException {
            file.position(position);
            return this;
        }

        @Override
        public long size() throws IOException {
            return file.size();
        }

        @Override
        public SeekableByteChannel truncate(long size) throws IOException {
            return file.truncate(size);
        }

        @Override
        public boolean isOpen() {
            return file.isOpen();
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }

    @Test
    void theSampleOfVersionOnePlaysWithItsCallbacksAndMessages() {
        try (ReplayRunner playback = ReplayRunner.open(SAMPLE, Orchard.class, notes::add)) {
            World world = playToEnd(playback);

            assertThat(world.tick()).isEqualTo(40);
            assertThat(world.localPlayer().name()).isEqualTo("Player 1");
            assertThat(world.rules(Orchard.class).harvest).isEqualTo(21);
            assertThat(world.all(Orchard.Tree.class))
                    .extracting(tree -> tree.variety)
                    .containsExactly("사과 68", "사과 3", "사과 93");
            assertThat(world.first(Orchard.Tree.class).ripenings).isPositive();
            assertThat(world.all(Orchard.Leaves.class).stream()
                            .mapToInt(leaves -> leaves.apples)
                            .sum())
                    .isEqualTo(21);
        }
        assertThat(notes).isEmpty();
    }

    @Test
    void aSeekEndsEffectsAndBeginsNone() {
        try (ReplayRunner playback = ReplayRunner.open(SAMPLE, Orchard.class, notes::add)) {
            playToEnd(playback);

            playback.seek(39);

            World world = playback.simulation().world();
            assertThat(world.all(Orchard.Leaves.class)).isEmpty();
            assertThat(world.all(Orchard.Tree.class))
                    .anyMatch(tree -> tree.apples > 0)
                    .allMatch(tree -> tree.ripenings == 0);
        }
    }

    @Test
    void aSeekReadsTheNearestKeyframeAndTheStepsAfterItAndNothingElse() throws IOException {
        Path file = record(Orchard.withOneGardener(1), 2000);
        List<Long> reads = new ArrayList<>();
        BlockFile blocks = BlockFile.open(new Watched(Files.newByteChannel(file), reads), FileKind.REPLAY);
        try (ReplayRunner playback = new ReplayRunner(file, blocks, Orchard.class, notes::add)) {
            for (long target : new long[] {1555, 707, 1999, 123}) {
                List<Long> needed = new ArrayList<>();
                long step = 0;
                for (Block block : blocks.blocks()) {
                    if (block.kind() == Block.Kind.KEYFRAME && step <= target) {
                        needed = new ArrayList<>(List.of(block.offset()));
                    } else if (block.kind() == Block.Kind.STEPS && step < target) {
                        needed.add(block.offset());
                    }
                    step += block.steps();
                }
                reads.clear();

                playback.seek(target);

                assertThat(playback.simulation().world().tick()).isEqualTo(target);
                assertThat(reads).isEqualTo(needed).hasSizeLessThan(10);
            }
        }
    }

    @Test
    void aFileCutAnywherePlaysToItsLastWholeSecond() throws IOException {
        byte[] whole = Files.readAllBytes(SAMPLE);
        Path cut = folder.resolve("cut.replay");
        List<Block> blocks;
        try (BlockFile file = BlockFile.open(SAMPLE, FileKind.REPLAY)) {
            blocks = file.blocks();
        }
        for (int size = 0; size < whole.length; size += 5) {
            Files.write(cut, Arrays.copyOf(whole, size));
            int left = size;
            List<Block> kept = blocks.stream()
                    .filter(block -> block.offset() + block.storedBytes() <= left)
                    .toList();
            if (kept.stream().noneMatch(block -> block.kind() == Block.Kind.KEYFRAME)) {
                assertThatThrownBy(() -> ReplayRunner.open(cut, Orchard.class, notes::add))
                        .hasMessageMatching("Cannot play .*cut.replay: it is (empty|cut short.*)");
                continue;
            }
            notes.clear();
            try (ReplayRunner playback = ReplayRunner.open(cut, Orchard.class, notes::add)) {
                long seconds = kept.stream()
                        .filter(block -> block.kind() == Block.Kind.STEPS)
                        .count();
                assertThat(playToEnd(playback).tick()).isEqualTo(10 * seconds);
                assertThat(notes).singleElement().asString().contains("cut short");
            }
        }
    }

    @Test
    void aFileThatIsDamagedAnywhereOrEndsInZerosPlaysAndVerifiesUpToThereAndSaysSo() throws IOException {
        Path recorded = record(Orchard.withOneGardener(1), 90);
        byte[] good = Files.readAllBytes(recorded);
        List<Block> blocks;
        try (BlockFile file = BlockFile.open(recorded, FileKind.REPLAY)) {
            blocks = file.blocks();
        }
        for (int at = 12; at < good.length; at += 11) {
            byte[] flipped = good.clone();
            flipped[at] ^= (byte) (1 << (at % 8));
            assertEndsAt(at, flipped, blocks);
            byte[] zeroed = Arrays.copyOf(Arrays.copyOf(good, at), good.length + 4096);
            assertEndsAt(Arrays.mismatch(good, zeroed), zeroed, blocks);
        }
        assertEndsAt(good.length, Arrays.copyOf(good, good.length + 4096), blocks);
    }

    @Test
    void aSeekPastDamageStopsThere() throws IOException {
        Path file = record(Orchard.withOneGardener(1), 500);
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, bytes.length - 300, bytes.length - 60, (byte) 7);
        Files.write(file, bytes);

        try (ReplayRunner playback = ReplayRunner.open(file, Orchard.class, notes::add)) {
            playback.seek(Long.MAX_VALUE);

            assertThat(playback.simulation().world().tick())
                    .isEqualTo(playback.length())
                    .isBetween(450L, 490L);
        }
        assertThat(notes).singleElement().asString().contains("is damaged at byte");
    }

    private void assertEndsAt(int damage, byte[] bytes, List<Block> blocks) throws IOException {
        Path file = Files.write(folder.resolve("damaged.replay"), bytes);
        List<Block> sound = blocks.stream()
                .filter(block -> block.offset() + block.storedBytes() <= damage)
                .toList();
        if (sound.stream().noneMatch(block -> block.kind() == Block.Kind.KEYFRAME)) {
            assertThatThrownBy(() -> verify(file, Orchard.class))
                    .isInstanceOf(UserError.class)
                    .hasMessageMatching("Cannot verify .*damaged.replay: it is damaged.*");
            return;
        }
        long steps = sound.stream().mapToLong(Block::steps).sum();
        notes.clear();
        try (ReplayVerifier verifier = ReplayVerifier.open(file, Orchard.class, notes::add)) {
            while (!verifier.isAtEnd()) {
                verifier.advance();
            }
            assertThat(verifier.position()).isEqualTo(steps);
        }
        assertThat(notes).last().asString().contains("is damaged at byte", "after " + steps + " ticks");
        try (ReplayRunner playback = ReplayRunner.open(file, Orchard.class, note -> {})) {
            // Playing needs no keyframe but the first, and so may get past a damaged one.
            assertThat(playToEnd(playback).tick()).isGreaterThanOrEqualTo(steps);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"orchard-v1.replay", "orchard-v2.replay"})
    void theSampleOfEachVersionVerifies(String sample) {
        try (ReplayVerifier verifier = ReplayVerifier.open(SAMPLE.resolveSibling(sample), Orchard.class, notes::add)) {
            while (!verifier.isAtEnd()) {
                verifier.advance();
            }
            assertThat(verifier.position()).isEqualTo(40);
        }
    }

    @Test
    void aForgedReplayPlaysOrIsRefusedInOneLine() throws IOException {
        Path good = record(Orchard.withOneGardener(1), 40);
        Path forged = folder.resolve("forged.replay");
        Random random = new Random(1);
        List<Throwable> refusals = new ArrayList<>();
        for (int i = 0; i < 150; i++) {
            Forgery.rewrite(good, forged, FileKind.REPLAY, random.nextInt(9), Forgery.changingAByte(random));
            refusals.add(catchThrowable(() -> verify(forged, Orchard.class)));
            refusals.add(catchThrowable(() -> {
                try (ReplayRunner playback = ReplayRunner.open(forged, Orchard.class, note -> {})) {
                    playToEnd(playback);
                    playback.seek(25);
                }
            }));
        }
        assertThat(refusals)
                .filteredOn(Objects::nonNull)
                .hasSizeGreaterThan(100)
                .allSatisfy(refusal -> assertThat(refusal)
                        .isInstanceOf(UserError.class)
                        .message()
                        .hasLineCount(1));
    }

    @Test
    void aLaterBuildPlaysWhatStillFitsAndSaysOnceWhatDoesNot() {
        Path file = record(new Build(folder, """
                enum Sky { CLEAR, STORM }
                record Thunder() {}
                static class Cloud extends Actor { int size; protected void tick() { size++; } }
                int count; int wind; Sky sky = Sky.STORM;
                protected void beginPlay() { world().spawn(Cloud.class); }
                protected void tick() { count++; wind++; send(new Thunder()); }
                @Rpc(Route.COSMETIC) void on(Thunder thunder) {}
                """).start(), 30);
        Build later = new Build(folder, """
                enum Sky { CLEAR }
                String wind = "none"; Sky sky = Sky.CLEAR; @Renamed("count") int total;
                protected void tick() { total += 1000; }
                public String toString() { return total + wind + sky + world().all(Actor.class).size(); }
                """);

        try (ReplayRunner playback = ReplayRunner.open(file, later.rules(), notes::add)) {
            playToEnd(playback);
            assertThat(Build.describe(playback.simulation())).isEqualTo("30noneCLEAR1");
        }

        assertThat(notes).hasSize(4);
        assertThat(String.join("\n", notes))
                .contains(
                        "Rules.wind has changed type",
                        "no Sky.STORM",
                        "no class game.Rules$Cloud",
                        "no message Thunder");
    }

    @Test
    void verifyingNamesTheFirstTickActorAndFieldThatChangedRulesGetOtherwise() {
        Path file = record(new Build(folder, "int count; protected void tick() { count++; }").start(), 30);
        Build later = new Build(folder, "int count; protected void tick() { count += count < 16 ? 1 : 2; }");

        assertThatThrownBy(() -> verify(file, later.rules()))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("when tick 17 runs again, Rules#1.count is 18, not 17");
    }

    private Path record(Simulation simulation, int steps) {
        Path file = folder.resolve("match.replay");
        ReplayWriter recorder = ReplayWriter.start(
                simulation, simulation.world().rules(GameRules.class).getClass(), file, true);
        simulation.step(steps);
        recorder.close();
        return file;
    }

    private static World playToEnd(ReplayRunner playback) {
        while (playback.position() < playback.length()) {
            playback.advance();
        }
        return playback.simulation().world();
    }

    private static void verify(Path file, Class<? extends GameRules<?>> rules) {
        try (ReplayVerifier verifier = ReplayVerifier.open(file, rules, note -> {})) {
            while (!verifier.isAtEnd()) {
                verifier.advance();
            }
        }
    }
}
