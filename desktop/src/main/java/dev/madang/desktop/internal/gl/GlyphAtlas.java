package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.backend.Glyph;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** One texture of fixed size, which holds glyphs in rows, each at the size in pixels that it is drawn at. */
final class GlyphAtlas {
    static final int SIDE = 2048;
    static final int MAX_SIZE = 768;
    /** Keeps a neighbour from bleeding into turned text. */
    static final int MARGIN = 2;

    private static final int MAX_GLYPHS = 1 << 15;

    /**
     * A glyph in the atlas; all in pixels.
     *
     * @param ink its image, from its place on the baseline, with Y down; empty for a space
     */
    record Entry(Glyph.Bounds ink, int atlasX, int atlasY) {}

    private record Key(Glyph glyph, float size, float shift) {}

    private final Gl gl;
    private final Map<Key, Entry> entries = new HashMap<>();
    private final int texture;
    private final Runnable beforeEviction;
    private final boolean keepsColors;
    private int rowX;
    private int rowY;
    private int rowHeight;

    /**
     * When the atlas is full it runs {@code beforeEviction}, and then forgets every glyph.
     *
     * @param keepsColors whether it is for glyphs in their own colours; if not, it holds their coverage, as red
     */
    GlyphAtlas(Gl gl, boolean keepsColors, Runnable beforeEviction) {
        this.gl = gl;
        texture = gl.genTextures();
        this.keepsColors = keepsColors;
        this.beforeEviction = beforeEviction;
        bind();
        int storage = keepsColors ? GL_RGBA8 : GL_R8;
        gl.texImage2D(GL_TEXTURE_2D, 0, storage, SIDE, SIDE, format(), GL_UNSIGNED_BYTE, null);
        gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }

    boolean keepsColors() {
        return keepsColors;
    }

    void bind() {
        gl.activeTexture(GL_TEXTURE0);
        gl.bindSampler(0, 0);
        gl.bindTexture(GL_TEXTURE_2D, texture);
    }

    /** Finds or adds a glyph, with an em of {@code size} pixels, moved right by part of a pixel. */
    Entry find(Glyph glyph, float size, float shift) {
        Key key = new Key(glyph, size, shift);
        Entry entry = entries.get(key);
        if (entry == null) {
            entry = add(glyph.at(size, shift), glyph.hasColors());
            entries.put(key, entry);
        }
        return entry;
    }

    private Entry add(Glyph.Sized source, boolean hasColors) {
        Glyph.Bounds tight = source.bounds();
        Glyph.Bounds ink = tight.isEmpty()
                ? tight
                : new Glyph.Bounds(
                        tight.left() - MARGIN,
                        tight.top() - MARGIN,
                        Math.min(tight.width() + 2 * MARGIN, SIDE),
                        Math.min(tight.height() + 2 * MARGIN, SIDE));
        makeRoom(ink);
        Entry entry = new Entry(ink, rowX, rowY);
        if (!ink.isEmpty()) {
            upload(source, ink, hasColors);
            rowX += ink.width();
            rowHeight = Math.max(rowHeight, ink.height());
        }
        return entry;
    }

    private void makeRoom(Glyph.Bounds ink) {
        if (rowX + ink.width() > SIDE) {
            rowY += rowHeight;
            rowX = rowHeight = 0;
        }
        if (rowY + ink.height() > SIDE || entries.size() == MAX_GLYPHS) {
            beforeEviction.run();
            entries.clear();
            rowX = rowY = rowHeight = 0;
        }
    }

    private void upload(Glyph.Sized source, Glyph.Bounds ink, boolean hasColors) {
        byte[] pixels = source.rasterize(ink);
        bind();
        gl.pixelStorei(GL_UNPACK_ALIGNMENT, 1);
        ByteBuffer texels = ByteBuffer.wrap(hasColors && !keepsColors ? alphaOf(pixels) : pixels);
        gl.texSubImage2D(GL_TEXTURE_2D, 0, rowX, rowY, ink.width(), ink.height(), format(), GL_UNSIGNED_BYTE, texels);
    }

    private int format() {
        return keepsColors ? GL_RGBA : GL_RED;
    }

    private static byte[] alphaOf(byte[] rgba) {
        byte[] alpha = new byte[rgba.length / 4];
        for (int i = 0; i < alpha.length; i++) {
            alpha[i] = rgba[4 * i + 3];
        }
        return alpha;
    }
}
