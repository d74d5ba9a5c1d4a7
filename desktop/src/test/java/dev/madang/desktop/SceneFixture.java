package dev.madang.desktop;

import dev.madang.assets.Assets;
import dev.madang.assets.model.Texture;
import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.desktop.internal.gl.SceneRenderer;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.stage.Stage3D;
import dev.madang.desktop.internal.stage.StageDisplay;
import dev.madang.math.Colors;
import dev.madang.math.Vec3;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Draws a scene in 200 by 100 pixels with no display. Each test starts in the dark, on black, looking along -Z from
 * (0, 0, 10) with 10 pixels to the metre.
 */
final class SceneFixture implements BeforeAllCallback, BeforeEachCallback, AfterAllCallback {
    private final Stage stage = new Stage(getClass(), new Presentation.Constructors());
    private Stage3D stage3D = Stage3D.addTo(stage);
    private StageDisplay display;

    /** Writes a PNG whose ARGB pixels a function gives, from the top left. */
    static Texture texture(Path file, int width, int height, IntBinaryOperator pixels) {
        CanvasFixture.sprite(file, width, height, pixels);
        return Texture.of(Assets.in(file.getParent()).file(file.getFileName().toString()));
    }

    static void darken(Camera3D camera, Lighting lighting) {
        camera.setPosition(new Vec3(0, 0, 10)).lookAt(Vec3.ZERO).setOrthographic(10);
        lighting.setSun(Vec3.X, Colors.WHITE, 0)
                .setShadowDistance(0)
                .setAmbient(Colors.BLACK, Colors.BLACK)
                .setSky(Colors.BLACK, Colors.BLACK, Colors.BLACK);
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        display = CanvasFixture.open(spec -> new StageDisplay(stage, spec));
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        stage3D = Stage3D.addTo(stage);
        darken(camera(), lighting());
    }

    @Override
    public void afterAll(ExtensionContext context) {
        if (display != null) {
            display.close();
        }
    }

    Camera3D camera() {
        return stage3D.camera;
    }

    Camera3D addCamera() {
        return stage3D.addCamera();
    }

    Lighting lighting() {
        return stage3D.lighting;
    }

    SceneRenderer.Work lastWork() {
        return display.sceneRenderer.lastWork();
    }

    Picture draw(Consumer<Scene> drawing) {
        return draw(drawing, canvas -> {});
    }

    Picture draw(Consumer<Scene> drawing, Consumer<Canvas> hud) {
        stage.beginFrame(display.viewport(), 0);
        drawing.accept(stage3D.scene);
        stage3D.scene.resetAfter("The test");
        hud.accept(stage.canvas.useScreen());
        stage.writer.resetAfter("The test");
        stage.endFrame();
        return Picture.of(display.image());
    }
}
