package dev.madang.desktop.internal.backend.emoji;

import dev.madang.desktop.internal.backend.awt.Awt;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayDeque;
import java.util.Deque;

/** The picture of a layered glyph while it is painted. Each layer is a colour or a gradient, seen through outlines. */
final class LayerPainter {
    private final Rectangle whole;
    private final Deque<AffineTransform> transforms = new ArrayDeque<>();
    private final Deque<Shape> clips = new ArrayDeque<>();
    private final Deque<BufferedImage> groups = new ArrayDeque<>();

    /** The picture covers some pixels, to which a transform leads from the font's units. */
    LayerPainter(Rectangle bounds, AffineTransform toPixels) {
        whole = new Rectangle(bounds.getSize());
        transforms.push(AffineTransform.getTranslateInstance(-bounds.x, -bounds.y));
        pushTransform(toPixels);
        clips.push(whole);
        pushGroup();
    }

    BufferedImage image() {
        return groups.getLast();
    }

    void pushTransform(AffineTransform added) {
        AffineTransform both = new AffineTransform(transforms.getFirst());
        both.concatenate(added);
        transforms.push(both);
    }

    void popTransform() {
        transforms.pop();
    }

    void pushClip(Shape outline) {
        Shape added = transforms.getFirst().createTransformedShape(outline);
        Shape outer = clips.getFirst();
        // Intersecting curves is slow, and mostly the outer clip is only the glyph's box.
        if (clips.size() == 1 || outer.contains(added.getBounds2D())) {
            clips.push(added);
        } else {
            Area both = new Area(added);
            both.intersect(new Area(outer));
            clips.push(both);
        }
    }

    void popClip() {
        clips.pop();
    }

    void pushGroup() {
        groups.push(Awt.newImage(whole.width, whole.height, BufferedImage.TYPE_INT_ARGB_PRE));
    }

    /** Merges the top group into the one below, in one of HarfBuzz's composite modes. */
    void popGroup(int mode) {
        int[] source = pixels(groups.pop());
        int[] backdrop = pixels(groups.getFirst());
        for (int i = 0; i < source.length; i++) {
            backdrop[i] = Compositing.merge(mode, source[i], backdrop[i]);
        }
    }

    void fill(int argb) {
        fill(new Color(argb, true));
    }

    void fill(ColorLine colors, Gradient gradient) {
        Rectangle area = clips.getFirst().getBounds().intersection(whole);
        if (area.isEmpty()) {
            return;
        }
        AffineTransform fromPixels;
        try {
            fromPixels = transforms.getFirst().createInverse();
        } catch (NoninvertibleTransformException flattened) {
            return;
        }
        BufferedImage shades = Awt.newImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB_PRE);
        int[] pixels = pixels(shades);
        Point2D place = new Point2D.Double();
        for (int y = 0; y < area.height; y++) {
            for (int x = 0; x < area.width; x++) {
                place.setLocation(area.x + x + 0.5, area.y + y + 0.5);
                fromPixels.transform(place, place);
                pixels[y * area.width + x] = colors.at(gradient.offsetAt(place.getX(), place.getY()));
            }
        }
        fill(new TexturePaint(shades, area));
    }

    private void fill(Paint paint) {
        Graphics2D graphics = groups.getFirst().createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setPaint(paint);
        graphics.fill(clips.getFirst());
        graphics.dispose();
    }

    private static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
