package dev.madang.desktop.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.assets.model.Texture;
import dev.madang.desktop.internal.image.Image;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.opengl.GL33C;

/** The images of materials and of the sky. It lives as long as its context. */
final class SurfaceTextures {
    private record Sampling(Texture.Wrap wrapU, Texture.Wrap wrapV, boolean smooth) {}

    private final GpuCache<Image, Integer> colors =
            new GpuCache<>(image -> Textures.upload(image, GL_SRGB8_ALPHA8), GL33C::glDeleteTextures);
    private final GpuCache<Image, Integer> directions =
            new GpuCache<>(image -> Textures.upload(image, GL_RGBA8), GL33C::glDeleteTextures);
    private final Map<Sampling, Integer> samplers = new HashMap<>();

    void bind(Unit unit, Texture texture) {
        Image image = texture.image().load(Image.READER).get();
        int sampler = samplers.computeIfAbsent(
                new Sampling(texture.wrapU(), texture.wrapV(), texture.smooth()),
                key -> Textures.sampler(
                        GL_LINEAR_MIPMAP_LINEAR,
                        key.smooth ? GL_LINEAR : GL_NEAREST,
                        mode(key.wrapU),
                        mode(key.wrapV)));
        unit.activate();
        unit.bind(GL_TEXTURE_2D, (unit == Unit.NORMAL ? directions : colors).get(image), sampler);
    }

    void sweep() {
        colors.sweep();
        directions.sweep();
    }

    private static int mode(Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GL_REPEAT;
            case MIRROR -> GL_MIRRORED_REPEAT;
            case CLAMP -> GL_CLAMP_TO_EDGE;
        };
    }
}
