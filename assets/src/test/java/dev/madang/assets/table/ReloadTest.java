package dev.madang.assets.table;

import static dev.madang.assets.table.Bestiary.LOOT_ROWS;
import static dev.madang.assets.table.Bestiary.Later.LOOT;
import static dev.madang.assets.table.Bestiary.Later.LOOT_FILE;
import static dev.madang.assets.table.Bestiary.MONSTERS;
import static dev.madang.assets.table.Bestiary.MONSTER_FILE;
import static dev.madang.assets.table.Bestiary.MONSTER_ROWS;
import static dev.madang.assets.table.Bestiary.RAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.fail;

import dev.madang.assets.table.Bestiary.Beast;
import dev.madang.internal.engine.SyncTest;
import dev.madang.internal.replay.ReplayRunner;
import dev.madang.internal.replay.ReplayVerifier;
import dev.madang.internal.replay.ReplayWriter;
import dev.madang.net.transport.Conditions;
import dev.madang.save.SaveFile;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.Simulation;
import dev.madang.world.Snapshot;
import dev.madang.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadTest {
    private static final String FAST_RATS = MONSTER_ROWS.replace("rat,1", "rat,10");

    private final Simulation simulation = Simulation.start(Bestiary.class, 1);

    @AfterEach
    void putTheFilesBack() {
        LOOT_FILE.save(LOOT_ROWS);
        MONSTER_FILE.save(MONSTER_ROWS);
    }

    @Test
    void aRowStaysItselfAndGivesNewValuesAndARewindDoesNotTakeThemBack() {
        simulation.step(3);
        Snapshot before = simulation.capture();
        long hash = simulation.stateHash();

        assertThat(MONSTER_FILE.save(FAST_RATS)).singleElement().asString().contains("monsters.csv", "the same edit");
        assertThat(MONSTERS.row("rat")).isSameAs(RAT);
        assertThat(simulation.stateHash()).isEqualTo(hash);
        simulation.step(2);
        assertThat(beast(simulation.world()).walked).isEqualTo(23);

        simulation.restore(before);
        simulation.step(1);
        assertThat(beast(simulation.world()).walked).isEqualTo(13);
    }

    @Test
    void anEditOfFormattingAloneChangesNothing() {
        int fingerprint = MONSTERS.fingerprint();

        assertThat(MONSTER_FILE.save(MONSTER_ROWS.replace(",", " ; "))).isEmpty();
        assertThat(MONSTERS.fingerprint()).isEqualTo(fingerprint);
    }

    @Test
    void aBrokenFileKeepsTheWholeOldTableUntilItIsMended() {
        for (String broken : List.of("", FAST_RATS + "bat,quick,beast,,", FAST_RATS.replace("wolf,2", "cub,2"))) {
            assertThat(MONSTER_FILE.save(broken)).singleElement().asString().startsWith("monsters.csv: ");
            assertThat(RAT.get().speed()).isOne();
            assertThat(MONSTERS.rows()).map(Row::key).containsExactly("rat", "wolf");
        }

        MONSTER_FILE.save(FAST_RATS);
        assertThat(RAT.get().speed()).isEqualTo(10);
    }

    @Test
    void aNewRowReplicatesAndIsSavedAndStaysUsableOnceRemoved(@TempDir Path folder) {
        TestMatch match = new TestMatch(Bestiary.class, Conditions.lag(50));
        TestClient client = match.join(Controller.IDLE);

        MONSTER_FILE.save(MONSTER_ROWS + "bat,7,beast,,\n");
        Row<Bestiary.Monster> bat = MONSTERS.row("bat");
        assertThat(MONSTERS.rows()).endsWith(bat);
        beast(match.server()).kind = bat;
        match.step(30);
        assertThat(beast(client.world()).kind).isSameAs(bat);

        assertThat(MONSTER_FILE.save(MONSTER_ROWS)).last().asString().startsWith("monsters.csv: \"bat\"; ");
        assertThat(MONSTERS.find("bat")).isNull();
        assertThat(MONSTERS.row("bat")).isSameAs(bat);
        SaveFile.save(match.simulation(), folder.resolve("save"));
        SaveFile.load(simulation, folder.resolve("save"));
        assertThat(beast(simulation.world()).kind).isSameAs(bat);
        assertThat(bat.get().speed()).isEqualTo(7);
    }

    @Test
    void newRowsOfTwoFilesMayNameEachOther() {
        assertThat(MONSTER_FILE.save(MONSTER_ROWS + "hen,1,beast,feather,\n"))
                .singleElement()
                .asString()
                .contains("no row of Loot named \"feather\"");

        LOOT_FILE.save(LOOT_ROWS + "[feather]\nsummons = 'hen'\n");

        assertThat(MONSTERS.row("hen").get().drops()).containsExactly(LOOT.row("feather"));
        assertThat(LOOT.row("feather").get().summons()).isSameAs(MONSTERS.find("hen"));
    }

    @Test
    void theNextLevelRefusesAClientWhoseValuesDifferAndNamesTheTable() {
        TestMatch match = new TestMatch(Bestiary.class, Conditions.lag(400));
        TestClient client = match.join(Controller.IDLE);
        MONSTER_FILE.save(FAST_RATS);
        match.server().changeLevel(Bestiary.class, rules -> {});
        match.step(120);
        assertThat(client.isPlaying()).isTrue();

        // Both share one table here, so it changes while the server's word is on its way.
        match.server().changeLevel(Bestiary.class, rules -> {});
        match.step(4);
        MONSTER_FILE.save(MONSTER_ROWS);
        match.step(120);

        assertThat(client.closedBecause()).contains("define \"monsters\" differently");
    }

    @Test
    void theSyncTestGoesOnThroughAReload() {
        SyncTest.watch(simulation);
        simulation.step(20);

        MONSTER_FILE.save(FAST_RATS);
        simulation.step(20);

        assertThat(beast(simulation.world()).walked).isEqualTo(220);
    }

    @Test
    void aRecordingThatSpansAReloadPlaysAndSaysWhyItDoesNotVerify(@TempDir Path folder) {
        Path file = folder.resolve("match.replay");
        ReplayWriter recorder = ReplayWriter.start(simulation, Bestiary.class, file, true);
        simulation.step(70);
        MONSTER_FILE.save(FAST_RATS + "owl,100,beast,,\n");
        beast(simulation.world()).kind = MONSTERS.row("owl");
        simulation.step(70);
        recorder.close();

        try (ReplayRunner playback = ReplayRunner.open(file, Bestiary.class, note -> fail(note))) {
            playback.seek(playback.length());
            assertThat(beast(playback.simulation().world()).walked).isEqualTo(7070);
            assertThat(beast(playback.simulation().world()).kind).isSameAs(MONSTERS.row("owl"));
        }
        try (ReplayVerifier verifier = ReplayVerifier.open(file, Bestiary.class, note -> fail(note))) {
            assertThatThrownBy(verifier::advance).hasMessageContaining("or a table's values have changed");
        }
    }

    @Test
    void aTableIsStillWatchedAfterItsAssetsAreReleased() {
        MONSTER_FILE.assets.releaseAll();
        assertThat(RAT.get().speed()).isOne();

        MONSTER_FILE.save(FAST_RATS);

        assertThat(RAT.get().speed()).isEqualTo(10);
    }

    private static Beast beast(World world) {
        return Objects.requireNonNull(world.first(Beast.class));
    }
}
