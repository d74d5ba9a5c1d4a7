package dev.madang.desktop.internal.backend.awt;

import dev.madang.desktop.internal.backend.Glyph;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** A glyph at one size that Java 2D paints, in pixels from its place on the baseline with Y down. */
public record PaintedGlyph(Rectangle ink, boolean hasColors, Consumer<Graphics2D> painter) implements Glyph.Sized {
    @Override
    public Glyph.Bounds bounds() {
        return new Glyph.Bounds(ink.x, ink.y, ink.width, ink.height);
    }

    @Override
    public byte[] rasterize(Glyph.Bounds area) {
        int type = hasColors ? BufferedImage.TYPE_INT_ARGB_PRE : BufferedImage.TYPE_BYTE_GRAY;
        BufferedImage image = Awt.newImage(area.width(), area.height(), type);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.translate(-area.left(), -area.top());
        painter.accept(graphics);
        graphics.dispose();
        if (image.getRaster().getDataBuffer() instanceof DataBufferInt colors) {
            ByteBuffer rgba = ByteBuffer.allocate(Integer.BYTES * colors.getSize());
            for (int argb : colors.getData()) {
                rgba.putInt(Integer.rotateLeft(argb, Byte.SIZE));
            }
            return rgba.array();
        }
        return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }
}
