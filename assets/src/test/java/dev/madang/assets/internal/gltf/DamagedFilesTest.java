package dev.madang.assets.internal.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.madang.animation.Pose;
import dev.madang.assets.AssetError;
import dev.madang.assets.model.Model;
import dev.madang.assets.model.Scenery;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedFilesTest {
    private static final int MUTATIONS = Integer.getInteger("gltf.mutations", 2000);
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "true",
            "''",
            "'VEC4'",
            "'MAT3'",
            "'CUBICSPLINE'",
            "'weights'",
            "[]",
            "{}",
            "[0]",
            "[[]]",
            "[{}]",
            "-1",
            "0",
            "1",
            "2",
            "3",
            "5",
            "6",
            "8",
            "12",
            "0.5",
            "5120",
            "5125",
            "5126",
            "2147483647",
            "1e30",
            "3e38",
            "1e999");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        /asset                          | null        | asset is missing, so this is not a glTF file
        /asset/version                  | '1.0'       | asset.version is "1.0", but must be 2.0
        /asset/minVersion               | '2.1'       | asset.minVersion is "2.1"
        /extensionsRequired             | ['KHR_materials_unlit', 'KHR_draco_mesh_compression'] | has "KHR_draco_mesh_compression", which
        /scene                          | 1           | scene is 1, but the file has 1 scenes
        /scenes/0/nodes                 | [0]         | scenes[0].nodes[0] is 0, but must be a node with no parent
        /scenes/0/nodes                 | [2]         | skins[0].joints[0] is 1, but must be a node of the scene
        /nodes                          | {}          | nodes is an object, but must be a list
        /nodes/0/children               | [1]         | is its own ancestor
        /nodes/2/children               | [2]         | nodes[2] is its own ancestor
        /nodes/2/children               | [0]         | nodes[0] is a child of both nodes[1] and nodes[2]
        /nodes/2/mesh                   | -1          | nodes[2].mesh is -1, but must be a whole number
        /nodes/2/weights                | [1, 1]      | nodes[2].weights has 2 numbers, but needs 1
        /nodes/0/translation/1          | 1e39        | nodes[0].translation[1] is 1.0E39, but must be a finite number
        /nodes/1/matrix/4               | 0.5         | nodes[1].matrix shears
        /nodes/1/scale                  | [2, 2, 2]   | nodes[1] has both a matrix and
        /skins/0/joints                 | [1]         | nodes[2].skin has 1 joints, but the node's mesh uses joint 1
        /accessors/7/count              | 1           | inverseBindMatrices has 1 matrices for 2 joints
        /accessors/0/count              | 2000000000  | accessors[0] needs 47999999988 bytes, but its buffer view has 96
        /accessors/0/count              | 3           | accessors[5] names vertex 3, but its primitive has 3 vertices
        /accessors/1/count              | 3           | NORMAL has 3 elements, but there are 4 positions
        /accessors/1/type               | 'VEC2'      | NORMAL must be VEC3, but accessors[1] is VEC2
        /accessors/5/count              | 5           | meshes[0].primitives[0] cannot be used
        /accessors/5/componentType      | 5122        | accessors[5] must hold unsigned integers
        /accessors/6/count              | 3           | accessors[6].sparse has the index 3
        /accessors/6/sparse/count       | 2000000000  | accessors[6].sparse.indices needs 2000000000 bytes
        /bufferViews/0/byteStride       | 4           | bufferViews[0].byteStride is 4, but must be at least the 12 bytes
        /bufferViews/0/byteOffset       | 2147483647  | bufferViews[0] needs 2147483743 bytes
        /buffers/0/byteLength           | 9999        | buffers[0] needs 9999 bytes
        /buffers/0/uri                  | null        | buffers[0] has no uri
        /buffers/0/uri                  | 'data:;base64,A*' | buffers[0].uri is not valid Base64
        /buffers/0/uri                  | 'gone.bin'  | gone.bin: there is no such file
        /materials/0/alphaMode          | 'GLASS'     | materials[0].alphaMode is "GLASS"
        /textures/0/source              | 4           | textures[0].source is 4, but the file has 1 images
        /animations/0/samplers/0/output | 11          | output has 6 elements, but its 2 keys need 2
        /animations/0/channels/0/sampler | 1          | but the file has 1 animations[0].samplers
        """)
    void aWrongValueIsRefusedByName(String pointer, String value, String message) {
        assertRefused(Draft.flag().set(pointer, value).gltf(), message);
    }

    @Test
    void numbersInBuffersAreChecked() {
        Draft backwards = Draft.flag();
        backwards.set("/animations/0/samplers/0/input", backwards.floats("SCALAR", 2, 1));

        assertRefused(backwards.gltf(), "animations[0].samplers[0] cannot be used");
        assertRefused(Draft.of(0, 0, 0, 1, Float.NaN, 0, 0, 1, 0).gltf(), "accessors[0] holds NaN in element 1");
        assertRefused(
                Draft.of(0, 0, 0, 9, 0, 0, 0, 1, 0)
                        .set("/nodes/0/scale", "[3e38, 1, 1]")
                        .gltf(),
                "infinitely far");
    }

    @Test
    void whatIsNotGltfIsRefused() {
        byte[] oldGlb = Draft.flag().glb();
        oldGlb[4] = 1;

        assertRefused(oldGlb, "binary glTF of version 1");
        assertRefused(Arrays.copyOf(Draft.flag().glb(), 500), "cut short");
        assertRefused(Arrays.copyOf(Draft.flag().gltf(), 500), "JSON is damaged at line 1, column 501");
        assertRefused(new byte[0], "it is empty");
        assertRefused("v 0 0 0".getBytes(UTF_8), "it is not glTF");
        assertRefused("[".repeat(10_000).getBytes(UTF_8), "nesting depth");
    }

    @Test
    void aSmallFileCannotAskForMuchMemoryOrTime() {
        Draft zeros = Draft.triangle().set("/accessors/0", "{type: 'VEC3', componentType: 5126, count: 2000000001}");
        Draft morphs = Draft.of(new float[900]).set("/meshes/0/primitives/0/targets", copies(10_000, "{}"));
        Draft vertices = Draft.triangle()
                .set("/accessors/0", "{type: 'VEC3', componentType: 5126, count: 300000}")
                .set("/nodes", copies(1000, "{mesh: 0}"));
        Draft parts = Draft.triangle()
                .set("/meshes/0/primitives", copies(1001, "{attributes: {POSITION: 0}}"))
                .set("/nodes", copies(1000, "{mesh: 0}"));

        assertRefused(zeros.gltf(), "brings the model to 2000000001 numbers");
        assertRefused(morphs.gltf(), "brings the model to");
        assertRefused(vertices.gltf(), "limit of 250000000 vertices");
        assertRefused(parts.gltf(), "limit of 1000000 primitives");
    }

    @Test
    void withValuesChangedAtRandomItIsUsableOrRefused() {
        List<String> pointers = new ArrayList<>();
        collect(Draft.flag().root, "", pointers);
        SplittableRandom random = new SplittableRandom(8);
        int usable = 0;
        for (int i = 0; i < MUTATIONS; i++) {
            Draft draft = Draft.flag();
            for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
                String pointer = pointers.get(random.nextInt(pointers.size()));
                if (!draft.root.at(pointer).isMissingNode()) {
                    draft.set(pointer, ODD_VALUES.get(random.nextInt(ODD_VALUES.size())));
                }
            }
            usable += isUsable(draft.gltf()) ? 1 : 0;
        }
        assertThat(usable).isBetween(MUTATIONS / 20, MUTATIONS / 2);
    }

    @Test
    void withBytesChangedAtRandomItIsUsableOrRefused() {
        byte[] glb = Draft.flag().glb();
        int binary = Draft.flag().takeBuffer().length + 8;
        SplittableRandom random = new SplittableRandom(8);
        int usable = 0;
        for (int i = 0; i < MUTATIONS; i++) {
            byte[] changed = glb.clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                int[] places = {random.nextInt(20), random.nextInt(glb.length), glb.length - 1 - random.nextInt(binary)
                };
                changed[places[i % 3]] = (byte) (random.nextBoolean() ? random.nextInt() : 0x7F);
            }
            usable += isUsable(changed) ? 1 : 0;
        }
        assertThat(usable).isBetween(MUTATIONS / 20, MUTATIONS / 2);
    }

    /** Fails on any exception but an error of one line that names the file. */
    private static boolean isUsable(byte[] content) {
        try {
            Model model = Draft.read(content);
            Pose pose = new Pose(model.skeleton());
            model.motions().forEach(motion -> pose.sample(motion, 2));
            Scenery.read("mutated", Draft.file(content));
            return true;
        } catch (AssetError e) {
            assertThat(e.getMessage()).startsWith("flag.gltf").doesNotContain("\n");
            return false;
        }
    }

    private static void collect(JsonNode node, String pointer, List<String> into) {
        List<String> steps = new ArrayList<>();
        node.fieldNames().forEachRemaining(steps::add);
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            steps.add(Integer.toString(i));
        }
        for (String step : steps) {
            into.add(pointer + "/" + step);
            collect(node.at("/" + step), pointer + "/" + step, into);
        }
    }

    private static List<String> copies(int count, String json) {
        return Collections.nCopies(count, json);
    }

    private static void assertRefused(byte[] content, String message) {
        assertThatThrownBy(() -> Draft.read(content))
                .isInstanceOf(AssetError.class)
                .hasMessageStartingWith("flag.gltf")
                .hasMessageContaining(message);
    }
}
