package dev.madang.desktop;

import dev.madang.desktop.internal.backend.Gl;

import dev.madang.desktop.internal.image.Image;
import dev.madang.math.Color;
import dev.madang.desktop.internal.backend.AssetWatcher;
import dev.madang.desktop.internal.backend.Window;
import dev.madang.desktop.internal.backend.Backend;

import dev.madang.app.internal.launch.Display;
import dev.madang.desktop.internal.draw.DrawList;
import dev.madang.desktop.internal.gl.CanvasRenderer;
import dev.madang.desktop.internal.gl.RenderTarget;
import dev.madang.desktop.internal.gl.SceneRenderer;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.WindowSpec;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Puts a stage's frames in a window or a screenshot. Creating one is what loads the native libraries. */
class StageDisplay implements Display {
    private final Stage stage;
    private final Window window;
    private final RenderTarget target;
    private final CanvasRenderer renderer;
    final @Nullable SceneRenderer sceneRenderer;
    private final AssetWatcher assetWatcher = Backend.newAssetWatcher();

    StageDisplay(Stage stage, WindowSpec spec) {
        this.stage = stage;
        window = Backend.openWindow(spec);
        Gl gl = window.gl();
        target = new RenderTarget(gl);
        sceneRenderer = stage.space != null ? new SceneRenderer(gl) : null;
        renderer = new CanvasRenderer(gl);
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
        assetWatcher.update(stage.assets, stage.time);
        window.show(() -> {
            render(true);
            target.copyToWindow();
        });
    }

    @Override
    public final void screenshot(Path file) {
        Image image = image();
        Backend.writePng(image.width, image.height, image.rgba, file);
    }

    @Override
    public final void close() {
        stage.audio.close();
        stage.clipboard.window = null;
        window.close();
    }

    final Image image() {
        render(false);
        return target.read();
    }

    private void render(boolean forWindow) {
        Viewport viewport = stage.camera.viewport;
        DrawList list = stage.canvas.pen.list;
        Stage3D space = stage.space;
        int samples = stage.settings.samplesFor(viewport);
        Color background = stage.camera.background;
        target.begin(viewport, background, list.hasEdges() ? samples : 0, forWindow);
        if (space != null && sceneRenderer != null) {
            sceneRenderer.beginFrame(viewport, background, samples);
            space.render(sceneRenderer);
            sceneRenderer.copyTo(target);
        }
        renderer.draw(list, viewport.width(), viewport.height());
    }
}
