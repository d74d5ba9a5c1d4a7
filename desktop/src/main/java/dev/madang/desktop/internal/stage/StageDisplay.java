package dev.madang.desktop.internal.stage;

import dev.madang.app.internal.launch.Display;
import dev.madang.desktop.internal.backend.AssetWatcher;
import dev.madang.desktop.internal.backend.Backend;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.Window;
import dev.madang.desktop.internal.backend.WindowSpec;
import dev.madang.desktop.internal.draw.DrawList;
import dev.madang.desktop.internal.gl.CanvasRenderer;
import dev.madang.desktop.internal.gl.RenderTarget;
import dev.madang.desktop.internal.gl.SceneRenderer;
import dev.madang.desktop.internal.image.Image;
import dev.madang.math.Color;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Puts a stage's frames in a window or a screenshot. Creating one is what loads the native libraries. */
public class StageDisplay implements Display {
    private final Stage stage;
    private final Window window;
    private final RenderTarget target;
    private final CanvasRenderer renderer;
    public final @Nullable SceneRenderer sceneRenderer;
    private final AssetWatcher assetWatcher;

    public StageDisplay(Stage stage, WindowSpec spec) {
        this.stage = stage;
        stage.playerSettings.apply(null);
        assetWatcher = Backend.newAssetWatcher(stage.game);
        window = Backend.openWindow(spec);
        Gl gl = window.gl();
        target = new RenderTarget(gl);
        sceneRenderer = stage.stage3D != null ? new SceneRenderer(gl) : null;
        renderer = new CanvasRenderer(gl);
        stage.rasteriser = renderer::draw;
        stage.cameraState.beginFrame(window.viewport(), 0);
        if (!spec.headless()) {
            stage.window = window;
            stage.sound.open();
        }
    }

    public final Viewport viewport() {
        return window.viewport();
    }

    @Override
    public final boolean poll(Runnable frame) {
        stage.options.applyTo(window);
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
        stage.playerSettings.finish();
        stage.sound.close();
        stage.window = null;
        stage.rasteriser = job -> {};
        window.close();
    }

    public final Image image() {
        render(false);
        return target.read();
    }

    private void render(boolean forWindow) {
        Viewport viewport = stage.cameraState.viewport;
        DrawList list = stage.writer.list;
        Stage3D stage3D = stage.stage3D;
        int samples = stage.options.samplesFor(viewport);
        Color background = stage.cameraState.background;
        stage.writer.textures.drain(stage.rasteriser);
        target.begin(viewport, background, list.hasEdges() ? samples : 0, forWindow);
        if (stage3D != null && sceneRenderer != null) {
            sceneRenderer.beginFrame(viewport, background, samples);
            stage3D.render(sceneRenderer);
            sceneRenderer.copyTo(target);
        }
        renderer.draw(list, target, (float) stage.time);
    }
}
