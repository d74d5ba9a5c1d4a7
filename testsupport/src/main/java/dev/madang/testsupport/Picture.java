package dev.madang.testsupport;

import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageIO;

/** A screenshot, or a grab of a window. Places are pixels from the top left, as xdotool's are. */
public record Picture(BufferedImage image) {
    public static Picture read(Path png) throws IOException {
        return new Picture(ImageIO.read(png.toFile()));
    }

    public Vec2 size() {
        return new Vec2(image.getWidth(), image.getHeight());
    }

    public boolean has(Color color, int x, int y) {
        return (image.getRGB(x, y) & 0xFFFFFF) == rgb(color);
    }

    /** Counts the pixels of exactly one colour. */
    public long count(Color color) {
        int rgb = rgb(color);
        return Arrays.stream(pixels())
                .filter(pixel -> (pixel & 0xFFFFFF) == rgb)
                .count();
    }

    /** Returns the middle of the pixels of exactly one colour, if there are any. */
    public Optional<Vec2> find(Color color) {
        int rgb = rgb(color);
        int[] pixels = pixels();
        long sumX = 0;
        long sumY = 0;
        int count = 0;
        for (int i = 0; i < pixels.length; i++) {
            if ((pixels[i] & 0xFFFFFF) == rgb) {
                sumX += i % image.getWidth();
                sumY += i / image.getWidth();
                count++;
            }
        }
        return count == 0
                ? Optional.empty()
                : Optional.of(new Vec2((float) sumX / count + 0.5f, (float) sumY / count + 0.5f));
    }

    public int[] pixels() {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static int rgb(Color color) {
        return Math.round(255 * color.red()) << 16
                | Math.round(255 * color.green()) << 8
                | Math.round(255 * color.blue());
    }
}
