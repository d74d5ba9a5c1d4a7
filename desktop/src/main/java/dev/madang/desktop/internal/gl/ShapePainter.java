package dev.madang.desktop.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.desktop.internal.draw.Affine;
import dev.madang.desktop.internal.draw.Batch;
import dev.madang.desktop.internal.draw.Triangles;
import dev.madang.desktop.internal.text.Line;
import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;

/** Gathers shapes and text, and draws them in one call. It lives as long as its context. */
final class ShapePainter {
    private static final String VERTEX_SHADER = """
            #version 330 core
            layout(location = 0) in vec3 position;
            layout(location = 1) in vec2 vertexTexel;
            layout(location = 2) in vec4 vertexColor;
            uniform vec2 targetSize;
            out vec2 texel;
            flat out vec4 color;
            CLIPPING
            void main() {
                clip(position.xy);
                gl_Position = vec4(vec3(position.xy / targetSize, position.z) * 2.0 - 1.0, 1.0);
                texel = vertexTexel;
                color = vec4(vertexColor.rgb * vertexColor.a, vertexColor.a);
            }
            """;
    private static final String FRAGMENT_SHADER = """
            #version 330 core
            uniform sampler2D atlas;
            in vec2 texel;
            flat in vec4 color;
            out vec4 result;
            void main() {
                result = color;
                if (texel.x > -0.5) {
                    result *= textureLod(atlas, texel, 0.0);
                }
            }
            """;

    /** Half the height of a capital letter, in ems, near enough for any font. */
    private static final float MIDDLE = 0.36f;
    /** Below this size in pixels, letters that are placed to whole pixels look unevenly spaced. */
    private static final int SMALL = 48;
    /** The colour bits of RGBA. An emoji takes only the text's alpha. */
    private static final int WHITE = 0xFFFFFF00;

    private final Shader shader = new Shader(Clipping.addTo(VERTEX_SHADER), FRAGMENT_SHADER);
    private final Clipping clipping;
    private final int vertexArray = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final Triangles gathered = new Triangles();
    private final Affine placement = new Affine();
    private @Nullable GlyphAtlas letters;
    private @Nullable GlyphAtlas emoji;
    /** That of the glyphs that have been gathered. */
    private @Nullable GlyphAtlas atlas;

    private int width;
    private int height;

    ShapePainter(Clipping clipping) {
        this.clipping = clipping;
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        attribute(0, 3, GL_FLOAT, 0);
        attribute(1, 2, GL_FLOAT, Triangles.TEXTURE_OFFSET);
        attribute(2, 4, GL_UNSIGNED_BYTE, Triangles.COLOR_OFFSET);
    }

    void setTargetSize(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
    }

    void addShapes(Triangles source, Batch batch) {
        gathered.append(source, batch.start, batch.end);
    }

    void addText(Line line, Batch batch) {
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
        for (Line.Placed placed : line.glyphs()) {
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
        shader.use();
        clipping.passTo(shader);
        glUniform2f(shader.uniform("targetSize"), width, height);
        if (atlas != null) {
            atlas.bind();
        }
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_NOTEQUAL);
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBufferData(GL_ARRAY_BUFFER, gathered.bytes(), GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLES, 0, gathered.vertexCount());
        gathered.clear();
    }

    private boolean isNearTarget(float x, float y, float reach) {
        return x > -reach && x < width + reach && y > -reach && y < height + reach;
    }

    /** Draws the quad in by a pixel of its margin, since a sample at an edge reads the texture a little beyond it. */
    private void addGlyph(GlyphAtlas.Entry entry, int rgba) {
        Rectangle ink = entry.ink();
        if (!ink.isEmpty()) {
            float side = GlyphAtlas.SIDE;
            gathered.glyph(
                    rgba,
                    placement.scale(1, -1).translate(ink.x + 1, ink.y + 1),
                    ink.width - 2,
                    ink.height - 2,
                    (entry.atlasX() + 1) / side,
                    (entry.atlasY() + 1) / side,
                    (entry.atlasX() + ink.width - 1) / side,
                    (entry.atlasY() + ink.height - 1) / side);
        }
    }

    /** Each is made on first use, so a program with no text, or no emoji, does without. */
    private GlyphAtlas useAtlas(boolean inColor) {
        GlyphAtlas wanted = inColor ? emoji : letters;
        if (wanted == null) {
            wanted = new GlyphAtlas(inColor, this::flush);
            emoji = inColor ? wanted : emoji;
            letters = inColor ? letters : wanted;
        }
        if (atlas != null && atlas != wanted) {
            flush();
        }
        atlas = wanted;
        return wanted;
    }

    private static void attribute(int location, int count, int type, int offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, type != GL_FLOAT, Triangles.VERTEX_BYTES, offset);
    }
}
