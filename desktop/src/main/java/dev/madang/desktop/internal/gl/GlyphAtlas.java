package dev.madang.desktop.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.desktop.internal.image.Awt;
import dev.madang.desktop.internal.text.Glyph;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.system.MemoryUtil;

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
    record Entry(Rectangle ink, int atlasX, int atlasY) {}

    private record Key(Glyph glyph, float size, float shift) {}

    private final Map<Key, Entry> entries = new HashMap<>();
    private final int texture = glGenTextures();
    private final Runnable beforeEviction;
    private final boolean keepsColors;
    private int rowX;
    private int rowY;
    private int rowHeight;

    /**
     * When the atlas is full it runs {@code beforeEviction}, and then forgets every glyph.
     *
     * @param keepsColors whether it is for glyphs in their own colours; if not, every glyph in it reads as white
     */
    GlyphAtlas(boolean keepsColors, Runnable beforeEviction) {
        this.keepsColors = keepsColors;
        this.beforeEviction = beforeEviction;
        bind();
        int storage = keepsColors ? GL_RGBA8 : GL_R8;
        glTexImage2D(GL_TEXTURE_2D, 0, storage, SIDE, SIDE, 0, GL_RED, GL_UNSIGNED_BYTE, (ByteBuffer) null);
        if (!keepsColors) {
            glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, new int[] {GL_RED, GL_RED, GL_RED, GL_RED});
        }
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }

    void bind() {
        glActiveTexture(GL_TEXTURE0);
        glBindSampler(0, 0);
        glBindTexture(GL_TEXTURE_2D, texture);
    }

    /** Finds or adds a glyph, with an em of {@code size} pixels, moved right by part of a pixel. */
    Entry find(Glyph glyph, float size, float shift) {
        Key key = new Key(glyph, size, shift);
        Entry entry = entries.get(key);
        if (entry == null) {
            entry = add(glyph.ink(size, shift), glyph.hasColors());
            entries.put(key, entry);
        }
        return entry;
    }

    private Entry add(Glyph.Ink source, boolean hasColors) {
        Rectangle ink = new Rectangle(source.bounds());
        if (!ink.isEmpty()) {
            ink.grow(MARGIN, MARGIN);
            ink.setSize(Math.min(ink.width, SIDE), Math.min(ink.height, SIDE));
        }
        makeRoom(ink);
        Entry entry = new Entry(ink, rowX, rowY);
        if (!ink.isEmpty()) {
            upload(source, ink, hasColors);
            rowX += ink.width;
            rowHeight = Math.max(rowHeight, ink.height);
        }
        return entry;
    }

    private void makeRoom(Rectangle ink) {
        if (rowX + ink.width > SIDE) {
            rowY += rowHeight;
            rowX = rowHeight = 0;
        }
        if (rowY + ink.height > SIDE || entries.size() == MAX_GLYPHS) {
            beforeEviction.run();
            entries.clear();
            rowX = rowY = rowHeight = 0;
        }
    }

    private void upload(Glyph.Ink source, Rectangle ink, boolean hasColors) {
        int type = hasColors ? BufferedImage.TYPE_INT_ARGB_PRE : BufferedImage.TYPE_BYTE_GRAY;
        BufferedImage image = Awt.newImage(ink.width, ink.height, type);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.translate(-ink.x, -ink.y);
        source.painter().accept(graphics);
        graphics.dispose();
        bind();
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        if (image.getRaster().getDataBuffer() instanceof DataBufferInt colors) {
            int[] argb = colors.getData();
            if (!keepsColors) {
                // Such a texture takes only red, so alpha goes there.
                Arrays.setAll(argb, i -> argb[i] >>> Byte.SIZE);
            }
            glTexSubImage2D(
                    GL_TEXTURE_2D, 0, rowX, rowY, ink.width, ink.height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, argb);
        } else {
            byte[] coverage = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
            ByteBuffer pixels = MemoryUtil.memAlloc(coverage.length).put(0, coverage);
            glTexSubImage2D(GL_TEXTURE_2D, 0, rowX, rowY, ink.width, ink.height, GL_RED, GL_UNSIGNED_BYTE, pixels);
            MemoryUtil.memFree(pixels);
        }
    }
}
