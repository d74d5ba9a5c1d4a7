package dev.madang.desktop.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.engine.UserError;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.system.MemoryUtil;

/** One texture of fixed size, which holds lines of text in rows, each at the size in pixels that it is drawn at. */
final class TextAtlas {
    static final int WIDTH = 4096;
    static final int HEIGHT = 1024;

    /** Keeps a neighbour from bleeding into turned text. */
    private static final int MARGIN = 2;

    private static final int MAX_SIZE = 512;
    private static final int MAX_LINES = 4096;
    /** Bounds the work for one line; no screen shows this many side by side. */
    private static final int MAX_CHARACTERS = 2048;

    /**
     * A line in the atlas; all in pixels.
     *
     * @param size its em, which is less than was asked for if that would not fit
     * @param ink its image, from the start of its baseline, with Y down
     */
    record Line(int size, float advance, Rectangle ink, int atlasX, int atlasY) {}

    private final Graphics2D measurer = graphics(Images.create(1, 1, BufferedImage.TYPE_BYTE_GRAY));
    private final Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 1);
    private final Map<String, Map<Integer, Line>> lines = new HashMap<>();
    private final int texture = glGenTextures();
    private int lineCount;
    private int rowX;
    private int rowY;
    private int rowHeight;

    TextAtlas() {
        bind();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, WIDTH, HEIGHT, 0, GL_RED, GL_UNSIGNED_BYTE, (ByteBuffer) null);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }

    void bind() {
        glBindTexture(GL_TEXTURE_2D, texture);
    }

    /** Finds or adds a line. If the atlas is full it runs {@code beforeEviction}, and then forgets all the others. */
    Line line(String text, float pixelsPerEm, Runnable beforeEviction) {
        int size = Math.max(1, Math.min(MAX_SIZE, Math.round(pixelsPerEm)));
        Line line = lines.getOrDefault(text, Map.of()).get(size);
        if (line == null) {
            line = add(text.substring(0, Math.min(text.length(), MAX_CHARACTERS)), size, beforeEviction);
            lines.computeIfAbsent(text, missing -> new HashMap<>()).put(size, line);
            lineCount++;
        }
        return line;
    }

    private Line add(String text, int size, Runnable beforeEviction) {
        TextLayout layout = layout(text, size);
        Rectangle ink = layout.getPixelBounds(measurer.getFontRenderContext(), 0, 0);
        ink.grow(MARGIN, MARGIN);
        if (size > 1 && (ink.width > WIDTH || ink.height > HEIGHT)) {
            return add(text, size * 3 / 4, beforeEviction);
        }
        ink.setSize(Math.min(ink.width, WIDTH), Math.min(ink.height, HEIGHT));
        makeRoom(ink, beforeEviction);
        Line line = new Line(size, layout.getAdvance(), ink, rowX, rowY);
        upload(layout, line);
        rowX += ink.width;
        rowHeight = Math.max(rowHeight, ink.height);
        return line;
    }

    private TextLayout layout(String text, int size) {
        try {
            return new TextLayout(text, font.deriveFont((float) size), measurer.getFontRenderContext());
        } catch (RuntimeException | LinkageError | InternalError e) {
            // Which of these the JDK throws for want of fonts depends on its version and its packaging.
            throw new UserError(
                    "Java cannot load a font (" + e
                            + "); install a full JDK, fontconfig and a font such as fonts-dejavu",
                    e);
        }
    }

    private void makeRoom(Rectangle ink, Runnable beforeEviction) {
        if (rowX + ink.width > WIDTH) {
            rowY += rowHeight;
            rowX = rowHeight = 0;
        }
        if (rowY + ink.height > HEIGHT || lineCount == MAX_LINES) {
            beforeEviction.run();
            lines.clear();
            lineCount = rowX = rowY = rowHeight = 0;
        }
    }

    private void upload(TextLayout layout, Line line) {
        Rectangle ink = line.ink;
        BufferedImage image = Images.create(ink.width, ink.height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D graphics = graphics(image);
        layout.draw(graphics, -ink.x, -ink.y);
        graphics.dispose();
        byte[] coverage = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        ByteBuffer pixels = MemoryUtil.memAlloc(coverage.length).put(0, coverage);
        bind();
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexSubImage2D(
                GL_TEXTURE_2D, 0, line.atlasX, line.atlasY, ink.width, ink.height, GL_RED, GL_UNSIGNED_BYTE, pixels);
        MemoryUtil.memFree(pixels);
    }

    private static Graphics2D graphics(BufferedImage image) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        return graphics;
    }
}
