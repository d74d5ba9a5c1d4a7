package dev.madang.desktop.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.desktop.image.Awt;
import dev.madang.desktop.text.Line;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.nio.ByteBuffer;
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

    private record Key(Line.Glyph glyph, float size, float shift) {}

    private final Map<Key, Entry> entries = new HashMap<>();
    private final int texture = glGenTextures();
    private final Runnable beforeEviction;
    private int rowX;
    private int rowY;
    private int rowHeight;

    /** When the atlas is full it runs {@code beforeEviction}, and then forgets every glyph. */
    GlyphAtlas(Runnable beforeEviction) {
        this.beforeEviction = beforeEviction;
        bind();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, SIDE, SIDE, 0, GL_RED, GL_UNSIGNED_BYTE, (ByteBuffer) null);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }

    void bind() {
        glActiveTexture(GL_TEXTURE0);
        glBindSampler(0, 0);
        glBindTexture(GL_TEXTURE_2D, texture);
    }

    /** Finds or adds a glyph, with an em of {@code size} pixels, moved right by part of a pixel. */
    Entry find(Line.Glyph glyph, float size, float shift) {
        Key key = new Key(glyph, size, shift);
        Entry entry = entries.get(key);
        if (entry == null) {
            entry = add(glyph.outline(size, shift));
            entries.put(key, entry);
        }
        return entry;
    }

    private Entry add(Shape outline) {
        Rectangle ink = outline.getBounds();
        if (!ink.isEmpty()) {
            ink.grow(MARGIN, MARGIN);
            ink.setSize(Math.min(ink.width, SIDE), Math.min(ink.height, SIDE));
        }
        makeRoom(ink);
        Entry entry = new Entry(ink, rowX, rowY);
        if (!ink.isEmpty()) {
            upload(outline, ink);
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

    private void upload(Shape outline, Rectangle ink) {
        BufferedImage image = Awt.newImage(ink.width, ink.height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.translate(-ink.x, -ink.y);
        graphics.fill(outline);
        graphics.dispose();
        byte[] coverage = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        ByteBuffer pixels = MemoryUtil.memAlloc(coverage.length).put(0, coverage);
        bind();
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, rowX, rowY, ink.width, ink.height, GL_RED, GL_UNSIGNED_BYTE, pixels);
        MemoryUtil.memFree(pixels);
    }
}
