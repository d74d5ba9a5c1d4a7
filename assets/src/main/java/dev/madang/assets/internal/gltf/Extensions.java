package dev.madang.assets.internal.gltf;

import java.util.List;

/** Decides which extensions a file may depend on. */
final class Extensions {
    static final String INSTANCING = "EXT_mesh_gpu_instancing";

    private static final List<String> READ = List.of(
            INSTANCING,
            "KHR_materials_emissive_strength",
            "KHR_materials_unlit",
            "KHR_mesh_quantization",
            "KHR_texture_transform");

    /** Without one of these, every mesh still has its shape, its place and its base colour. */
    private static final List<String> PASSED_OVER = List.of(
            "EXT_instance_features",
            "EXT_lights_ies",
            "EXT_lights_image_based",
            "EXT_mesh_features",
            "EXT_mesh_manifold",
            "EXT_structural_metadata",
            "KHR_animation_pointer",
            "KHR_audio",
            "KHR_audio_emitter",
            "KHR_lights_punctual",
            "KHR_materials_anisotropy",
            "KHR_materials_clearcoat",
            "KHR_materials_diffuse_transmission",
            "KHR_materials_dispersion",
            "KHR_materials_ior",
            "KHR_materials_iridescence",
            "KHR_materials_sheen",
            "KHR_materials_specular",
            "KHR_materials_transmission",
            "KHR_materials_variants",
            "KHR_materials_volume",
            "KHR_materials_volume_scatter",
            "KHR_node_hoverability",
            "KHR_node_selectability",
            "KHR_xmp",
            "KHR_xmp_json_ld",
            "MSFT_lod");

    /** These hold a material's colours or images, so only a reader that leaves out materials can pass them over. */
    private static final List<String> OF_MATERIALS = List.of(
            "EXT_texture_avif",
            "EXT_texture_webp",
            "KHR_materials_pbrSpecularGlossiness",
            "KHR_texture_basisu",
            "MSFT_texture_dds");

    private static final int NAMES_SHOWN = 8;

    private Extensions() {}

    static void checkRequired(Json required, boolean readsMaterials) {
        List<String> unknown = required.items().stream()
                .filter(name -> !isHarmless(name.text()) && (readsMaterials || !OF_MATERIALS.contains(name.text())))
                .limit(NAMES_SHOWN)
                .map(Json::shown)
                .toList();
        if (!unknown.isEmpty()) {
            throw required.error(
                    "has " + String.join(" and ", unknown) + ", which Madang does not support; export without that");
        }
    }

    /**
     * Refuses something that lacks its plain data, if an extension may hold that instead. Not every tool lists such an
     * extension as required.
     */
    static void refuseAsOnlySource(Json owner, String data) {
        for (String name : owner.get("extensions").keys()) {
            if (!isHarmless(name)) {
                throw owner.error("has " + data + " only in \"" + name.replaceAll("\\p{Cc}", " ")
                        + "\", which Madang does not support; export without that");
            }
        }
    }

    private static boolean isHarmless(String name) {
        return READ.contains(name) || PASSED_OVER.contains(name);
    }
}
