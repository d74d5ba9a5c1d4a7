package dev.madang.assets.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.fail;

import dev.madang.assets.Assets;
import dev.madang.assets.Warnings;
import dev.madang.internal.replay.ReplayRunner;
import dev.madang.internal.replay.ReplayWriter;
import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.physics.Collider;
import dev.madang.physics.Filter;
import dev.madang.physics.Hit;
import dev.madang.physics.Physics;
import dev.madang.physics.Shape;
import dev.madang.save.SaveFile;
import dev.madang.state.Definition;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.Snapshot;
import dev.madang.world.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test raises the terrace to a height of its own, so that its triangles are new to the game. */
class SceneryReloadTest {
    private static final String KEEP =
            new String(Assets.beside(Keep.class).file("keep.gltf").bytes(), UTF_8);

    private static final Path FILE = temporaryCopy();
    private static final Assets ASSETS = Assets.in(FILE.getParent());
    static final Scenery LEVEL = Scenery.read("edited", ASSETS.file(FILE));

    static final class Ground extends Actor {
        final Collider collider = add(new Collider(LEVEL.shape()));
    }

    static final class Rules extends GameRules<Player> {
        @Override
        protected void beginPlay() {
            world().spawn(Ground.class);
        }
    }

    @BeforeEach
    void putTheFileBack() {
        save(KEEP);
    }

    @Test
    void theNextLevelHasTheNewShapeAndMarkersOnServerAndClient() {
        TestMatch match = new TestMatch(Rules.class, Conditions.lag(50));
        TestClient client = match.join(Controller.IDLE);

        save(withTerraceAt(2));
        match.step(30);
        assertTerraceAt(1, match.server());
        assertTerraceAt(1, client.world());
        match.server().changeLevel(Rules.class, rules -> {});
        match.step(60);

        assertTerraceAt(2, match.server());
        assertTerraceAt(2, client.world());
        assertThat(LEVEL.marker("Terrace").position().y()).isEqualTo(2);
        assertThat(LEVEL.markers("Terrace")).containsExactly(LEVEL.marker("Terrace"));
        match.assertClientsAgree();
    }

    @Test
    void aReloadChangesNoStateAndARestoreBringsBackTheTrianglesOfItsTime() {
        Simulation simulation = Simulation.start(Rules.class, 1);
        Snapshot first = simulation.capture();
        long hash = simulation.stateHash();

        save(withTerraceAt(3));
        assertThat(simulation.stateHash()).isEqualTo(hash);
        rebuild(simulation);
        Snapshot second = simulation.capture();
        save(withTerraceAt(4));
        rebuild(simulation);
        assertTerraceAt(4, simulation.world());

        simulation.restore(first);
        assertThat(simulation.stateHash()).isEqualTo(hash);
        assertTerraceAt(1, simulation.world());
        simulation.restore(second);
        assertTerraceAt(3, simulation.world());
    }

    @Test
    void aRecordingGoesOnThroughAReload(@TempDir Path folder) {
        Simulation simulation = Simulation.start(Rules.class, 1);
        Path file = folder.resolve("match.replay");
        ReplayWriter recorder = ReplayWriter.start(simulation, Rules.class, file, true);
        simulation.step(70);
        save(withTerraceAt(5));
        rebuild(simulation);
        simulation.step(70);
        recorder.close();

        try (ReplayRunner playback = ReplayRunner.open(file, Rules.class, note -> fail(note))) {
            playback.seek(playback.length());
            assertTerraceAt(5, playback.simulation().world());
        }
    }

    @Test
    void aSaveFromAfterAReloadLoads(@TempDir Path folder) {
        Simulation simulation = Simulation.start(Rules.class, 1);
        Simulation other = Simulation.start(Rules.class, 2);
        save(withTerraceAt(6));
        rebuild(simulation);

        SaveFile.save(simulation, folder.resolve("save"));
        SaveFile.load(other, folder.resolve("save"));

        assertTerraceAt(6, other.world());
    }

    @Test
    void afterARestartTheNameOfAReloadedMeshStandsForTheFileAsItIs() {
        save(withTerraceAt(7));
        String stored = meshOf(LEVEL).toString();

        Scenery restarted = Scenery.read("edited", Assets.in(FILE.getParent()).file(FILE));

        assertThat(meshOf(restarted)).hasToString("edited.triangles");
        assertThat(restarted.successorOf(stored)).isSameAs(meshOf(restarted));
        assertThat(restarted.successorOf("other.triangles")).isNull();
    }

    @Test
    void peersThatReloadOneFileAgreeWhateverEachSawBetween() {
        Assets peers = Assets.in(FILE.getParent());
        Scenery peer = Scenery.read("edited", peers.file(FILE));
        save(withTerraceAt(8));
        Definition between = meshOf(LEVEL);
        save(withTerraceAt(9));
        Definition last = meshOf(LEVEL);
        assertThat(peer.fingerprint()).isEqualTo(LEVEL.fingerprint());

        peers.reloadChanged();

        assertThat(peer.members()).map(Definition::name).contains(last.name()).doesNotContain(between.name());
        assertThat(meshOf(peer).fingerprint()).isEqualTo(last.fingerprint());
    }

    @Test
    void anEditThatLeavesTheTrianglesKeepsTheMesh() {
        Definition before = meshOf(LEVEL);

        save(KEEP.replace("[-3, 0, 4]", "[-3, 0, 5]"));

        assertThat(meshOf(LEVEL)).isSameAs(before);
        assertThat(LEVEL.marker("Spawn.001").position().z()).isEqualTo(5);
    }

    @Test
    void aFileWithNothingSolidLeavesTheOldLevelAndOneWarning() {
        Definition before = meshOf(LEVEL);

        save(withTerraceAt(10).replace("\"POSITION\": 0}", "\"POSITION\": 0}, \"mode\": 0"));
        List<String> warnings = Warnings.during(() -> {
            assertThat(meshOf(LEVEL)).isSameAs(before);
            assertThat(LEVEL.marker("Terrace").position().y()).isOne();
        });

        assertThat(warnings).singleElement().asString().contains("it has 0 solid triangles");
    }

    private static Definition meshOf(Scenery scenery) {
        return ((Shape.Mesh) scenery.shape()).mesh();
    }

    private static String withTerraceAt(int height) {
        return KEEP.replace("[8, 1, 0]", "[8, " + height + ", 0]");
    }

    private static void rebuild(Simulation simulation) {
        simulation.world().changeLevel(Rules.class, rules -> {});
        simulation.step(2);
    }

    private static void assertTerraceAt(float height, World world) {
        Hit hit = new Hit();
        assertThat(Physics.of(world).raycast(new Vec3(9, 20, 0.3f), Vec3.Y.times(-1), 30, Filter.SOLID, hit))
                .isTrue();
        assertThat(hit.point().y()).isCloseTo(height, within(1e-4f));
    }

    /** Two edits of one size may fall within a tick of the file system's clock, so each is dated a second on. */
    private static void save(String content) {
        try {
            long before = Files.getLastModifiedTime(FILE).toMillis();
            Files.setLastModifiedTime(Files.writeString(FILE, content), FileTime.fromMillis(before + 1000));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ASSETS.reloadChanged();
    }

    private static Path temporaryCopy() {
        try {
            Path file = Files.createTempFile("keep", ".gltf");
            file.toFile().deleteOnExit();
            return Files.writeString(file, KEEP);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
