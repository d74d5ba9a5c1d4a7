package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.UserError;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.image.Image;
import dev.madang.desktop.internal.image.Raster;
import java.nio.ByteBuffer;

/** Makes textures with mipmaps out of images. Each is left bound to the active unit. */
final class Textures {
    private Textures() {}

    /** Multiplies colour by alpha, so that filtering never mixes in the colour of a clear pixel. */
    static int premultiplied(Gl gl, Image image) {
        byte[] rgba = image.rgba.clone();
        for (int at = 0; at < rgba.length; at += 4) {
            int alpha = rgba[at + 3] & 0xFF;
            for (int channel = at; alpha < 255 && channel < at + 3; channel++) {
                rgba[channel] = (byte) (((rgba[channel] & 0xFF) * alpha + 127) / 255);
            }
        }
        return upload(gl, new Image(image.name, image.width, image.height, rgba), GL_RGBA8);
    }

    static void requireFits(Gl gl, Raster image) {
        int most = gl.getInteger(GL_MAX_TEXTURE_SIZE);
        if (Math.max(image.width, image.height) > most) {
            throw new UserError(image.name + ": this graphics driver takes up to " + most + " pixels a side");
        }
    }

    static int upload(Gl gl, Image image, int format) {
        requireFits(gl, image);
        int texture = gl.genTextures();
        gl.bindTexture(GL_TEXTURE_2D, texture);
        gl.texImage2D(
                GL_TEXTURE_2D,
                0,
                format,
                image.width,
                image.height,
                GL_RGBA,
                GL_UNSIGNED_BYTE,
                ByteBuffer.wrap(image.rgba));
        gl.generateMipmap(GL_TEXTURE_2D);
        return texture;
    }

    /** Returns a new sampler. */
    static int sampler(Gl gl, int minFilter, int magFilter, int wrapS, int wrapT) {
        int sampler = gl.genSamplers();
        gl.samplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, minFilter);
        gl.samplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, magFilter);
        gl.samplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrapS);
        gl.samplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrapT);
        return sampler;
    }
}
