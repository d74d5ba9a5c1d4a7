package dev.madang.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.files.AtomicFile;
import dev.madang.internal.files.OwnerOnly;
import dev.madang.internal.storage.FileKind;
import dev.madang.internal.storage.Forgery;
import dev.madang.storage.Orchard;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
    private static final Path SAMPLES = Path.of("src/test/resources/samples");

    private final Simulation running = Orchard.withOneGardener(2);

    @TempDir
    Path folder;

    Path file;

    static final class OtherGame extends GameRules<Player> {}

    static final class Forgetful extends GameRules<Player> {
        String notice = "";

        @Override
        protected void onSaveFailed(String reason) {
            notice = reason;
        }
    }

    @BeforeEach
    void save() {
        file = folder.resolve("slot.save");
        Simulation saved = Orchard.withOneGardener(1);
        saved.step(40);
        SaveFile.save(saved, file);
        running.step(15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"orchard-v1.save", "orchard-v2.save"})
    void theSampleOfEachVersionLoadsAndItsSequencesGoOn(String sample) {
        Simulation simulation = Simulation.start(Orchard.class, 9);
        World world = simulation.world();

        SaveFile.load(simulation, SAMPLES.resolve(sample));

        assertThat(world.tick()).isEqualTo(40);
        assertThat(world.rules(Orchard.class).harvest).isEqualTo(21);
        assertThat(world.all(Orchard.Tree.class))
                .extracting(tree -> tree.variety)
                .containsExactly("사과 68", "사과 3", "사과 93");
        simulation.step(30);
        assertThat(world.all(Orchard.Tree.class)).isEmpty();
        assertThat(world.rules(Orchard.class).harvest).isEqualTo(38);
    }

    @Test
    void rulesSaveAndLoadBetweenStepsAndThePlayerKeepsItsSeat() {
        World world = running.world();
        world.betweenSteps(simulation -> SaveFile.save(simulation, file));
        running.step(20);

        world.betweenSteps(simulation -> SaveFile.load(simulation, file));
        running.step();

        assertThat(world.tick()).isEqualTo(16);
        assertThat(world.all(Player.class)).containsExactly(world.localPlayer());
    }

    @Test
    void onlyTheOwnerCanReadASaveWhateverWasThereBefore() throws IOException {
        assumeTrue(OwnerOnly.isPosix(folder));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-rw-"));

        SaveFile.save(running, file);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(folder.toFile().list()).containsExactly("slot.save");
    }

    @Test
    void aWriteThatFailsLeavesTheEarlierSaveAndNothingElse() throws IOException {
        byte[] earlier = Files.readAllBytes(file);

        // An interrupted thread's file channel fails at its first write.
        Thread.currentThread().interrupt();
        Throwable failure = catchThrowable(() -> SaveFile.save(running, file));
        Thread.interrupted();

        assertThat(failure).isInstanceOf(SaveError.class).hasMessageStartingWith("Cannot save " + file);
        assertThat(file).hasBinaryContent(earlier);
        assertThat(folder.toFile().list()).containsExactly("slot.save");
    }

    @Test
    void aSaveDeletesTheDraftOfAKilledOneAndSparesOneThatIsBeingWritten() throws IOException {
        Path abandoned = Files.writeString(folder.resolve(".madang123.draft"), "MADANGSV");
        try (AtomicFile living = new AtomicFile(folder.resolve("other.save"))) {
            Files.writeString(abandoned, "MADANGSV");

            SaveFile.save(running, file);

            living.publish();
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("slot.save", "other.save");
    }

    @Test
    void anAutosaveThatFailsLeavesTheMatchRunningAndTellsTheRules() {
        Simulation simulation = Simulation.start(Forgetful.class, 1);
        World world = simulation.world();
        world.betweenSteps(between -> SaveFile.save(between, folder.resolve("missing/slot.save")));
        world.betweenSteps(between -> SaveFile.save(between, file));

        simulation.step(3);

        assertThat(world.tick()).isEqualTo(3);
        assertThat(world.rules(Forgetful.class).notice).contains("slot.save", "no such file or folder");
        assertThat(Engine.of(simulation).steps().finish()).isInstanceOf(SaveError.class);
        SaveFile.load(simulation, file);
        assertThat(world.tick()).isZero();
    }

    @Test
    void aSaveErrorThatTheTaskCatchesIsTheGamesOwnAffairAndAFailedLoadStillThrows() {
        Simulation simulation = Simulation.start(Forgetful.class, 1);
        Path missing = folder.resolve("missing/slot.save");
        simulation
                .world()
                .betweenSteps(between -> assertThatThrownBy(() -> SaveFile.save(between, missing))
                        .isInstanceOf(SaveError.class));
        simulation.world().betweenSteps(between -> SaveFile.load(between, missing));

        assertThatThrownBy(simulation::step).hasMessageStartingWith("Cannot load");
        assertThat(simulation.world().rules(Forgetful.class).notice).isEmpty();
        assertThat(Engine.of(simulation).steps().finish()).isNull();
    }

    @Test
    void aSaveOfALevelLoadsInTheLobbyAndEndsItsEffects() {
        Simulation level = Simulation.start(Forgetful.class, 1, rules -> rules.notice = "deep down");
        SaveFile.save(level, file);
        Simulation lobby = Simulation.start(OtherGame.class, 2);
        lobby.world().spawn(Orchard.Leaves.class);

        SaveFile.load(lobby, file);

        assertThat(lobby.world().rules(Forgetful.class).notice).isEqualTo("deep down");
        assertThat(lobby.world().all(Actor.class)).hasSize(1);
    }

    @Test
    void aPlaceThatCannotHoldASaveIsNamed() {
        assertThatThrownBy(() -> SaveFile.save(running, folder.resolve("missing/slot.save")))
                .isInstanceOf(SaveError.class)
                .hasMessageEndingWith("there is no such file or folder");
        assertThatThrownBy(() -> SaveFile.save(running, folder)).hasMessageEndingWith("it is not an ordinary file");
    }

    @Test
    void whatIsNotThisGamesSaveIsRefused() throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[11] = 3;
        Files.write(file, bytes);
        assertRefused("a newer format, version 3");

        SaveFile.save(Simulation.start(OtherGame.class, 1), file);
        assertRefused("another game");

        Files.writeString(file, "high score: 12\n");
        assertRefused("not a Madang save");

        Files.delete(file);
        assertRefused("no such file");
    }

    @Test
    void everyTruncationAndEveryDamagedByteIsRefused() throws IOException {
        byte[] good = Files.readAllBytes(file);
        for (int at = 0; at < good.length; at++) {
            Files.write(file, Arrays.copyOf(good, at));
            assertRefused(at == 0 ? "empty" : "cut short");

            byte[] damaged = good.clone();
            damaged[at] ^= (byte) (1 << (at % 8));
            Files.write(file, damaged);
            assertRefused(at < 12 ? "it " : "damaged");
        }
    }

    @Test
    void aForgedSaveLoadsOrIsRefusedInOneLine() throws IOException {
        Path forged = folder.resolve("forged.save");
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 600; i++) {
            Forgery.rewrite(file, forged, FileKind.SAVE, random.nextInt(3), Forgery.changingAByte(random));
            long hash = running.stateHash();
            try {
                SaveFile.load(running, forged);
            } catch (SaveError e) {
                assertThat(e.getMessage()).hasLineCount(1);
                assertThat(running.stateHash()).isEqualTo(hash);
                refused++;
            }
        }
        assertThat(refused).isBetween(200, 599);
    }

    private void assertRefused(String cause) {
        long hash = running.stateHash();
        assertThatThrownBy(() -> SaveFile.load(running, file))
                .isInstanceOf(SaveError.class)
                .message()
                .hasLineCount(1)
                .contains(file.toString(), cause);
        assertThat(running.stateHash()).isEqualTo(hash);
    }
}
