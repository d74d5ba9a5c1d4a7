package dev.madang.assets.internal.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.madang.animation.Motion;
import dev.madang.animation.Pose;
import dev.madang.assets.AssetFile;
import dev.madang.assets.Assets;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Model.Part;
import dev.madang.assets.model.Skin;
import dev.madang.assets.model.Texture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads models that other tools exported, and compares them with the counts in the list beside them. */
class SampleModelsTest {
    private static final Path FOLDER = Path.of("../../shared/data/gltf");

    @BeforeEach
    void needsTheModels() {
        assumeTrue(Files.isDirectory(FOLDER), "The sample models are not in " + FOLDER);
    }

    @TestFactory
    Stream<DynamicTest> eachMatchesItsCounts() throws IOException {
        List<MatchResult> entries =
                find("(?ms)^## (.*?)$(.*?)^- Covers", Files.readString(FOLDER.resolve("SOURCES.md")));
        assertThat(entries).hasSizeGreaterThanOrEqualTo(12);
        return entries.stream()
                .filter(entry -> !entry.group(1).startsWith("Compressed/"))
                .map(entry ->
                        DynamicTest.dynamicTest(entry.group(1), () -> check(load(entry.group(1)), entry.group(2))));
    }

    @ParameterizedTest
    @CsvSource({"draco, KHR_draco_mesh_compression", "meshopt, EXT_meshopt_compression", "webp, EXT_texture_webp"})
    void aCompressedModelIsRefusedByTheNameOfItsExtension(String kind, String extension) {
        assertThatThrownBy(() -> load("Compressed/fox-" + kind + ".glb")).hasMessageContaining(extension);
    }

    @Test
    void imagesAreFoundWhereverTheyAreKept() {
        assertThat(imageOf("Fox/Fox.glb").bytes()).startsWith(0x89, 'P', 'N', 'G');
        assertThat(imageOf("BoxTexturedEmbedded/BoxTextured.gltf").bytes()).startsWith(0x89, 'P', 'N', 'G');
        assertThat(imageOf("KenneyCharacter/character.glb").name()).endsWith("Textures/colormap.png");
        assertThat(imageOf("Box With Spaces/Box With Spaces.gltf").name()).endsWith("glTF Logo With Spaces.png");
    }

    /** At 0.83 s each clip is 0.66 of the way between two keys. The values come from the specification's formulas. */
    @ParameterizedTest
    @CsvSource({
        "Step Scale, 0",
        "Linear Scale, 0.66",
        "CubicSpline Scale, 0.731808",
        "Step Rotation, -0.382683",
        "Linear Rotation, -0.606682",
        "CubicSpline Rotation, -0.647746",
        "Step Translation, 10.8",
        "Linear Translation, 8.16",
        "CubicSpline Translation, 7.872768"
    })
    void eachKindOfClipIsSampledAsSpecified(String clip, float expected) {
        Model model = load("InterpolationTest/InterpolationTest.gltf");
        Motion.Track track = model.motion(clip).tracks().get(0);
        Pose pose = new Pose(model.skeleton());

        pose.sample(model.motion(clip), 0.83f);

        float sampled = switch (track.property()) {
            case SCALE -> pose.scale(track.bone()).x();
            case ROTATION -> pose.rotation(track.bone()).z();
            default -> pose.translation(track.bone()).y();
        };
        assertThat(sampled).isCloseTo(expected, within(1e-5f));
    }

    private static void check(Model model, String entry) {
        List<Mesh> meshes = model.parts().stream().map(Part::mesh).distinct().toList();
        assertThat(model.skeleton().bones()).hasSize(count("nodes", entry));
        assertThat(meshes).hasSize(count("primitives", entry));
        assertThat(meshes.stream().mapToInt(Mesh::vertexCount).sum()).isEqualTo(count("vertices", entry));
        assertThat(model.triangleCount()).isEqualTo(count("triangles", entry));
        assertThat(model.parts().stream()
                        .map(Part::skin)
                        .filter(Objects::nonNull)
                        .map(Skin::jointCount)
                        .max(Comparator.naturalOrder())
                        .orElse(0))
                .isEqualTo(count("joints", entry));

        List<MatchResult> clips = find("(?:`([^`]+)`|\\(unnamed (#\\d+)\\)) (\\d+\\.\\d{4})", entry);
        assertThat(model.motions()).hasSameSizeAs(clips);
        for (int i = 0; i < clips.size(); i++) {
            Motion motion = model.motions().get(i);
            MatchResult clip = clips.get(i);
            assertThat(motion.name()).isEqualTo(clip.group(1) != null ? clip.group(1) : clip.group(2));
            assertThat(motion.seconds()).isCloseTo(Float.parseFloat(clip.group(3)), within(1e-4f));
        }
    }

    private static AssetFile imageOf(String name) {
        Material material = load(name).parts().get(0).material();
        Texture texture = Objects.requireNonNull(material.texture());
        return texture.image();
    }

    private static Model load(String name) {
        return Model.load(Assets.in(FOLDER).file(name)).get();
    }

    private static int count(String what, String entry) {
        return Integer.parseInt(find(what + " (\\d+)", entry).get(0).group(1));
    }

    private static List<MatchResult> find(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().toList();
    }
}
