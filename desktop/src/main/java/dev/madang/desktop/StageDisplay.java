package dev.madang.desktop;

import dev.madang.app.host.Display;
import dev.madang.desktop.gl.CanvasRenderer;
import dev.madang.desktop.gl.Images;
import dev.madang.desktop.gl.RenderTarget;
import dev.madang.desktop.window.Viewport;
import dev.madang.desktop.window.Window;
import dev.madang.desktop.window.WindowSpec;
import java.awt.image.BufferedImage;
import java.nio.file.Path;

/** Puts a stage's frames in a window or a screenshot. Creating one is what loads the native libraries. */
class StageDisplay implements Display {
    private final Stage stage;
    private final Window window;
    private final RenderTarget target;
    private final CanvasRenderer renderer;

    StageDisplay(Stage stage, WindowSpec spec) {
        this.stage = stage;
        window = Window.open(spec);
        target = new RenderTarget();
        renderer = new CanvasRenderer(stage.canvas.list);
        stage.camera.viewport = window.viewport();
    }

    final Viewport viewport() {
        return window.viewport();
    }

    @Override
    public final boolean poll(Runnable frame) {
        return window.poll(stage, frame);
    }

    @Override
    public final void show() {
        window.show(() -> {
            render();
            target.copyToWindow();
        });
    }

    @Override
    public final void screenshot(Path file) {
        Images.writePng(image(), file);
    }

    @Override
    public final void close() {
        window.close();
    }

    final BufferedImage image() {
        render();
        return target.read();
    }

    private void render() {
        Viewport viewport = stage.camera.viewport;
        target.begin(viewport.width(), viewport.height(), stage.camera.background);
        renderer.draw(viewport.width(), viewport.height());
    }
}
