package dev.madang.desktop.internal.backend.emoji;

import dev.madang.desktop.internal.backend.Glyph;
import dev.madang.desktop.internal.backend.awt.Awt;
import dev.madang.desktop.internal.backend.awt.PaintedGlyph;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** A glyph of a colour font. */
record ColorGlyph(ColorFont font, int code) implements Glyph {
    /** Bounds the memory that a damaged font can ask for. It is in ems from the glyph's place. */
    private static final int REACH = 3;

    @Override
    public Sized at(float size, float shift) {
        AffineTransform toPixels = AffineTransform.getTranslateInstance(shift, 0);
        toPixels.scale(size / ColorFont.UNITS, -size / ColorFont.UNITS);
        Rectangle2D exact = toPixels.createTransformedShape(font.bounds(code)).getBounds2D();
        int reach = (int) Math.ceil(REACH * size);
        Rectangle bounds = exact.getBounds().intersection(new Rectangle(-reach, -reach, 2 * reach, 2 * reach));
        return new PaintedGlyph(bounds.isEmpty() ? new Rectangle() : bounds, true, graphics -> {
            BufferedImage picture = decode(font.png(code));
            if (picture != null) {
                paintPicture(graphics, picture, bounds, exact);
            } else {
                LayerPainter layers = new LayerPainter(bounds, toPixels);
                font.paintLayers(code, layers);
                graphics.drawImage(layers.image(), bounds.x, bounds.y, null);
            }
        });
    }

    @Override
    public boolean hasColors() {
        return true;
    }

    /** Shrinks by halves at most, since a filter that is asked for more skips pixels. */
    private static void paintPicture(Graphics2D graphics, BufferedImage picture, Rectangle bounds, Rectangle2D exact) {
        // With alpha premultiplied, the colour of what is clear cannot tint an edge.
        BufferedImage image = resized(picture, picture.getWidth(), picture.getHeight());
        int width = Math.max(1, Math.min(bounds.width, (int) Math.round(exact.getWidth())));
        int height = Math.max(1, Math.min(bounds.height, (int) Math.round(exact.getHeight())));
        while (image.getWidth() != width || image.getHeight() != height) {
            image = resized(
                    image, Math.max(width, (image.getWidth() + 1) / 2), Math.max(height, (image.getHeight() + 1) / 2));
        }
        graphics.drawImage(image, (int) Math.round(exact.getX()), (int) Math.round(exact.getY()), null);
    }

    private static BufferedImage resized(BufferedImage image, int width, int height) {
        BufferedImage result = Awt.newImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = result.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.drawImage(image, 0, 0, width, height, null);
        graphics.dispose();
        return result;
    }

    private static @Nullable BufferedImage decode(byte[] png) {
        try {
            return png.length == 0
                    ? null
                    : ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png)));
        } catch (IOException damaged) {
            // One bad picture in the player's font must not end the game. Its outline, if it has one, stands in.
            return null;
        }
    }
}
