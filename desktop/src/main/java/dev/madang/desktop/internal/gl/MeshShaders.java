package dev.madang.desktop.internal.gl;

import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import dev.madang.assets.model.Material;
import dev.madang.assets.model.Mesh;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.scene.InstanceGroup;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compiles mesh.vert and mesh.frag for each mix of features that is drawn. It lives as long as its context. */
final class MeshShaders {
    /** Each is a define in the sources. */
    enum Feature {
        DEPTH_ONLY,
        SHADOWS,
        NORMALS,
        STRETCHED,
        FADED,
        UNLIT,
        COLORS,
        UVS,
        SKIN,
        MORPHS,
        ALBEDO_MAP,
        NORMAL_MAP,
        EMISSIVE_MAP,
        CUTOUT,
        CUSTOM
    }

    record Key(Set<Feature> features, @Nullable AssetFile custom) {}

    private record Compiled(Shader shader, String custom) {}

    private final Gl gl;
    private final Map<Key, Compiled> compiled = new HashMap<>();

    MeshShaders(Gl gl) {
        this.gl = gl;
    }

    /** {@code pass} is null, or the feature that tells a shadow pass or a shadowed one. */
    Shader get(InstanceGroup group, @Nullable Feature pass) {
        Set<Feature> features = features(group, pass);
        AssetFile file = features.contains(Feature.CUSTOM) ? group.material.shader() : null;
        String custom = file == null ? "" : file.load(CustomShader.READER).get();
        Key key = new Key(features, file);
        Compiled known = compiled.get(key);
        if (known == null || !known.custom.equals(custom)) {
            known = new Compiled(known == null ? compile(key, custom) : recompile(key, custom, known.shader), custom);
            compiled.put(key, known);
        }
        return known.shader;
    }

    private static Set<Feature> features(InstanceGroup group, @Nullable Feature pass) {
        Mesh mesh = group.mesh;
        Material material = group.material;
        boolean lit = pass != Feature.DEPTH_ONLY;
        boolean cutout = material.blend() == Material.Blend.CUTOUT;
        boolean colored = lit || cutout;
        boolean normals = mesh.has(Mesh.Attribute.NORMAL);
        Set<Feature> features = pass == null ? EnumSet.noneOf(Feature.class) : EnumSet.of(pass);
        addIf(features, Feature.SKIN, group.skinned);
        addIf(features, Feature.MORPHS, mesh.morphCount() > 0);
        addIf(features, Feature.CUTOUT, cutout);
        addIf(features, Feature.COLORS, colored && mesh.has(Mesh.Attribute.COLOR));
        addIf(features, Feature.ALBEDO_MAP, colored && material.texture() != null);
        addIf(features, Feature.CUSTOM, colored && material.shader() != null);
        addIf(features, Feature.NORMALS, lit && normals);
        addIf(features, Feature.STRETCHED, lit && normals && group.isStretched());
        addIf(features, Feature.FADED, lit && group.faded);
        addIf(features, Feature.UNLIT, lit && !normals && mesh.topology() != Mesh.Topology.TRIANGLES);
        addIf(features, Feature.NORMAL_MAP, lit && material.normalMap() != null);
        addIf(features, Feature.EMISSIVE_MAP, lit && material.emissiveMap() != null);
        addIf(
                features,
                Feature.UVS,
                features.contains(Feature.ALBEDO_MAP)
                        || features.contains(Feature.NORMAL_MAP)
                        || features.contains(Feature.EMISSIVE_MAP)
                        || features.contains(Feature.CUSTOM));
        return features;
    }

    private static void addIf(Set<Feature> features, Feature feature, boolean wanted) {
        if (wanted) {
            features.add(feature);
        }
    }

    /** A mistake in a file that was edited while the game runs leaves the old program in use. */
    private Shader recompile(Key key, String custom, Shader old) {
        try {
            Shader shader = compile(key, custom);
            old.free();
            return shader;
        } catch (AssetError e) {
            System.getLogger("dev.madang.desktop")
                    .log(System.Logger.Level.WARNING, "Not reloaded: {0}", e.getMessage());
            return old;
        }
    }

    Shader compile(Key key, String custom) {
        String defines = key.features.stream()
                .map(feature -> "#define " + feature + "\n")
                .collect(Collectors.joining());
        try {
            String fragment = Glsl.stage(defines, "mesh.frag");
            Shader shader = new Shader(
                    gl,
                    Glsl.stage(defines + DataTexture.GLSL, "mesh.vert"),
                    key.custom == null ? fragment : CustomShader.append(fragment, custom));
            TextureUnit.assignAll(gl, shader);
            return shader;
        } catch (Shader.Refused e) {
            if (key.custom == null) {
                throw e;
            }
            throw key.custom.error(CustomShader.explain(e.log, "void shade(inout Surface surface)"));
        }
    }
}
