package dev.madang.desktop;

import dev.madang.app.internal.launch.Display;
import dev.madang.desktop.internal.draw.DrawList;
import dev.madang.desktop.internal.gl.CanvasRenderer;
import dev.madang.desktop.internal.gl.RenderTarget;
import dev.madang.desktop.internal.gl.SceneRenderer;
import dev.madang.desktop.internal.image.Awt;
import dev.madang.desktop.internal.window.Viewport;
import dev.madang.desktop.internal.window.Window;
import dev.madang.desktop.internal.window.WindowSpec;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Puts a stage's frames in a window or a screenshot. Creating one is what loads the native libraries. */
class StageDisplay implements Display {
    private final Stage stage;
    private final Window window;
    private final RenderTarget target;
    private final CanvasRenderer renderer;
    final @Nullable SceneRenderer sceneRenderer;
    private final AssetWatch assetWatch = new AssetWatch();

    StageDisplay(Stage stage, WindowSpec spec) {
        this.stage = stage;
        window = Window.open(spec);
        target = new RenderTarget(stage.space != null);
        sceneRenderer = stage.space != null ? new SceneRenderer() : null;
        renderer = new CanvasRenderer();
        stage.camera.beginFrame(window.viewport(), 0);
        if (!spec.headless()) {
            stage.clipboard.window = window;
            stage.audio.open();
        }
    }

    final Viewport viewport() {
        return window.viewport();
    }

    @Override
    public final boolean poll(Runnable frame) {
        window.poll(stage, frame);
        return !stage.quitting;
    }

    @Override
    public final void show() {
        assetWatch.update(stage.assets, stage.time);
        window.show(() -> {
            render(true);
            target.copyToWindow();
        });
    }

    @Override
    public final void screenshot(Path file) {
        Awt.writePng(image(), file);
    }

    @Override
    public final void close() {
        stage.audio.close();
        stage.clipboard.window = null;
        window.close();
    }

    final BufferedImage image() {
        render(false);
        return target.read();
    }

    private void render(boolean forWindow) {
        Viewport viewport = stage.camera.viewport;
        DrawList list = stage.canvas.pen.list;
        Space space = stage.space;
        target.begin(
                viewport.width(),
                viewport.height(),
                stage.camera.background,
                space != null || list.hasEdges() ? stage.settings.samplesFor(viewport) : 0,
                forWindow);
        if (space != null && sceneRenderer != null) {
            space.render(sceneRenderer, target);
        }
        renderer.draw(list, viewport.width(), viewport.height());
    }
}
