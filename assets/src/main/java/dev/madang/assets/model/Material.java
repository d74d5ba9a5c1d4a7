package dev.madang.assets.model;

import dev.madang.assets.AssetFile;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How a surface answers light: {@code albedo × (diffuse + ambient) + specular + emissive}, where each term is this
 * material's colour for it times the light that it gets. Colours are sRGB, and are mixed as linear light. Each {@code
 * with} returns a changed copy, and equal materials are drawn together. Immutable; any thread.
 */
public final class Material {
    /** How a light's angle makes the diffuse and specular terms. */
    public enum Shading {
        /** The highlight goes by the angle between the reflected light and the eye. */
        PHONG,
        /** It goes by the angle between the normal and the direction halfway from light to eye. */
        BLINN_PHONG,
        /** As Blinn-Phong, with diffuse light that wraps around to the far side. */
        HALF_LAMBERT
    }

    /** What the albedo's alpha does. */
    public enum Blend {
        /** Nothing: the surface hides what is behind it. */
        OPAQUE,
        /** The surface has holes where alpha is below the cutoff. */
        CUTOUT,
        /** What is behind shows through. It casts no shadow. */
        TRANSPARENT,
        /** Its light is added to what is behind, as for fire. It casts no shadow. */
        ADDITIVE
    }

    private Color albedo = Colors.WHITE;
    private Color diffuse = Colors.WHITE;
    private Color specular = Color.hex(0x404040);
    private Color ambient = Colors.WHITE;
    private Color emissive = Colors.BLACK;
    private float shininess = 32;
    private Shading shading = Shading.BLINN_PHONG;
    private boolean classic;
    private Blend blend = Blend.OPAQUE;
    private float cutoff = 0.5f;
    private boolean doubleSided;
    private @Nullable Texture texture;
    private @Nullable Texture normalMap;
    private float normalScale = 1;
    private @Nullable Texture emissiveMap;
    private @Nullable AssetFile shader;

    private Material() {}

    /** Returns a slightly glossy material. It is transparent if the colour's alpha is below 1. */
    public static Material of(Color albedo) {
        return new Material().withAlbedo(albedo).withBlend(albedo.alpha() < 1 ? Blend.TRANSPARENT : Blend.OPAQUE);
    }

    /** Returns one that shows its albedo whatever the light. */
    public static Material unlit(Color albedo) {
        return of(albedo)
                .withClassic(true)
                .withDiffuse(Colors.BLACK)
                .withSpecular(Colors.BLACK)
                .withAmbient(Colors.BLACK)
                .withEmissive(Colors.WHITE);
    }

    /** Sets the surface's own colour, which multiplies its texture. It leaves the {@link #blend} as it is. */
    public Material withAlbedo(Color color) {
        return changed(copy -> copy.albedo = color);
    }

    /** Sets how much of each light is scattered; at first white. Black turns a term off. */
    public Material withDiffuse(Color color) {
        return changed(copy -> copy.diffuse = color);
    }

    /** Sets the colour of highlights; at first dark grey. */
    public Material withSpecular(Color color) {
        return changed(copy -> copy.specular = color);
    }

    /** Sets how much of the ambient light is scattered; at first white. */
    public Material withAmbient(Color color) {
        return changed(copy -> copy.ambient = color);
    }

    /** Sets the light that it gives by itself, which lights nothing else; at first black. */
    public Material withEmissive(Color color) {
        return changed(copy -> copy.emissive = color);
    }

    /**
     * Sets the highlight's exponent, from 1; at first 32. A higher one makes a smaller highlight.
     *
     * @throws IllegalArgumentException if it is below 1 or not finite
     */
    public Material withShininess(float exponent) {
        if (!(exponent >= 1 && Float.isFinite(exponent))) {
            throw new IllegalArgumentException("Shininess must be finite and from 1, but is " + exponent);
        }
        return changed(copy -> copy.shininess = exponent);
    }

    /** Sets how a light's angle makes the diffuse and specular terms; at first {@link Shading#BLINN_PHONG}. */
    public Material withShading(Shading model) {
        return changed(copy -> copy.shading = model);
    }

    /** Chooses the classic form, {@code albedo × (diffuse + specular + ambient + emissive)}. */
    public Material withClassic(boolean isClassic) {
        return changed(copy -> copy.classic = isClassic);
    }

    /** Sets what the albedo's alpha does. {@link #of} chooses between opaque and transparent. */
    public Material withBlend(Blend mode) {
        return changed(copy -> copy.blend = mode);
    }

