package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.assets.model.Texture;
import dev.madang.desktop.internal.backend.DriverCache;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.image.Image;
import java.util.HashMap;
import java.util.Map;

/** The images of materials and of the sky. It lives as long as its context. */
final class SurfaceTextures {
    private record Sampling(Texture.Wrap wrapU, Texture.Wrap wrapV, boolean smooth) {}

    private final Gl gl;
    private final DriverCache<Image, Integer> colors;
    private final DriverCache<Image, Integer> directions;
    private final Map<Sampling, Integer> samplers = new HashMap<>();

    SurfaceTextures(Gl gl) {
        this.gl = gl;
        colors = new DriverCache<>(image -> Textures.upload(gl, image, GL_SRGB8_ALPHA8), gl::deleteTextures);
        directions = new DriverCache<>(image -> Textures.upload(gl, image, GL_RGBA8), gl::deleteTextures);
    }

    void bind(TextureUnit unit, Texture texture) {
        Image image = texture.image().load(Image.READER).get();
        int sampler = samplers.computeIfAbsent(
                new Sampling(texture.wrapU(), texture.wrapV(), texture.smooth()),
                key -> Textures.sampler(
                        gl,
                        GL_LINEAR_MIPMAP_LINEAR,
                        key.smooth ? GL_LINEAR : GL_NEAREST,
                        mode(key.wrapU),
                        mode(key.wrapV)));
        unit.activate(gl);
        unit.bind(gl, GL_TEXTURE_2D, (unit == TextureUnit.NORMAL ? directions : colors).get(image), sampler);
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
