package dev.madang.desktop.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.desktop.internal.scene.Cascade;
import java.nio.ByteBuffer;

/** How far the sun's light gets, in one layer for each cascade. It lives as long as its context. */
final class ShadowMap {
    private final int texture = glGenTextures();
    private final int framebuffer = glGenFramebuffers();
    private final int sampler = Textures.sampler(GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);

    ShadowMap() {
        bind();
        glTexImage3D(
                GL_TEXTURE_2D_ARRAY,
                0,
                GL_DEPTH_COMPONENT16,
                Cascade.SIZE,
                Cascade.SIZE,
                Cascade.COUNT,
                0,
                GL_DEPTH_COMPONENT,
                GL_UNSIGNED_SHORT,
                (ByteBuffer) null);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
        glSamplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }

    /** Makes one layer the target, and clears it. */
    void begin(int cascade) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture, 0, cascade);
        glViewport(0, 0, Cascade.SIZE, Cascade.SIZE);
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    void bind() {
        Unit.SHADOW.bind(GL_TEXTURE_2D_ARRAY, texture, sampler);
    }
}
