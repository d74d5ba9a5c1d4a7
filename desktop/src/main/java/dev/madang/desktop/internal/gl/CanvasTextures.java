package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.DriverCache;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.image.Image;
import dev.madang.desktop.internal.image.Raster;
import dev.madang.desktop.internal.image.Rgba;
import dev.madang.desktop.internal.image.WrittenImage;
import java.nio.ByteBuffer;

/** The driver's copy of each image that the canvas shows, with premultiplied alpha. It lives as long as its context. */
final class CanvasTextures {
    private static final class Copy {
        final int name;
        long revision;

        Copy(int name) {
            this.name = name;
        }
    }

    private final Gl gl;
    private final DriverCache<Raster, Copy> copies;
    private ByteBuffer staging = ByteBuffer.allocateDirect(0);

    CanvasTextures(Gl gl) {
        this.gl = gl;
        copies = new DriverCache<>(this::create, copy -> gl.deleteTextures(copy.name));
    }

    /** Binds an image's texture to a unit, brings it up to date, and returns its name. */
    int bind(int unit, Raster image, int sampler) {
        gl.activeTexture(GL_TEXTURE0 + unit);
        Copy copy = copies.get(image);
        gl.bindTexture(GL_TEXTURE_2D, copy.name);
        gl.bindSampler(unit, sampler);
        if (image instanceof WrittenImage written && written.revision() != copy.revision) {
            written.forEachChangeSince(copy.revision, (x, y, width, height) -> upload(written, x, y, width, height));
            copy.revision = written.revision();
        }
        return copy.name;
    }

    void sweep() {
        copies.sweep();
    }

    /** A texture that changes has no mipmaps, since each change would have to make them again. */
    private Copy create(Raster image) {
        if (image instanceof Image file) {
            return new Copy(Textures.premultiplied(gl, file));
        }
        Textures.requireFits(gl, image);
        int texture = gl.genTextures();
        gl.bindTexture(GL_TEXTURE_2D, texture);
        gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
        ByteBuffer clear = ByteBuffer.allocate(4 * image.width * image.height);
        gl.texImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, clear);
        return new Copy(texture);
    }

    private void upload(WrittenImage image, int left, int top, int width, int height) {
        if (staging.capacity() < 4 * width * height) {
            staging = ByteBuffer.allocateDirect(4 * width * height);
        }
        staging.clear();
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                staging.putInt(Rgba.premultiplied(image.get(x, y)));
            }
        }
        gl.texSubImage2D(GL_TEXTURE_2D, 0, left, top, width, height, GL_RGBA, GL_UNSIGNED_BYTE, staging.flip());
    }
}
