package dev.madang.desktop;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.madang.UserError;
import dev.madang.assets.Assets;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.WindowSpec;
import dev.madang.desktop.internal.backend.awt.Awt;
import dev.madang.desktop.internal.draw.CameraState;
import dev.madang.desktop.internal.image.Image;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.stage.StageDisplay;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Draws 200 by 100 pixels with no display. Each test starts on white, with one world unit to the pixel. */
final class CanvasFixture implements BeforeAllCallback, BeforeEachCallback, AfterAllCallback {
    static final int WHITE = 0xFFFFFF;
    private static final WindowSpec HEADLESS = new WindowSpec("Test", 200, 100, true, false, null, false, true);

    /** A frame, addressed from the bottom left as the canvas is. */
    record Picture(BufferedImage image) {
        static Picture of(Image frame) {
            return new Picture(Awt.opaqueImage(frame.width, frame.height, frame.rgba));
        }

        int at(int x, int y) {
            return image.getRGB(x, image.getHeight() - 1 - y) & 0xFFFFFF;
        }

        int[] pixels() {
            return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        }

        /** Returns how many pixels' worth of black there is. */
        double inkArea() {
            double area = 0;
            for (int pixel : pixels()) {
                area += 1 - (pixel & 0xFF) / 255.0;
            }
            return area;
        }

        Rectangle inkBounds() {
            Rectangle bounds = new Rectangle(0, 0, -1, -1);
            for (int y = 0; y < image.getHeight(); y++) {
                for (int x = 0; x < image.getWidth(); x++) {
                    if (at(x, y) != WHITE) {
                        bounds.add(new Rectangle(x, y, 1, 1));
                    }
                }
            }
            return bounds;
        }
    }

    private final Stage stage = new Stage(getClass(), new Presentation.Constructors());
    private StageDisplay display;

    /** Opens a surface. If this machine cannot, the test is skipped, or fails in CI. */
    static <D extends StageDisplay> D open(Function<WindowSpec, D> opener) {
        try {
            return opener.apply(HEADLESS);
        } catch (UserError e) {
            assumeTrue(System.getenv("CI") != null, e.getMessage());
            throw e;
        }
    }

    /** Writes a PNG whose ARGB pixels a function gives, from the top left, and loads it. */
    static Sprite sprite(Path file, int width, int height, IntBinaryOperator pixels) {
        BufferedImage image = Awt.newImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, pixels.applyAsInt(i % width, i / width));
        }
        Awt.writePng(image, file);
        Sprite sprite =
                Sprite.load(Assets.in(file.getParent()).file(file.getFileName().toString()));
        sprite.region.loaded();
        return sprite;
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        display = open(spec -> new StageDisplay(stage, spec));
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        camera().setCenter(new Vec2(100, 50))
                .setHeight(100)
                .setBackground(Colors.WHITE)
                .setAspect(0)
                .setPixelExact(0)
                .setGrid(0);
    }

    @Override
    public void afterAll(ExtensionContext context) {
        if (display != null) {
            display.close();
        }
    }

    CameraState cameraState() {
        return stage.cameraState;
    }

    Camera2D camera() {
        return stage.camera;
    }

    Picture draw(Consumer<Canvas> drawing) {
        return draw(display.viewport(), drawing);
    }

    Picture draw(Viewport viewport, Consumer<Canvas> drawing) {
        record(viewport, 0, drawing);
        return Picture.of(display.image());
    }

    Picture drawAfter(double seconds, Consumer<Canvas> drawing) {
        record(display.viewport(), seconds, drawing);
        return Picture.of(display.image());
    }

    /** Runs a frame that is never shown. */
    void skip(Consumer<Canvas> drawing) {
        record(display.viewport(), 0, drawing);
    }

    private void record(Viewport viewport, double seconds, Consumer<Canvas> drawing) {
        stage.beginFrame(viewport, seconds);
        drawing.accept(stage.canvas);
        stage.writer.resetAfter("The test");
        stage.endFrame();
    }
}
