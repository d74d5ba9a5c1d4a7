package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.graphics.Blend;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.draw.Affine;
import dev.madang.desktop.internal.draw.Batch;
import dev.madang.desktop.internal.draw.Covering;
import dev.madang.desktop.internal.draw.Shading;
import dev.madang.math.Color;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Covers a whole surface with light, with fog, or with itself as a game's shader sees it. It lives as long as its context. */
final class CoveringPainter {
    /** One triangle, whose {@code place} runs from 0 to 1 across the surface in the order of its rows. */
    private static final String VERTEX_SHADER = """
            out vec2 place;
            void main() {
                place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
                gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
            }
            """;

    private static final String LIGHT_SHADER = """
            uniform sampler2D light;
            in vec2 place;
            out vec4 result;
            void main() {
                clip();
                result = textureLod(light, place, 0.0);
            }
            """;

    /** An edge fades wholly on its seen side, so no part of a cell behind a wall shows. */
    private static final String FOG_SHADER = """
            uniform sampler2D cells;
            uniform vec4 axes;
            uniform vec2 start;
            uniform vec4 unseen;
            uniform vec4 remembered;
            in vec2 place;
            out vec4 result;
            void main() {
                clip();
                vec2 levels = textureLod(cells, start + place.x * axes.xy + place.y * axes.zw, 0.0).rg;
                vec2 shown = smoothstep(0.5, 1.0, levels);
                result = mix(unseen, remembered * (1.0 - shown.y), shown.x);
            }
            """;

    private static final String PICTURE_SHADER = """
            uniform sampler2D picture;
            uniform bool topFirst;
            uniform vec2 size;
            uniform float time;
            in vec2 place;
            out vec4 result;
            vec2 upright(vec2 uv) {
                return topFirst ? uv : vec2(uv.x, 1.0 - uv.y);
            }
            vec4 pixel(vec2 uv) {
                vec4 color = textureLod(picture, upright(uv), 0.0);
                return topFirst ? vec4(color.rgb / max(color.a, 1e-6), color.a) : vec4(color.rgb, 1.0);
            }
            vec4 shade(vec2 uv);
            void main() {
                clip();
                vec4 color = clamp(shade(upright(place)), 0.0, 1.0);
                result = vec4(color.rgb * color.a, color.a);
            }
            """;

    private final Gl gl;
    private final Clipping clipping;
    private final CanvasTextures textures;
    private final GameShaders gameShaders;
    private final Map<String, Shader> shaders = new HashMap<>();
    private final int vertexArray;
    private final int smooth;
    private final ScratchTexture copy;
    private final Affine toCells = new Affine();
    private @Nullable LightMapPainter lightMap;

    CoveringPainter(Gl gl, Clipping clipping, CanvasTextures textures, GameShaders gameShaders) {
        this.gl = gl;
        this.clipping = clipping;
        this.textures = textures;
        this.gameShaders = gameShaders;
        vertexArray = gl.genVertexArrays();
        smooth = Textures.sampler(gl, GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
        copy = new ScratchTexture(gl);
    }

    /**
     * Tells whether a batch is black fog that lies right on top of light. Both only darken, so the fog can go into the
     * light's coarse texture, which saves a pass over the whole surface.
     */
    static boolean joins(Batch below, Batch above) {
        return below.covering instanceof Covering.Light
                && above.covering instanceof Covering.Fog fog
                && isBlack(fog.unseen())
                && isBlack(fog.remembered())
                && below.clip.equals(above.clip);
    }

    private static boolean isBlack(Color color) {
        return color.red() == 0 && color.green() == 0 && color.blue() == 0;
    }

    /** Paints a batch's covering, and one that {@link #joins} it. Leaves the surface bound, and the blending in any state. */
    void paint(Batch batch, @Nullable Batch joined, Surface surface) {
        Covering covering = batch.covering;
        Affine toPixels = batch.toPixels;
        gl.disable(GL_DEPTH_TEST);
        if (covering instanceof Covering.Light light) {
            prepareLight(light, toPixels, joined, surface);
        } else if (covering instanceof Covering.Fog fog) {
            prepareFog(use(FOG_SHADER, clipping.isOn()), fog, toPixels, surface);
        } else if (covering instanceof Shading shading) {
            preparePicture(shading, surface);
        }
        surface.bind(gl);
        cover();
    }

    private void cover() {
        gl.bindVertexArray(vertexArray);
        gl.drawArrays(GL_TRIANGLES, 0, 3);
    }

    private void prepareLight(Covering.Light light, Affine toPixels, @Nullable Batch joined, Surface surface) {
        if (lightMap == null) {
            lightMap = new LightMapPainter(gl);
        }
        lightMap.paint(light, toPixels, surface);
        if (joined != null && joined.covering instanceof Covering.Fog fog) {
            prepareFog(use(FOG_SHADER, false), fog, joined.toPixels, surface);
            cover();
        }
        lightMap.bindForReading();
        use(LIGHT_SHADER, clipping.isOn());
        Blending.use(gl, Blend.MULTIPLY);
    }

    private void prepareFog(Shader shader, Covering.Fog fog, Affine toPixels, Surface surface) {
        textures.bind(0, fog.cells(), smooth);
        toCells.setInverse(toPixels).scale(surface.width(), surface.height());
        if (surface.topFirst()) {
            toCells.translate(0, 1).scale(1, -1);
        }
        gl.uniform4fv(shader.uniform("axes"), toCells.axes());
        gl.uniform2f(shader.uniform("start"), toCells.x(0, 0), toCells.y(0, 0));
        pass(shader.uniform("unseen"), fog.unseen());
        pass(shader.uniform("remembered"), fog.remembered());
        Blending.use(gl, Blend.NORMAL);
    }

    private void preparePicture(Shading shading, Surface surface) {
        int width = surface.width();
        int height = surface.height();
        copy.beginDrawing(width, height);
        gl.bindFramebuffer(GL_READ_FRAMEBUFFER, surface.framebuffer());
        gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        String fragment = Clipping.function(clipping.isOn()) + PICTURE_SHADER;
        Shader shader = gameShaders.use(shading, new GameShaders.Host(VERTEX_SHADER, fragment), false);
        copy.bindForReading();
        clipping.passTo(shader);
        gl.uniform1i(shader.uniform("topFirst"), surface.topFirst() ? 1 : 0);
        gl.uniform2f(shader.uniform("size"), width, height);
        gl.uniform1fv(shader.uniform("time"), new float[] {surface.time()});
        gl.disable(GL_BLEND);
    }

    private Shader use(String fragment, boolean clipped) {
        Shader shader = shaders.computeIfAbsent(
                Clipping.function(clipped) + fragment, source -> new Shader(gl, VERTEX_SHADER, source));
        shader.use();
        clipping.passTo(shader);
        return shader;
    }

    private void pass(int location, Color color) {
        float alpha = color.alpha();
        gl.uniform4f(location, color.red() * alpha, color.green() * alpha, color.blue() * alpha, alpha);
    }
}
