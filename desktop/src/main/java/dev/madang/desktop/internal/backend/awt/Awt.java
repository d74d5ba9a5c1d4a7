package dev.madang.desktop.internal.backend.awt;

import dev.madang.UserError;
import dev.madang.app.internal.launch.Launcher;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The way in to AWT, which must make no connection of its own to the window system. */
public final class Awt {
    private Awt() {}

    /** Call it before any other use of AWT. */
    public static void prepare() {
        Launcher.keepAwtHeadless();
    }

    public static BufferedImage newImage(int width, int height, int type) {
        prepare();
        return new BufferedImage(width, height, type);
    }

    /** Copies four bytes a pixel, top row first, and leaves out alpha. */
    public static BufferedImage opaqueImage(int width, int height, byte[] rgba) {
        IntBuffer pixels = ByteBuffer.wrap(rgba).asIntBuffer();
        int[] rgb = new int[width * height];
        Arrays.setAll(rgb, i -> pixels.get(i) >>> Byte.SIZE);
        BufferedImage image = newImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, rgb, 0, width);
        return image;
    }

    public static void writePng(BufferedImage image, Path file) {
        // ImageIO's own cache adds a shutdown hook, which fails once SIGTERM has come.
        try (OutputStream out = Files.newOutputStream(file);
                ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", png);
        } catch (IOException e) {
            throw new UserError("Cannot write the screenshot " + file + ": " + e.getMessage(), e);
        }
    }
}
