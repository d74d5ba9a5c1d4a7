package dev.madang.desktop.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.desktop.draw.Affine;
import dev.madang.desktop.draw.DrawList;
import dev.madang.desktop.draw.Label;
import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;

/** Draws a {@link DrawList} into the bound target, shapes and text in one call. It lives as long as its context. */
public final class CanvasRenderer {
    private static final String VERTEX_SHADER = """
            #version 330 core
            layout(location = 0) in vec3 position;
            layout(location = 1) in vec2 vertexTexel;
            layout(location = 2) in vec4 vertexColor;
            uniform vec2 targetSize;
            out vec2 texel;
            flat out vec4 color;
            void main() {
                gl_Position = vec4(vec3(position.xy / targetSize, position.z) * 2.0 - 1.0, 1.0);
                texel = vertexTexel;
                color = vertexColor;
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
                    result.a *= textureLod(atlas, texel, 0.0).r;
                }
            }
            """;

    /** Half the height of a capital letter, in ems, near enough for any sans-serif font. */
    private static final float MIDDLE = 0.36f;

    private final DrawList list;
    private final Shader shader = new Shader(VERTEX_SHADER, FRAGMENT_SHADER);
    private final int targetSize = shader.uniform("targetSize");
    private final int vertexArray = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final Affine placement = new Affine();
    private final Runnable drawReady = this::drawReady;
    private @Nullable TextAtlas atlas;
    // The vertices between these two are complete, and not yet drawn.
    private int drawn;
    private int ready;

    public CanvasRenderer(DrawList list) {
        this.list = list;
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        attribute(0, 3, GL_FLOAT, 0);
        attribute(1, 2, GL_FLOAT, DrawList.TEXTURE_OFFSET);
        attribute(2, 4, GL_UNSIGNED_BYTE, DrawList.COLOR_OFFSET);
    }

    /** Draws into a target of a size in pixels, whose depth has been cleared. */
    public void draw(int width, int height) {
        shader.use();
        glUniform2f(targetSize, width, height);
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_NOTEQUAL);

        drawn = list.backdropStart();
        ready = list.vertexCount();
        drawReady();
        drawn = 0;
        for (Label label : list.labels()) {
            ready = label.firstVertex;
            place(label, atlas().line(label.text, label.toPixels.largestScale(), drawReady));
        }
        ready = list.backdropStart();
        drawReady();
    }

    private void drawReady() {
        if (ready > drawn) {
            if (atlas != null) {
                atlas.bind();
            }
            glBufferData(GL_ARRAY_BUFFER, list.slice(drawn, ready), GL_STREAM_DRAW);
            glDrawArrays(GL_TRIANGLES, 0, ready - drawn);
            drawn = ready;
        }
    }

    private void place(Label label, TextAtlas.Line line) {
        Affine toPixels = label.toPixels;
        float startX = -label.anchor * line.advance();
        float startY = -MIDDLE * line.size();
        if (toPixels.isUpright() && Math.round(toPixels.largestScale()) == line.size()) {
            // Text stays sharp only if its pixels fall on the target's.
            placement.reset().translate(Math.round(toPixels.x(0, 0) + startX), Math.round(toPixels.y(0, 0) + startY));
        } else {
            placement.set(toPixels).scale(1f / line.size(), 1f / line.size()).translate(startX, startY);
        }
        Rectangle ink = line.ink();
        placement.scale(1, -1).translate(ink.x, ink.y);
        int vertex = label.firstVertex;
        corner(vertex, line, 0, 0);
        corner(vertex + 1, line, ink.width, 0);
        corner(vertex + 2, line, ink.width, ink.height);
        corner(vertex + 3, line, 0, 0);
        corner(vertex + 4, line, ink.width, ink.height);
        corner(vertex + 5, line, 0, ink.height);
    }

    /** Draws the quad in by a pixel of its margin, since a sample at an edge reads the texture a little beyond it. */
    private void corner(int vertex, TextAtlas.Line line, int cornerX, int cornerY) {
        float x = cornerX == 0 ? 1 : cornerX - 1;
        float y = cornerY == 0 ? 1 : cornerY - 1;
        float u = (line.atlasX() + x) / TextAtlas.WIDTH;
        float v = (line.atlasY() + y) / TextAtlas.HEIGHT;
        list.place(vertex, placement.x(x, y), placement.y(x, y), u, v);
    }

    /** Fonts take a while to load, so a program with no text does without. */
    private TextAtlas atlas() {
        if (atlas == null) {
            atlas = new TextAtlas();
        }
        return atlas;
    }

    private static void attribute(int location, int count, int type, int offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, type != GL_FLOAT, DrawList.VERTEX_BYTES, offset);
    }
}
