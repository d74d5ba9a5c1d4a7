package dev.madang.desktop.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.UserError;
import dev.madang.desktop.internal.image.Image;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** Makes textures with mipmaps out of images. Each is left bound to the active unit. */
public final class Textures {
    private Textures() {}

    /** Multiplies colour by alpha, so that filtering never mixes in the colour of a clear pixel. */
    static int premultiplied(Image image) {
        byte[] rgba = image.rgba.clone();
        for (int at = 0; at < rgba.length; at += 4) {
            int alpha = rgba[at + 3] & 0xFF;
            for (int channel = at; alpha < 255 && channel < at + 3; channel++) {
                rgba[channel] = (byte) (((rgba[channel] & 0xFF) * alpha + 127) / 255);
            }
        }
        return upload(new Image(image.name, image.width, image.height, rgba), GL_RGBA8);
    }

    public static int upload(Image image, int format) {
        int most = glGetInteger(GL_MAX_TEXTURE_SIZE);
        if (Math.max(image.width, image.height) > most) {
            throw new UserError(image.name + ": this graphics driver takes up to " + most + " pixels a side");
        }
        int texture = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, texture);
        ByteBuffer pixels = MemoryUtil.memAlloc(image.rgba.length).put(0, image.rgba);
        glTexImage2D(GL_TEXTURE_2D, 0, format, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        MemoryUtil.memFree(pixels);
        glGenerateMipmap(GL_TEXTURE_2D);
        return texture;
    }

    /** Returns a new sampler. */
    public static int sampler(int minFilter, int magFilter, int wrapS, int wrapT) {
        int sampler = glGenSamplers();
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, minFilter);
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, magFilter);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrapS);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrapT);
        return sampler;
    }
}
