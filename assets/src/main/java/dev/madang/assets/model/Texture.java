package dev.madang.assets.model;

import dev.madang.assets.AssetFile;
import dev.madang.math.Vec2;

/**
 * A PNG or JPEG on a surface, and how it lies there. A server never decodes it. A mesh's coordinates are scaled, then
 * turned, then moved, as in glTF's {@code KHR_texture_transform}. Immutable.
 *
 * @param smooth false for pixel art, whose pixels stay square when enlarged
 * @param degrees how far the coordinates turn, counter-clockwise on the image
 * @param secondUv whether it goes by {@link Mesh.Attribute#SECOND_UV}
 */
public record Texture(
        AssetFile image,
        Wrap wrapU,
        Wrap wrapV,
        boolean smooth,
        Vec2 scale,
        float degrees,
        Vec2 offset,
        boolean secondUv) {
    /** What lies outside the image. */
    public enum Wrap {
        /** The image again, as with tiles. */
        REPEAT,
        /** The image again, with every other copy flipped so that no seam shows. */
        MIRROR,
        /** The nearest pixel of its edge. */
        CLAMP
    }

    /** Starts to decode the image in the background, if its assets are those of a view. {@link #of} is shorter. */
    public Texture {
        image.preloadImage();
    }

    /** Returns a smooth texture that repeats. */
    public static Texture of(AssetFile image) {
        return new Texture(image, Wrap.REPEAT, Wrap.REPEAT, true, Vec2.ONE, 0, Vec2.ZERO, false);
    }

    /** Returns this repeated some times across and down. */
    public Texture tiled(float across, float down) {
        return new Texture(image, wrapU, wrapV, smooth, new Vec2(across, down), degrees, offset, secondUv);
    }

    /** Returns another image that lies as this does. */
    public Texture withImage(AssetFile other) {
        return new Texture(other, wrapU, wrapV, smooth, scale, degrees, offset, secondUv);
    }

    /** Returns this with pixels that stay square when enlarged, as for pixel art. */
    public Texture pixelated() {
        return new Texture(image, wrapU, wrapV, false, scale, degrees, offset, secondUv);
    }
}
