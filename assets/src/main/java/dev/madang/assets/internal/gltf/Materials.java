package dev.madang.assets.internal.gltf;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Material.Blend;
import dev.madang.assets.model.Srgb;
import dev.madang.assets.model.Texture;
import dev.madang.assets.model.Texture.Wrap;
import dev.madang.internal.math.Elementary;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Approximates a document's metallic-roughness materials with Blinn-Phong ones. */
final class Materials {
    /** A material, and which two of a primitive's sets of texture coordinates it goes by. */
    record Surface(Material material, int firstUv, int secondUv) {}

    private static final String TRANSFORM = "KHR_texture_transform";
    private static final int NEAREST = 9728;
    /** The share of light that a surface other than metal reflects, seen head-on. */
    private static final float NON_METAL_REFLECTANCE = 0.04f;
    /** Stands for the average of a roughness map, which is not read. */
    private static final float MAPPED_ROUGHNESS = 0.6f;

    private static final float MAX_SHININESS = 512;

    private final Document document;
    private final Buffers buffers;
    private final Map<Integer, Surface> known = new LinkedHashMap<>();

    Materials(Document document, Buffers buffers) {
        this.document = document;
        this.buffers = buffers;
    }

    /** Returns the one that an index names, or glTF's default if it is absent. */
    Surface get(Json index) {
        Json list = document.list("materials");
        // No item is at -1, and each property of an absent material has its default.
        return known.computeIfAbsent(index.exists() ? index.indexInto(list) : -1, i -> read(list.at(i)));
    }

    private Surface read(Json json) {
        Json pbr = json.get("pbrMetallicRoughness");
        Json albedoMap = pbr.get("baseColorTexture");
        Json normalMap = json.get("normalTexture");
        Json emissiveMap = json.get("emissiveTexture");
        if (uvSets(albedoMap, normalMap, emissiveMap).size() > 2) {
            document.warn(json
                    + " uses three sets of texture coordinates, and the limit is two, so its normal map is left out");
            normalMap = normalMap.absent();
        }
        List<Integer> used = uvSets(albedoMap, normalMap, emissiveMap);
        List<Integer> sets = used.size() == 2 ? used : List.of(0, used.isEmpty() ? 1 : Math.max(1, used.get(0)));
        int secondUv = sets.get(1);

        float[] base = pbr.get("baseColorFactor").numbers(1, 1, 1, 1);
        Blend blend = blendOf(json.get("alphaMode"));
        Color albedo = color(base, 1).withAlpha(blend == Blend.OPAQUE ? 1 : share(base[3]));
        Material material = json.extension("KHR_materials_unlit").exists()
                ? Material.unlit(albedo)
                : glossed(Material.of(albedo), base, pbr)
                        .withNormalMap(
                                texture(normalMap, secondUv),
                                normalMap.get("scale").number(1))
                        .withEmissive(emissive(json))
                        .withEmissiveMap(texture(emissiveMap, secondUv));
        return new Surface(
                material.withTexture(texture(albedoMap, secondUv))
                        .withBlend(blend)
                        .withCutoff(json.get("alphaCutoff").number(0.5f))
                        .withDoubleSided(json.get("doubleSided").flag()),
                sets.get(0),
                secondUv);
    }

    /** Gives the highlight the width and the peak that glTF's would have. */
    private static Material glossed(Material material, float[] base, Json pbr) {
        boolean mapped = pbr.get("metallicRoughnessTexture").exists();
        float metal = mapped ? 0 : share(pbr.get("metallicFactor").number(1));
        float roughness = share(pbr.get("roughnessFactor").number(1)) * (mapped ? MAPPED_ROUGHNESS : 1);
        float slope = roughness * roughness;
        float exponent = Math.min(2 / (slope * slope) - 2, MAX_SHININESS);
        float[] specular = new float[3];
        for (int i = 0; i < specular.length; i++) {
            specular[i] = (NON_METAL_REFLECTANCE * (1 - metal) + share(base[i]) * metal) * (exponent + 2) / 8;
        }
        // True metal scatters nothing, but with no surroundings to mirror it would be black.
        return material.withDiffuse(color(new float[] {1, 1, 1}, 1 - metal / 2))
                .withSpecular(color(specular, 1))
                .withShininess(Math.max(1, exponent));
    }

    private static Color emissive(Json material) {
        Json strength = material.extension("KHR_materials_emissive_strength").get("emissiveStrength");
        strength.require(strength.number(1) >= 0, "0 or more");
        return color(material.get("emissiveFactor").numbers(0, 0, 0), strength.number(1));
    }

    private static Blend blendOf(Json mode) {
        return switch (mode.text("OPAQUE")) {
            case "OPAQUE" -> Blend.OPAQUE;
            case "MASK" -> Blend.CUTOUT;
            case "BLEND" -> Blend.TRANSPARENT;
            default -> throw mode.mustBe("OPAQUE, MASK or BLEND");
        };
    }

    private static List<Integer> uvSets(Json... maps) {
        return Stream.of(maps)
                .filter(Json::exists)
                .map(Materials::uvSet)
                .distinct()
                .sorted()
                .toList();
    }

    /** Blender has written -1 for a UV map that the mesh does not have. */
    private static int uvSet(Json map) {
        Json moved = map.extension(TRANSFORM).get("texCoord");
        Json set = moved.exists() ? moved : map.get("texCoord");
        return set.number(0) == -1 ? 0 : set.whole(0);
    }

    private @Nullable Texture texture(Json map, int secondUv) {
        if (!map.exists()) {
            return null;
        }
        Json texture = map.get("index").itemOf(document.list("textures"));
        if (!texture.get("source").exists()) {
            document.warn(texture + " has no PNG or JPEG image, and is left out");
            return null;
        }
        Json index = texture.get("sampler");
        Json sampler = index.exists() ? index.itemOf(document.list("samplers")) : index;
        Json transform = map.extension(TRANSFORM);
        float[] scale = transform.get("scale").numbers(1, 1);
        float[] offset = transform.get("offset").numbers(0, 0);
        return new Texture(
                buffers.image(texture.get("source")),
                wrapOf(sampler.get("wrapS")),
                wrapOf(sampler.get("wrapT")),
                sampler.get("magFilter").whole(0) != NEAREST,
                new Vec2(scale[0], scale[1]),
                (float) (transform.get("rotation").number(0) * Elementary.DEGREES_PER_RADIAN % 360),
                new Vec2(offset[0], offset[1]),
                uvSet(map) == secondUv);
    }

    private static Wrap wrapOf(Json mode) {
        return switch (mode.whole(10497)) {
            case 10497 -> Wrap.REPEAT;
            case 33648 -> Wrap.MIRROR;
            case 33071 -> Wrap.CLAMP;
            default -> throw mode.mustBe("10497, 33648 or 33071");
        };
    }

    /** glTF's factors are linear light, and a material's colours are sRGB. */
    private static Color color(float[] light, float times) {
        return new Color(
                Srgb.fromLinear(share(light[0]) * times),
                Srgb.fromLinear(share(light[1]) * times),
                Srgb.fromLinear(share(light[2]) * times),
                1);
    }

    private static float share(float factor) {
        return Math.max(0, Math.min(1, factor));
    }
}
