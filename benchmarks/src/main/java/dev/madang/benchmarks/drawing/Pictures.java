package dev.madang.benchmarks.drawing;

import dev.madang.benchmarks.Row;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** The last frame of each side, which show that both drew the same. */
record Pictures(Path ours, Path peer) {
    static Pictures create() throws IOException {
        return new Pictures(temporaryPng(), temporaryPng());
    }

    static Path temporaryPng() throws IOException {
        Path file = Files.createTempFile("madang-bench", ".png");
        file.toFile().deleteOnExit();
        return file;
    }

    /** Fails unless much is drawn on the black, and all but some share of it in the same places. */
    void checkSameCover(double mostShareApart) throws IOException {
        BufferedImage one = ImageIO.read(ours.toFile());
        BufferedImage other = ImageIO.read(peer.toFile());
        int covered = 0;
        int apart = 0;
        for (int y = 0; y < one.getHeight(); y++) {
            for (int x = 0; x < one.getWidth(); x++) {
                covered += isCovered(one, x, y) ? 1 : 0;
                apart += isCovered(one, x, y) != isCovered(other, x, y) ? 1 : 0;
            }
        }
        Row.check(
                covered > one.getWidth() * one.getHeight() / 10 && apart <= mostShareApart * covered,
                "ours covers " + covered + " pixels, and the pictures differ in " + apart);
    }

    private static boolean isCovered(BufferedImage image, int x, int y) {
        return (image.getRGB(x, y) & 0xF8F8F8) != 0;
    }
}
