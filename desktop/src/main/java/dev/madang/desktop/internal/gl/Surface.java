package dev.madang.desktop.internal.gl;

import dev.madang.desktop.internal.backend.Gl;

/**
 * What a draw list is drawn into, with its size in pixels.
 *
 * @param topFirst whether it is a texture, whose first row is its top, where a frame's is its bottom
 * @param time the seconds that shaders are told
 */
record Surface(int framebuffer, int width, int height, boolean topFirst, float time) {
    static final Surface NONE = new Surface(0, 0, 0, false, 0);

    /** Defines {@code toClip}, which takes pixels from the bottom left to clip space. */
    static final String GLSL = """
            uniform vec4 targetSize;
            vec2 toClip(vec2 pixel) {
                return (pixel / targetSize.xy * 2.0 - 1.0) * targetSize.zw;
            }
            """;

    void bind(Gl gl) {
        gl.bindFramebuffer(Gl.GL_FRAMEBUFFER, framebuffer);
        gl.viewport(0, 0, width, height);
    }

    /** Tells the shader in use what {@link #GLSL} needs. */
    void passTo(Gl gl, Shader shader) {
        gl.uniform4f(shader.uniform("targetSize"), width, height, 1, topFirst ? -1 : 1);
    }
}
