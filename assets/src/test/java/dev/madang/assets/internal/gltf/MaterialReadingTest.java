package dev.madang.assets.internal.gltf;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Material.Blend;
import dev.madang.assets.model.Mesh.Attribute;
import dev.madang.assets.model.Model.Part;
import dev.madang.assets.model.Srgb;
import dev.madang.assets.model.Texture;
import dev.madang.assets.model.Texture.Wrap;
import dev.madang.math.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaterialReadingTest {
    @ParameterizedTest
    @CsvSource({"OPAQUE, OPAQUE, 1", "MASK, CUTOUT, 0.25", "BLEND, TRANSPARENT, 0.25"})
    void coloursBecomeSrgbAndOnlyAnOpaqueOneIgnoresAlpha(String mode, Blend blend, float alpha) {
        Material material = read("{pbrMetallicRoughness: {baseColorFactor: [0.5, 0, 1, 0.25]}, alphaMode: '" + mode
                + "', alphaCutoff: 0.75, doubleSided: true}");

        assertThat(material.albedo().red()).isCloseTo(0.7354f, within(1e-4f));
        assertThat(material.albedo().alpha()).isEqualTo(alpha);
        assertThat(material.blend()).isEqualTo(blend);
        assertThat(material.cutoff()).isEqualTo(0.75f);
        assertThat(material.isDoubleSided()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0, 0.5, 30, 0.16, 1", "0, 1, 1, 0.01, 1", "0, 0, 512, 1, 1", "1, 1, 1, 0.125, 0.5"})
    void roughnessAndMetalSetTheHighlight(float metal, float rough, float shininess, float specular, float diffuse) {
        Material material = read("{pbrMetallicRoughness: {baseColorFactor: [0.5, 0, 0, 1], metallicFactor: " + metal
                + ", roughnessFactor: " + rough + "}}");

        assertThat(material.shininess()).isEqualTo(shininess);
        assertThat(Srgb.toLinear(material.specular().red())).isCloseTo(specular, within(1e-5f));
        assertThat(Srgb.toLinear(material.diffuse().red())).isCloseTo(diffuse, within(1e-5f));
    }

    @Test
    void emissiveStrengthGoesPastWhite() {
        Material material = read("{emissiveFactor: [0.5, 0, 0], emissiveTexture: {index: 0},"
                + " normalTexture: {index: 0, scale: 2},"
                + " extensions: {KHR_materials_emissive_strength: {emissiveStrength: 8}}}");

        assertThat(Srgb.toLinear(material.emissive().red())).isCloseTo(4, within(1e-4f));
        assertThat(material.emissiveMap()).isNotNull().isEqualTo(material.normalMap());
        assertThat(material.normalScale()).isEqualTo(2);
    }

    @Test
    void anUnlitOneShowsOnlyItsBaseColour() {
        Material material = read("{emissiveFactor: [1, 0, 0], extensions: {KHR_materials_unlit: {}}}");

        assertThat(material).isEqualTo(Material.unlit(material.albedo()));
    }

    @Test
    void aTextureHasItsSamplerAndTransform() {
        Texture texture = requireNonNull(read("{pbrMetallicRoughness: {baseColorTexture: {index: 0, extensions:"
                        + " {KHR_texture_transform: {offset: [1, 2], scale: [3, 4], rotation: 0.5, texCoord: 1}}}}}")
                .texture());

        assertThat(texture)
                .isEqualTo(new Texture(
                        texture.image(),
                        Wrap.CLAMP,
                        Wrap.MIRROR,
                        false,
                        new Vec2(3, 4),
                        28.64789f,
                        new Vec2(1, 2),
                        true));
        assertThat(texture.image().name()).endsWith("(images[0])");
        assertThat(texture.image().bytes()).startsWith(0x89, 'P', 'N', 'G');
    }

    @Test
    void aThirdSetOfCoordinatesTakesThePlaceOfTheSecond() {
        Draft draft = Draft.flag().set("/materials/0/normalTexture", "{index: 0, texCoord: 2}");
        Part part = draft.attribute("TEXCOORD_2", draft.floats("VEC2", 1, 2, 3, 4, 5, 6, 7, 8))
                .model()
                .parts()
                .get(0);

        assertThat(requireNonNull(part.material().texture()).secondUv()).isFalse();
        assertThat(requireNonNull(part.material().normalMap()).secondUv()).isTrue();
        assertThat(Draft.array(part.mesh().get(Attribute.SECOND_UV))).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
    }

    private static Material read(String json) {
        return Draft.flag().set("/materials/0", json).model().parts().get(0).material();
    }
}
