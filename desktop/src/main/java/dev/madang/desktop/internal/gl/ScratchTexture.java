package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.Gl;

/** A smooth texture that is drawn into and then read within one step of a frame. It lives as long as its context. */
final class ScratchTexture {
    private final Gl gl;
    private final int framebuffer;
    private final int texture;
    private int width;
    private int height;

    ScratchTexture(Gl gl) {
        this.gl = gl;
        framebuffer = gl.genFramebuffers();
        texture = gl.genTextures();
    }

    /** Makes it what is drawn into, at a size in pixels. */
    void beginDrawing(int newWidth, int newHeight) {
        gl.bindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (newWidth != width || newHeight != height) {
            width = newWidth;
            height = newHeight;
            bindForReading();
            gl.texImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, GL_RGBA, GL_UNSIGNED_BYTE, null);
            gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
            gl.framebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        }
        gl.viewport(0, 0, width, height);
    }

    /** Puts it on the first texture unit. */
    void bindForReading() {
        gl.activeTexture(GL_TEXTURE0);
        gl.bindSampler(0, 0);
        gl.bindTexture(GL_TEXTURE_2D, texture);
    }
}
