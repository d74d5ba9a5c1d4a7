package dev.madang.desktop.gl;

import dev.madang.engine.UserError;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** The way in to AWT, which must make no connection of its own to the window system. */
public final class Images {
    private Images() {}

    public static void writePng(BufferedImage image, Path file) {
        try (OutputStream out = Files.newOutputStream(file)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UserError("Cannot write the screenshot " + file + ": " + e.getMessage(), e);
        }
    }

    /** Call it before any other use of AWT. */
    static BufferedImage create(int width, int height, int type) {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        return new BufferedImage(width, height, type);
    }
}
