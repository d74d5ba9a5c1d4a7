package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.scene.Cascade;

/** How far the sun's light gets, in one layer for each cascade. It lives as long as its context. */
final class ShadowMap {
    private final Gl gl;
    private final int texture;
    private final int framebuffer;
    private final int sampler;

    ShadowMap(Gl gl) {
        this.gl = gl;
        texture = gl.genTextures();
        framebuffer = gl.genFramebuffers();
        sampler = Textures.sampler(gl, GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
        bind();
        gl.texImage3D(
                GL_TEXTURE_2D_ARRAY,
                0,
                GL_DEPTH_COMPONENT16,
                Cascade.SIZE,
                Cascade.SIZE,
                Cascade.COUNT,
                GL_DEPTH_COMPONENT,
                GL_UNSIGNED_SHORT);
        gl.texParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
        gl.samplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        gl.bindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        gl.drawBuffers(GL_NONE);
        gl.readBuffer(GL_NONE);
    }

    /** Makes one layer the target, and clears it. */
    void begin(int cascade) {
        gl.bindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        gl.framebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture, 0, cascade);
        gl.viewport(0, 0, Cascade.SIZE, Cascade.SIZE);
        gl.clear(GL_DEPTH_BUFFER_BIT);
    }

    void bind() {
        TextureUnit.SHADOW.bind(gl, GL_TEXTURE_2D_ARRAY, texture, sampler);
    }
}
