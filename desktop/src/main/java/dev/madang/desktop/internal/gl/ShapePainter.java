package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.backend.Glyph;
import dev.madang.desktop.internal.backend.ShapedLine;
import dev.madang.desktop.internal.draw.Affine;
import dev.madang.desktop.internal.draw.Batch;
import dev.madang.desktop.internal.draw.TriangleList;
import org.jspecify.annotations.Nullable;

/** Gathers shapes and text, and draws them in one call. It lives as long as its context. */
final class ShapePainter {
    private static final String VERTEX_SHADER = Surface.GLSL + """
            layout(location = 0) in vec3 position;
            layout(location = 1) in vec2 vertexTexel;
            layout(location = 2) in vec4 vertexColor;
            out vec2 texel;
            flat out vec4 color;
            void main() {
                gl_Position = vec4(toClip(position.xy), position.z * 2.0 - 1.0, 1.0);
                texel = vertexTexel;
                color = vec4(vertexColor.rgb * vertexColor.a, vertexColor.a);
            }
            """;
    private static final String FRAGMENT_SHADER = """
            uniform sampler2D atlas;
            uniform bool atlasHasColors;
            in vec2 texel;
            flat in vec4 color;
            out vec4 result;
            void main() {
                clip();
                result = color;
                if (texel.x > -0.5) {
                    vec4 glyph = textureLod(atlas, texel, 0.0);
                    result *= atlasHasColors ? glyph : glyph.rrrr;
                }
            }
            """;

    /** Half the height of a capital letter, in ems, near enough for any font. */
    private static final float MIDDLE = 0.36f;
    /** Below this size in pixels, letters that are placed to whole pixels look unevenly spaced. */
    private static final int SMALL = 48;
    /** The colour bits of RGBA. An emoji takes only the text's alpha. */
    private static final int WHITE = 0xFFFFFF00;

    private final Gl gl;
    private final Shader unclipped;
    private final Clipping clipping;
    private final int vertexArray;
    private final int vertexBuffer;
    private final TriangleList gathered = new TriangleList();
    private final Affine placement = new Affine();
    private @Nullable Shader clipped;
    private @Nullable GlyphAtlas letters;
    private @Nullable GlyphAtlas emoji;
    /** That of the glyphs that have been gathered. */
    private @Nullable GlyphAtlas atlas;

    private Surface surface = Surface.NONE;

    ShapePainter(Gl gl, Clipping clipping) {
        this.gl = gl;
        unclipped = new Shader(gl, VERTEX_SHADER, Clipping.function(false) + FRAGMENT_SHADER);
        vertexArray = gl.genVertexArrays();
        vertexBuffer = gl.genBuffers();
        this.clipping = clipping;
        gl.bindVertexArray(vertexArray);
        gl.bindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        attribute(0, 3, GL_FLOAT, 0);
        attribute(1, 2, GL_FLOAT, TriangleList.TEXTURE_OFFSET);
        attribute(2, 4, GL_UNSIGNED_BYTE, TriangleList.COLOR_OFFSET);
    }

    void begin(Surface next) {
        surface = next;
    }

    void addShapes(TriangleList source, Batch batch) {
        gathered.append(source, batch.start, batch.end);
    }

    void addText(ShapedLine line, Batch batch) {
        Affine toPixels = batch.toPixels;
        float em = toPixels.largestScale();
        float size = Math.min(GlyphAtlas.MAX_SIZE, em < SMALL ? Math.max(1, Math.round(2 * em) / 2f) : Math.round(em));
        float start = -batch.anchor * line.width();
        // Text stays sharp only if its pixels fall on the target's.
        boolean aligned = toPixels.isUpright() && em >= 1 && em <= GlyphAtlas.MAX_SIZE;
        if (Float.isNaN(toPixels.x(0, 0) + toPixels.y(0, 0))) {
            // Rounding would put it in the corner.
            return;
        }
        float left = Math.round(toPixels.x(start, -MIDDLE));
        float baseline = Math.round(toPixels.y(start, -MIDDLE));
        for (ShapedLine.Placed placed : line.glyphs()) {
            float shift = 0;
            if (aligned) {
                float x = em < SMALL ? Math.round(4 * em * placed.x()) / 4f : Math.round(em * placed.x());
                shift = x - (float) Math.floor(x);
                placement.reset().translate(left + x - shift, baseline - Math.round(em * placed.y()));
            } else {
                placement.set(toPixels).translate(start + placed.x(), -MIDDLE - placed.y());
                placement.scale(1 / size, 1 / size);
            }
            if (isNearTarget(placement.x(0, 0), placement.y(0, 0), 4 * em)) {
                boolean inColor = placed.glyph().hasColors() && !batch.silhouette;
                addGlyph(
                        useAtlas(inColor).find(placed.glyph(), size, shift), inColor ? batch.rgba | WHITE : batch.rgba);
            }
        }
    }

    void flush() {
        if (gathered.vertexCount() == 0) {
            return;
        }
        Shader shader = clipping.isOn() ? clipped() : unclipped;
        shader.use();
        clipping.passTo(shader);
        surface.passTo(gl, shader);
        if (atlas != null) {
            atlas.bind();
            gl.uniform1i(shader.uniform("atlasHasColors"), atlas.keepsColors() ? 1 : 0);
        }
        gl.enable(GL_DEPTH_TEST);
        gl.depthFunc(GL_NOTEQUAL);
        gl.bindVertexArray(vertexArray);
        gl.bindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        gl.bufferData(GL_ARRAY_BUFFER, gathered.bytes(), GL_STREAM_DRAW);
        gl.drawArrays(GL_TRIANGLES, 0, gathered.vertexCount());
        gathered.clear();
    }

    private Shader clipped() {
        if (clipped == null) {
            clipped = new Shader(gl, VERTEX_SHADER, Clipping.function(true) + FRAGMENT_SHADER);
        }
        return clipped;
    }

    private boolean isNearTarget(float x, float y, float reach) {
        return x > -reach && x < surface.width() + reach && y > -reach && y < surface.height() + reach;
    }

    /** Draws the quad in by a pixel of its margin, since a sample at an edge reads the texture a little beyond it. */
    private void addGlyph(GlyphAtlas.Entry entry, int rgba) {
        Glyph.Bounds ink = entry.ink();
        if (!ink.isEmpty()) {
            float side = GlyphAtlas.SIDE;
            gathered.glyph(
                    rgba,
                    placement.scale(1, -1).translate(ink.left() + 1, ink.top() + 1),
                    ink.width() - 2,
                    ink.height() - 2,
                    (entry.atlasX() + 1) / side,
                    (entry.atlasY() + 1) / side,
                    (entry.atlasX() + ink.width() - 1) / side,
                    (entry.atlasY() + ink.height() - 1) / side);
        }
    }

    /** Each is made on first use, so a program with no text, or no emoji, does without. */
    private GlyphAtlas useAtlas(boolean inColor) {
        GlyphAtlas wanted = inColor ? emoji : letters;
        if (wanted == null) {
            wanted = new GlyphAtlas(gl, inColor, this::flush);
            emoji = inColor ? wanted : emoji;
            letters = inColor ? letters : wanted;
        }
        if (atlas != null && atlas != wanted) {
            flush();
        }
        atlas = wanted;
        return wanted;
    }

    private void attribute(int location, int count, int type, int offset) {
        gl.enableVertexAttribArray(location);
        gl.vertexAttribPointer(location, count, type, type != GL_FLOAT, TriangleList.VERTEX_BYTES, offset);
    }
}
