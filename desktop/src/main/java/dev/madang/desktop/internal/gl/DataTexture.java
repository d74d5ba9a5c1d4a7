package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.UserError;
import dev.madang.desktop.internal.backend.Gl;
import java.nio.Buffer;

/**
 * An array of numbers for a vertex shader to read by index. WebGL 2 has no texture buffers, so the array is cut into the
 * rows of an ordinary texture, and {@link #GLSL} turns an index into a place in it.
 */
final class DataTexture {
    /** What one element of the array is. */
    enum Element {
        VEC2(2, GL_RG32F, GL_RG, GL_FLOAT),
        VEC4(4, GL_RGBA32F, GL_RGBA, GL_FLOAT),
        IVEC4(4, GL_RGBA32I, GL_RGBA_INTEGER, GL_INT);

        private final int words;
        private final int storage;
        private final int format;
        private final int type;

        Element(int words, int storage, int format, int type) {
            this.words = words;
            this.storage = storage;
            this.format = format;
            this.type = type;
        }
    }

    /** A row has 2,048 elements, which every driver allows. */
    private static final int ROW_BITS = 11;

    private static final int ROW = 1 << ROW_BITS;

    /** Defines {@code elementAt}, for use as {@code texelFetch(array, elementAt(index), 0)}. */
    static final String GLSL =
            "ivec2 elementAt(int index) { return ivec2(index & " + (ROW - 1) + ", index >> " + ROW_BITS + "); }\n";

    private final Gl gl;
    private final int texture;
    private final int mostRows;
    private final int unit;
    private final Element element;

    /** A shader finds it on the texture unit of that number. */
    DataTexture(Gl gl, int unit, Element element) {
        this.gl = gl;
        texture = gl.genTextures();
        mostRows = gl.getInteger(GL_MAX_TEXTURE_SIZE);
        this.unit = unit;
        this.element = element;
        bind();
        // A texture of 32-bit numbers that could be filtered counts as incomplete, and reads as zero.
        gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }

    /** Replaces the array with what remains in a buffer of floats or ints, and leaves it bound. */
    void set(Buffer words) {
        int count = words.remaining() / element.words;
        int fullRows = count / ROW;
        int rest = count % ROW;
        int rows = fullRows + (rest > 0 ? 1 : 0);
        if (rows > mostRows) {
            throw new UserError("This graphics driver takes up to " + (long) mostRows * ROW
                    + " elements of sprite, joint or morph data, and one draw has " + count + "; draw less");
        }
        bind();
        gl.texImage2D(
                GL_TEXTURE_2D, 0, element.storage, Math.min(count, ROW), rows, element.format, element.type, null);
        setRows(words, 0, ROW, fullRows);
        setRows(words, fullRows, rest, 1);
    }

    void bind() {
        gl.activeTexture(GL_TEXTURE0 + unit);
        // The canvas may have left a sampler on this unit, which would override the texture's own filters.
        gl.bindSampler(unit, 0);
        gl.bindTexture(GL_TEXTURE_2D, texture);
    }

    void free() {
        gl.deleteTextures(texture);
    }

    private void setRows(Buffer words, int firstRow, int width, int rows) {
        if (width > 0 && rows > 0) {
            Buffer part = words.slice(words.position() + firstRow * ROW * element.words, width * rows * element.words);
            gl.texSubImage2D(GL_TEXTURE_2D, 0, 0, firstRow, width, rows, element.format, element.type, part);
        }
    }
}