    /** Sets the alpha below which {@link Blend#CUTOUT} makes a hole; at first 0.5. */
    public Material withCutoff(float alpha) {
        return changed(copy -> copy.cutoff = alpha);
    }

    /** Shows the backs of triangles too, lit from their own side. */
    public Material withDoubleSided(boolean bothSides) {
        return changed(copy -> copy.doubleSided = bothSides);
    }

    /** Multiplies the albedo by an image. */
    public Material withTexture(@Nullable Texture map) {
        return changed(copy -> copy.texture = map);
    }

    /** Bends the normals by a tangent-space map, in which green is up the image. {@code scale} multiplies the bend. */
    public Material withNormalMap(@Nullable Texture map, float scale) {
        return changed(copy -> {
            copy.normalMap = map;
            copy.normalScale = scale;
        });
    }

    /** Multiplies the emissive colour by an image. */
    public Material withEmissiveMap(@Nullable Texture map) {
        return changed(copy -> copy.emissiveMap = map);
    }

    /** Has a GLSL file's {@code void shade(inout Surface surface)} change each pixel before it is lit. */
    public Material withShader(@Nullable AssetFile glsl) {
        return changed(copy -> copy.shader = glsl);
    }

    /** Returns the surface's own colour, in sRGB. */
    public Color albedo() {
        return albedo;
    }

    /** Returns how much of each light is scattered; by default white, which is all of it. */
    public Color diffuse() {
        return diffuse;
    }

    /** Returns the colour of highlights; by default dark grey. */
    public Color specular() {
        return specular;
    }

    /** Returns how much of the ambient light is scattered; by default white, which is all of it. */
    public Color ambient() {
        return ambient;
    }

    /** Returns the light that it gives by itself; by default black, which is none. */
    public Color emissive() {
        return emissive;
    }

    /** Returns the highlight's exponent, from 1; by default 32. */
    public float shininess() {
        return shininess;
    }

    /** Returns its lighting model; by default {@link Shading#BLINN_PHONG}. */
    public Shading shading() {
        return shading;
    }

    /** Tells whether the albedo multiplies the specular and emissive terms too; by default it does not. */
    public boolean isClassic() {
        return classic;
    }

    /** Returns what the albedo's alpha does. */
    public Blend blend() {
        return blend;
    }

    /** Returns the alpha below which {@link Blend#CUTOUT} makes a hole; by default 0.5. */
    public float cutoff() {
        return cutoff;
    }

    /** Tells whether the backs of triangles are drawn; by default they are not. */
    public boolean isDoubleSided() {
        return doubleSided;
    }

    /** Returns the image that multiplies the albedo, or null. */
    public @Nullable Texture texture() {
        return texture;
    }

    /** Returns the tangent-space map that bends the normals, or null. */
    public @Nullable Texture normalMap() {
        return normalMap;
    }

    /** Returns what multiplies the normal map's bend; by default 1. */
    public float normalScale() {
        return normalScale;
    }

    /** Returns the image that multiplies the emissive colour, or null. */
    public @Nullable Texture emissiveMap() {
        return emissiveMap;
    }

    /** Returns the GLSL file that changes each pixel before it is lit, or null. */
    public @Nullable AssetFile shader() {
        return shader;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Material that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        // It is asked for at each draw, and these are what nearly all materials differ in.
        return 31 * (31 * albedo.hashCode() + emissive.hashCode()) + Objects.hashCode(texture);
    }

    private List<?> values() {
        return Arrays.asList(
                albedo,
                diffuse,
                specular,
                ambient,
                emissive,
                shininess,
                shading,
                classic,
                blend,
                cutoff,
                doubleSided,
                texture,
                normalMap,
                normalScale,
                emissiveMap,
                shader);
    }

    private Material changed(Consumer<Material> change) {
        Material copy = new Material();
        copy.albedo = albedo;
        copy.diffuse = diffuse;
        copy.specular = specular;
        copy.ambient = ambient;
        copy.emissive = emissive;
        copy.shininess = shininess;
        copy.shading = shading;
        copy.classic = classic;
        copy.blend = blend;
        copy.cutoff = cutoff;
        copy.doubleSided = doubleSided;
        copy.texture = texture;
        copy.normalMap = normalMap;
        copy.normalScale = normalScale;
        copy.emissiveMap = emissiveMap;
        copy.shader = shader;
        change.accept(copy);
        return copy;
    }
}
