package dev.madang.desktop;

import dev.madang.assets.Assets;
import dev.madang.desktop.window.InputSink;
import dev.madang.desktop.window.Viewport;
import dev.madang.math.Vec2;

/** What a sketch and a game's views both draw with and listen to. It works with no window. */
final class Stage implements InputSink {
    private static final double LONGEST_FRAME_SECONDS = 0.25;

    final Audio audio = new Audio();
    final WindowSettings settings = new WindowSettings();
    final Camera2D camera = new Camera2D();
    final Canvas canvas = new Canvas(camera);
    // Frames and ticks do not line up, so each keeps its own account of what is new.
    final Input frameInput = new Input(camera);
    final Input tickInput = new Input(camera);

    Assets assets;
    double time;
    double deltaTime;

    Stage(Assets assets) {
        this.assets = assets;
    }

    /** Starts an empty frame, some real seconds after the last. */
    void beginFrame(Viewport viewport, double seconds) {
        deltaTime = Math.min(seconds, LONGEST_FRAME_SECONDS);
        time += deltaTime;
        camera.beginFrame(viewport, (float) deltaTime);
        frameInput.beginStep();
        canvas.pen.list.clear();
    }

    /** The grid is added last, since the camera may move during a frame. */
    void endFrame() {
        audio.update(deltaTime, camera.center(), camera.width());
        if (camera.gridSpacing > 0) {
            canvas.pen.list.beginBackdrop();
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
