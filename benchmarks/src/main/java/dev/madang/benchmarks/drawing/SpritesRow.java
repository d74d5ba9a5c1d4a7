package dev.madang.benchmarks.drawing;

import static dev.madang.benchmarks.drawing.SpriteField.SIDE;

import dev.madang.benchmarks.Figures;
import dev.madang.benchmarks.Row;
import dev.madang.benchmarks.drawing.FrameLog.Medians;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Game2D;
import dev.madang.desktop.Sprite;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** 20,000 small sprites of mixed sizes, angles and tints in a window: the CPU time to batch them, or the real time of the whole frame. */
public final class SpritesRow extends Row {
    private final boolean wholeFrame;

    public SpritesRow(boolean wholeFrame) {
        super(wholeFrame ? "sprites-frame" : "sprites", "ms", "libGDX 1.14.2 SpriteBatch", wholeFrame ? 1.1 : 1.0);
        this.wholeFrame = wholeFrame;
    }

    @Override
    protected Figures measure() throws IOException, InterruptedException {
        String image = writeImage().toString();
        Pictures pictures = Pictures.create();
        try (Screen screen = new Screen()) {
            Medians ours = Medians.parse(screen.ours(
                            Ours.class,
                            image,
                            "--size",
                            "640x480",
                            "--screenshot",
                            pictures.ours().toString())
                    .line());
            Medians peer = Medians.parse(
                    screen.gdx("GdxSprites", image, pictures.peer().toString()).line());
            pictures.checkSameCover(0.001);
            return wholeFrame ? new Figures(ours.real(), peer.real()) : new Figures(ours.work(), peer.work());
        }
    }

    private static Path writeImage() throws IOException {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < SIDE * SIDE; i++) {
            image.setRGB(i % SIDE, i / SIDE, 0xC0FF4000 + i * 0x0204);
        }
        Path file = Pictures.temporaryPng();
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    static final class Ours extends Game2D {
        @Parameters
        Path image = Path.of("");

        private final SpriteField field = new SpriteField();
        private final Color[] tints =
                Arrays.stream(field.tint).mapToObj(Color::hex).toArray(Color[]::new);
        private final FrameLog log = new FrameLog();
        private @Nullable Sprite sprite;

        public static void main(String[] args) {
            new Ours().run(args);
        }

        @Override
        protected void start() {
            // The peer does not smooth the edges of turned sprites either.
            window().setVsync(false).setMultisampling(1);
            camera().setCenter(new Vec2(SpriteField.WIDTH, SpriteField.HEIGHT).times(0.5f))
                    .setHeight(SpriteField.HEIGHT)
                    .setBackground(Colors.BLACK);
            sprite = Sprite.load(assets().file(image));
        }

        @Override
        protected void update(Canvas canvas) {
            if (!log.nextFrame()) {
                quit();
            }
            log.beginWork();
            for (int first = 0; first < SpriteField.COUNT; first += SpriteField.RUN) {
                draw(canvas, Objects.requireNonNull(sprite), first);
            }
            log.endWork();
        }

        private void draw(Canvas canvas, Sprite each, int first) {
            for (int i = first; i < first + SpriteField.RUN; i++) {
                canvas.sprite(
                        tints[i], each, field.x[i], field.y[i], field.width[i], field.height[i], field.degrees[i]);
            }
        }
    }
}
