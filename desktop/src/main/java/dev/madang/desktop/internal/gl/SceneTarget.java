package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.assets.model.Srgb;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.math.Color;

/**
 * The image that a 3D scene is drawn into. It is sRGB, so that light blends as linear. The canvas blends its colours as they
 * are written, and WebGL 2 cannot switch one image between the two, so the finished scene is copied under the canvas. It
 * lives as long as its context.
 */
final class SceneTarget {
    private static final String VERTEX_SHADER = """
            void main() {
                gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0);
            }
            """;

    /** Reading the texture decodes it, so this encodes it again. */
    private static final String FRAGMENT_SHADER = """
            uniform sampler2D scene;
            out vec4 result;

            void main() {
                vec3 light = texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb;
                vec3 curved = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
                result = vec4(mix(curved, 12.92 * light, lessThan(light, vec3(0.0031308))), 1.0);
            }
            """;

    private final Gl gl;
    private final int mostSamples;
    private final FrameBuffer sampled;
    private final int resolved;
    private final int texture;
    private final int vertexArray;
    private final Shader shader;
    private int width;
    private int height;

    SceneTarget(Gl gl) {
        this.gl = gl;
        mostSamples = gl.getInteger(GL_MAX_SAMPLES);
        sampled = new FrameBuffer(gl, GL_SRGB8_ALPHA8, true);
        resolved = gl.genFramebuffers();
        texture = gl.genTextures();
        vertexArray = gl.genVertexArrays();
        shader = new Shader(gl, VERTEX_SHADER, FRAGMENT_SHADER);
    }

    /** Starts a frame that is filled with one colour, and has some samples for each pixel. */
    void begin(Viewport viewport, Color background, int samples) {
        sampled.fit(viewport.width(), viewport.height(), Math.min(samples, mostSamples));
        if (viewport.width() != width || viewport.height() != height) {
            width = viewport.width();
            height = viewport.height();
            bindTexture();
            gl.texImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, width, height, GL_RGBA, GL_UNSIGNED_BYTE, null);
            gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
            gl.bindFramebuffer(GL_FRAMEBUFFER, resolved);
            gl.framebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        }
        bind();
        clear(background);
    }

    void bind() {
        gl.bindFramebuffer(GL_FRAMEBUFFER, sampled.name);
        gl.viewport(0, 0, width, height);
    }

    /** Clears the colour and the depth, within the scissor if there is one. */
    void clear(Color color) {
        gl.clearColor(Srgb.toLinear(color.red()), Srgb.toLinear(color.green()), Srgb.toLinear(color.blue()), 1);
        gl.clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    /** Covers a target of the same size with the scene, and leaves that bound with its depth untouched. */
    void copyTo(RenderTarget target) {
        gl.bindFramebuffer(GL_READ_FRAMEBUFFER, sampled.name);
        gl.bindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved);
        gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        target.bind();
        gl.disable(GL_DEPTH_TEST);
        gl.disable(GL_CULL_FACE);
        shader.use();
        bindTexture();
        gl.bindVertexArray(vertexArray);
        gl.drawArrays(GL_TRIANGLES, 0, 3);
    }

    private void bindTexture() {
        gl.activeTexture(GL_TEXTURE0);
        gl.bindSampler(0, 0);
        gl.bindTexture(GL_TEXTURE_2D, texture);
    }
}
