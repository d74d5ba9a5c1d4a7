package dev.madang.assets.internal.gltf;

import static dev.madang.assets.internal.gltf.Draft.array;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Mesh.Attribute;
import dev.madang.assets.model.Mesh.Topology;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshReadingTest {
    @Test
    void interleavedAndNormalisedAttributesAndASparseTargetWithNoView() {
        Mesh mesh = Draft.flag().mesh();

        assertThat(array(mesh.get(Attribute.POSITION))).containsExactly(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
        assertThat(array(mesh.get(Attribute.NORMAL))).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1);
        assertThat(array(mesh.get(Attribute.UV))).containsExactly(0, 1, 1, 1, 0, 0, 1, 0);
        assertThat(array(mesh.morph(0))).startsWith(new float[18]).endsWith(0, 0, 2, 0, 0, 0);
    }

    /** The bytes are 80 80, FF 7F and 33 00. */
    @ParameterizedTest
    @CsvSource({
        "5120, false, -128, -128, -1",
        "5120, true, -1, -1, -0.007874016",
        "5121, false, 128, 128, 255",
        "5121, true, 0.5019608, 0.5019608, 1",
        "5122, false, -32640, 32767, 51",
        "5122, true, -0.99612415, 1, 0.0015564439",
        "5123, false, 32896, 32767, 51",
        "5123, true, 0.5019608, 0.49999237, 0.0007782101"
    })
    void quantisedPositions(int componentType, boolean normalized, float x, float y, float z) {
        Draft draft = Draft.triangle().set("/extensionsRequired", "['KHR_mesh_quantization']");
        String form = "type: 'VEC3', count: 1, componentType: " + componentType + ", normalized: " + normalized;
        draft.attribute("POSITION", draft.accessor(form, 0x80, 0x80, 0xFF, 0x7F, 0x33, 0))
                .set("/meshes/0/primitives/0/mode", 0);

        assertThat(array(draft.mesh().get(Attribute.POSITION))).containsExactly(new float[] {x, y, z}, within(1e-7f));
    }

    @Test
    void sparseValuesReplaceThoseOfAStridedView() {
        Draft draft = Draft.triangle();
        String sparse = "sparse: {count: 2, indices: {componentType: 5123, byteOffset: 2, bufferView: "
                + draft.view(9, 9, 0, 0, 2, 0) + "}, values: {bufferView: " + draft.view(11, 12, 13, 17, 18, 19) + "}}";
        int positions = draft.accessor(
                "type: 'VEC3', count: 3, componentType: 5121, " + sparse, 1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9);
        draft.attribute("POSITION", positions).set("/bufferViews/3/byteStride", 4);

        assertThat(array(draft.mesh().get(Attribute.POSITION))).containsExactly(11, 12, 13, 4, 5, 6, 17, 18, 19);
    }

    @Test
    void matrixColumnsArePaddedToFourBytes() {
        Draft draft = Draft.triangle();
        int small = draft.accessor(
                "type: 'MAT2', count: 2, componentType: 5121", 1, 2, 99, 99, 3, 4, 99, 99, 5, 6, 99, 99, 7, 8, 99, 99);
        int large = draft.accessor(
                "type: 'MAT3', count: 1, componentType: 5123",
                IntStream.of(1, 2, 3, 99, 4, 5, 6, 99, 7, 8, 9, 99)
                        .flatMap(low -> IntStream.of(low, 0))
                        .toArray());
        Document document = Document.read(Draft.file(draft.gltf()));
        Json accessors = document.list("accessors");

        assertThat(new Accessor(accessors.at(small), document, new Buffers(document)).floats())
                .containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
        assertThat(new Accessor(accessors.at(large), document, new Buffers(document)).floats())
                .containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9);
    }

    @ParameterizedTest
    @CsvSource({
        "0, POINTS, 012345",
        "1, LINES, 012345",
        "2, LINES, 011223344550",
        "3, LINES, 0112233445",
        "4, TRIANGLES, 012345",
        "5, TRIANGLES, 012132234354",
        "6, TRIANGLES, 120230340450"
    })
    void everyMode(int mode, Topology topology, String corners) {
        Mesh mesh =
                Draft.of(new float[18]).set("/meshes/0/primitives/0/mode", mode).mesh();

        assertThat(mesh.topology()).isEqualTo(topology);
        assertThat(cornersOf(mesh)).isEqualTo(corners);
    }

    @Test
    void aPrimitiveTakesOnlyTheSharedVerticesThatItUses() {
        Draft draft = Draft.of(0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4);
        int indices =
                draft.accessor("type: 'SCALAR', count: 3, componentType: 5125", 4, 0, 0, 0, 1, 0, 0, 0, 3, 0, 0, 0);
        Mesh mesh = draft.set("/meshes/0/primitives/0/indices", indices).mesh();

        assertThat(array(mesh.get(Attribute.POSITION))).containsExactly(1, 1, 1, 3, 3, 3, 4, 4, 4);
        assertThat(cornersOf(mesh)).isEqualTo("201");
    }

    @Test
    void coloursWithNoAlphaAreOpaque() {
        Draft draft = Draft.triangle();
        draft.attribute("COLOR_0", draft.floats("VEC3", 1, 0, 0, 0, 0.5f, 0, 0, 0, 0.25f));

        assertThat(array(draft.mesh().get(Attribute.COLOR))).containsExactly(1, 0, 0, 1, 0, 0.5f, 0, 1, 0, 0, 0.25f, 1);
    }

    @Test
    void ofEightWeightsTheStrongestFourAreKept() {
        Draft draft = Draft.of(0, 0, 0).set("/meshes/0/primitives/0/mode", 0);
        String joints = "type: 'VEC4', count: 1, componentType: 5121";
        Mesh mesh = draft.attribute("JOINTS_0", draft.accessor(joints, 0, 1, 2, 3))
                .attribute("JOINTS_1", draft.accessor(joints, 4, 5, 6, 7))
                .attribute("WEIGHTS_0", draft.floats("VEC4", 0.04f, 0.3f, 0.06f, 0.1f))
                .attribute("WEIGHTS_1", draft.floats("VEC4", 0.24f, 0.03f, 0.16f, 0.07f))
                .mesh();

        assertThat(array(mesh.get(Attribute.JOINTS))).containsExactly(4, 1, 6, 3);
        assertThat(array(mesh.get(Attribute.WEIGHTS)))
                .containsExactly(new float[] {0.3f, 0.375f, 0.2f, 0.125f}, within(1e-6f));
    }

    @Test
    void aMorphTargetMovesNormalsToo() {
        Draft draft = Draft.flag();
        int normals = draft.floats("VEC3", 1, 2, 3, 0, 0, 0, 0, 0, 0, 4, 5, 6);
        Mesh mesh =
                draft.set("/meshes/0/primitives/0/targets/0/NORMAL", normals).mesh();

        assertThat(array(mesh.morph(0))).startsWith(0, 0, 0, 1, 2, 3).endsWith(0, 0, 2, 4, 5, 6);
    }

    private static String cornersOf(Mesh mesh) {
        return IntStream.range(0, mesh.indices().limit())
                .mapToObj(i -> Integer.toString(mesh.indices().get(i)))
                .collect(Collectors.joining());
    }
}
