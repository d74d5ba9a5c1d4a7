package dev.madang.desktop;

import dev.madang.desktop.window.InputSink;
import dev.madang.desktop.window.Viewport;
import dev.madang.math.Vec2;

/** What a sketch and a game's views both draw with and listen to. It works with no window. */
final class Stage implements InputSink {
    final WindowSettings settings = new WindowSettings();
    final Camera2D camera = new Camera2D();
    final Canvas canvas = new Canvas(camera);
    // Frames and ticks do not line up, so each keeps its own account of what is new.
    final Input frameInput = new Input(camera);
    final Input tickInput = new Input(camera);

    void beginFrame(Viewport viewport) {
        camera.viewport = viewport;
        frameInput.beginStep();
        canvas.list.clear();
    }

    /** The grid is added last, since the camera may move during a frame. */
    void endFrame() {
        if (camera.gridSpacing > 0) {
            canvas.list.beginBackdrop();
            Grid.draw(canvas, camera);
        }
    }

    @Override
    public void button(int code, boolean down) {
        frameInput.button(code, down);
        tickInput.button(code, down);
    }

    @Override
    public void cursor(float x, float y) {
        Vec2 onScreen = new Vec2(x, y);
        frameInput.moveCursor(onScreen);
        tickInput.moveCursor(onScreen);
    }

    @Override
    public void focusLost() {
        frameInput.releaseAll();
        tickInput.releaseAll();
    }
}
