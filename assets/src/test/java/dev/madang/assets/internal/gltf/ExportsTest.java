package dev.madang.assets.internal.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.animation.Pose;
import dev.madang.assets.AssetError;
import dev.madang.assets.Warnings;
import dev.madang.assets.model.Marker;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Scenery;
import dev.madang.math.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What exporters write beyond the core of glTF, or against it. */
class ExportsTest {
    private static final String INSTANCES = "/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "KHR_lights_punctual",
                "KHR_materials_variants",
                "KHR_materials_clearcoat",
                "KHR_animation_pointer",
                "KHR_xmp_json_ld",
                "EXT_mesh_gpu_instancing"
            })
    void aRequiredExtensionThatLosesNoShapeOrColourIsAccepted(String name) {
        assertThat(requiring(name).model().triangleCount()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"EXT_texture_webp", "KHR_texture_basisu", "KHR_materials_pbrSpecularGlossiness"})
    void oneThatHoldsColoursIsRefusedOnlyWhereTheyAreRead(String name) {
        assertThatThrownBy(requiring(name)::model).hasMessageContaining(name);
        assertThat(Gltf.readShapes(Draft.file(requiring(name).gltf())).triangleCount())
                .isOne();
    }

    @Test
    void geometryThatOnlyAnExtensionHoldsIsRefusedEvenIfThatIsNotRequired() {
        Draft draco = Draft.triangle().set("/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression", "{}");
        Draft meshopt =
                Draft.triangle().set("/buffers/0", "{byteLength: 36, extensions: {EXT_meshopt_compression: {}}}");

        assertThat(draco.model().max()).isEqualTo(new Vec3(1, 1, 0));
        assertThatThrownBy(draco.set("/accessors/0/bufferView", "null")::model)
                .isInstanceOf(AssetError.class)
                .hasMessageContainingAll("meshes[0].primitives[0]", "KHR_draco_mesh_compression");
        assertThatThrownBy(draco.set("/meshes/0/primitives/0/attributes", "{}")::model)
                .hasMessageContaining("KHR_draco_mesh_compression");
        assertThatThrownBy(meshopt::model).hasMessageContaining("EXT_meshopt_compression");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        /scenes                           | [{}, {nodes: [0]}] | leaves out the mesh of "#0"
        /nodes                            | []                 | no node shows one
        /meshes/0/primitives/0/attributes | {}                 | meshes[0].primitives[0] has no positions
        """)
    void geometryThatIsLeftOutIsWarnedOf(String pointer, String value, String warning) {
        assertThat(warningsOf(Draft.triangle())).isEmpty();
        assertThat(warningsOf(Draft.triangle().set(pointer, value)))
                .singleElement()
                .asString()
                .contains(warning);
    }

    @Test
    void instancesLieInTheirNodesSpaceAndNotAtItsOrigin() {
        Draft draft = Draft.triangle().set("/nodes/0/name", "'Tree'").set("/nodes/0/scale", "[2, 2, 2]");
        draft.set(INSTANCES + "TRANSLATION", draft.floats("VEC3", 5, 0, 0, 10, 0, 0))
                .set(INSTANCES + "SCALE", draft.floats("VEC3", 1, 1, 1, 3, 1, 1))
                // The second is half a turn about X, in signed bytes.
                .set(
                        INSTANCES + "ROTATION",
                        draft.accessor(
                                "type: 'VEC4', componentType: 5120, normalized: true, count: 2",
                                0,
                                0,
                                0,
                                127,
                                127,
                                0,
                                0,
                                0));

        Model model = draft.model();
        Scenery level = Scenery.read("wood", Draft.file(draft.gltf()), name -> name.equals("Tree"));

        assertThat(model.parts()).hasSize(2);
        assertThat(model.min()).isEqualTo(new Vec3(10, -2, 0));
        assertThat(model.max()).isEqualTo(new Vec3(26, 2, 0));
        assertThat(level.markers("Tree"))
                .extracting(Marker::position)
                .extracting(Vec3::x)
                .containsExactly(0f, 10f, 20f);
    }

    @Test
    void instancesFollowTheirNodesMorphWeights() {
        Draft draft = Draft.flag().set("/nodes/2/skin", "null");
        draft.set(INSTANCES.replace("/0/", "/2/") + "_ID", draft.floats("SCALAR", 7, 8));
        Model model = draft.model();
        Pose pose = new Pose(model.skeleton());

        pose.sample(model.motion("Billow"), 2.5f);

        assertThat(model.parts())
                .extracting(part -> pose.morphWeight(part.bone(), 0))
                .containsExactly(0.75f, 0.75f);
    }

    @Test
    void instancesThatCannotBeShownAreRefused() {
        Draft uneven = Draft.triangle();
        uneven.set(INSTANCES + "TRANSLATION", 0).set(INSTANCES + "SCALE", uneven.floats("VEC3", 1, 1, 1));
        Draft countless = Draft.triangle();
        countless.set(
                INSTANCES + "SCALE", countless.add("accessors", "{type: 'VEC3', componentType: 5126, count: 1e9}"));

        assertThatThrownBy(uneven::model).hasMessageContaining("lists of both 3 and 1 instances");
        assertThatThrownBy(countless::model).hasMessageContaining("brings the model to");
        assertThatThrownBy(Draft.flag().set(INSTANCES.replace("/0/", "/2/") + "SCALE", 0)::model)
                .hasMessageContaining("both a skin and EXT_mesh_gpu_instancing");
    }

    @ParameterizedTest
    @CsvSource({"-1, 3, 3, 1", "-3, -1, 0, 4"})
    void keysBeforeTheStartLeadUpToIt(float first, float last, float seconds, float startX) {
        Draft draft = Draft.triangle();
        draft.add(
                "animations",
                "{channels: [{sampler: 0, target: {node: 0, path: 'translation'}}], samplers: [{input: %d, output: %d}]}"
                        .formatted(draft.floats("SCALAR", first, last), draft.floats("VEC3", 0, 0, 0, 4, 0, 0)));
        Model model = draft.model();
        Pose pose = new Pose(model.skeleton());

        pose.sample(model.motion("#0"), 0);

        assertThat(pose.translation(0).x()).isEqualTo(startX);
        assertThat(model.motion("#0").seconds()).isEqualTo(seconds);
    }

    @Test
    void aMotionMovesTheJointOfItsNameInAnotherFile() {
        Model body = Draft.flag()
                .set("/nodes/2/name", "'Tip'")
                .set("/scenes/0/nodes", "[2, 1]")
                .model();
        Pose pose = new Pose(body.skeleton());

        pose.sample(Draft.flag().model().motion("Grow"), 3);

        assertThat(body.skeleton().indexOf("Tip")).isEqualTo(2);
        assertThat(List.of(pose.scale(0).z(), pose.scale(1).z(), pose.scale(2).z()))
                .containsExactly(1f, 1f, 4f);
    }

    @Test
    void aMaterialWithAMissingOrAThirdUvMapStillOpens() {
        Draft missing =
                Draft.flag().set("/materials/0/pbrMetallicRoughness/baseColorTexture", "{index: 0, texCoord: -1}");
        Draft three = Draft.flag()
                .set("/materials/0/pbrMetallicRoughness/baseColorTexture", "{index: 0}")
                .set("/materials/0/normalTexture", "{index: 0, texCoord: 1}")
                .set("/materials/0/emissiveTexture", "{index: 0, texCoord: 2}");
        Material material = three.model().parts().get(0).material();

        assertThat(missing.model().parts().get(0).material().texture().secondUv())
                .isFalse();
        assertThat(material.normalMap()).isNull();
        assertThat(material.emissiveMap().secondUv()).isTrue();
        assertThat(warningsOf(three)).singleElement().asString().contains("its normal map is left out");
    }

    private static Draft requiring(String extension) {
        return Draft.triangle().set("/extensionsRequired", "['" + extension + "']");
    }

    private static List<String> warningsOf(Draft draft) {
        return Warnings.during(draft::model);
    }
}
