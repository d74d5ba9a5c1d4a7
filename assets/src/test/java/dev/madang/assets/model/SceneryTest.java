package dev.madang.assets.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import dev.madang.assets.Assets;
import dev.madang.assets.model.Keep.Guard;
import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.physics.Filter;
import dev.madang.physics.Hit;
import dev.madang.physics.Physics;
import dev.madang.state.Definition;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.World;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SceneryTest {
    private static final AssetFile FILE = Assets.beside(Keep.class).file("keep.gltf");

    private final TestMatch match = new TestMatch(Keep.class, Conditions.lag(150));

    @Test
    void eachSolidNodeBlocksWhereTheFilePutsItOnServerAndClient() {
        TestClient client = match.join(Controller.IDLE);
        match.step(30);

        for (float[] xAndHeight : new float[][] {{0, 0}, {3, 0.25f}, {5, 0.75f}, {9, 1}}) {
            float height = heightAt(match.server(), xAndHeight[0]);
            assertThat(height).isCloseTo(xAndHeight[1], within(1e-5f));
            assertThat(heightAt(client.world(), xAndHeight[0])).isEqualTo(height);
        }
    }

    @Test
    void aPredictedCharacterWalksUpTheRampWithNoCorrections() {
        TestClient client = match.join(Controller.of(
                Guard.class,
                guard -> new Guard.Controls(guard.transform().position().x() < 8 ? Vec3.X.times(4) : Vec3.ZERO)));
        match.step(300);

        Vec3 feet = match.server().all(Guard.class).get(0).transform().position();
        assertThat(feet.distanceTo(new Vec3(8, 1, 0))).isLessThan(0.1f);
        assertThat(client.corrections()).as(client.lastCorrection()).isZero();
        match.assertClientsAgree();
    }

    @Test
    void markersAreInTheSpaceOfTheWholeScene() {
        Marker spawn = Keep.LEVEL.marker("Spawn");

        assertThat(spawn.position().distanceTo(new Vec3(-3, 0, 0))).isLessThan(1e-5f);
        assertThat(spawn.rotation().rotate(Vec3.Z).distanceTo(Vec3.X)).isLessThan(1e-5f);
        assertThat(spawn.scale().distanceTo(new Vec3(2, 2, 2))).isLessThan(1e-5f);
        assertThat(Keep.LEVEL.markers("Spawn")).extracting(Marker::name).containsExactly("Spawn", "Spawn.001");
        assertThatThrownBy(() -> Keep.LEVEL.marker("Exit")).hasMessageContainingAll("keep.gltf", "Exit", "Terrace");
    }

    @Test
    void whatPeersCompareChangesWithTrianglesAndMarkersButNotWithColours() {
        List<Integer> original = fingerprints("", "");

        assertThat(fingerprints("0.35", "0.9")).isEqualTo(original);
        assertThat(fingerprints("[-3, 0, 4]", "[-3, 0, 4.001]")).isNotEqualTo(original);
        assertThat(fingerprints("\"Terrace\", \"mesh\": 0", "\"Terrace\"")).isNotEqualTo(original);
    }

    @Test
    void aLevelWithNothingSolidIsRefused() {
        assertThatThrownBy(() -> Scenery.read("air", FILE, node -> false))
                .isInstanceOf(AssetError.class)
                .hasMessageContaining("keep.gltf: it has 0 solid triangles");
    }

    private static List<Integer> fingerprints(String text, String replacement) {
        String edited = new String(FILE.bytes(), UTF_8).replace(text, replacement);
        Scenery level = Scenery.read("keep", FILE.embed("edited", edited.getBytes(UTF_8)));
        return Stream.concat(Stream.of(level), level.members().stream())
                .map(Definition::fingerprint)
                .toList();
    }

    private static float heightAt(World world, float x) {
        Hit hit = new Hit();
        assertThat(Physics.of(world).raycast(new Vec3(x, 5, 0.3f), Vec3.Y.times(-1), 10, Filter.SOLID, hit))
                .isTrue();
        return hit.point().y();
    }
}
