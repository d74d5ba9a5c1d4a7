package dev.madang.desktop;

import dev.madang.desktop.internal.backend.PadAxis;

import dev.madang.assets.Assets;
import dev.madang.desktop.internal.backend.TextEdit;
import dev.madang.desktop.internal.backend.InputSink;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.math.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
    final Actions actions = new Actions();
    final Clipboard clipboard = new Clipboard();
    final Ui ui = new Ui(canvas, actions, new UiInput(clipboard, settings));
    private final InputRouter router =
            new InputRouter(actions, ui.input, settings, this::quit, List.of(frameInput.steps, tickInput.steps));

    /** Null in a 2D game. */
    @Nullable
    Stage3D space;

    Assets assets;
    double time;
    double deltaTime;
    boolean quitting;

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
        if (space != null) {
            space.scene.list.clear();
        }
        actions.pass(deltaTime);
        ui.beginFrame(time);
    }

    /** The grid is added last, since the camera may move during a frame. */
    void endFrame() {
        ui.endFrame();
        if (space != null) {
            space.endFrame();
        }
        audio.update(deltaTime, camera.center(), camera.width());
        if (camera.gridSpacing > 0) {
            canvas.pen.list.beginBackdrop();
            GridPainter.draw(canvas, camera);
        }
    }

    @Override
    public void button(Key key, boolean down) {
        router.button(InputSteps.KEYBOARD, key, down);
    }

    @Override
    public void cursor(float x, float y) {
        router.cursor(new Vec2(x, y));
    }

    @Override
    public void motion(float right, float up) {
        router.motion(new Vec2(right, up));
    }

    @Override
    public void wheel(float notches) {
        router.wheel(notches);
    }

    @Override
    public void padConnected(int pad, boolean connected) {
        router.connect(pad, connected);
    }

    @Override
    public void padButton(int pad, Key key, boolean down) {
        router.button(pad + 1, key, down);
    }

    @Override
    public void padAxis(int pad, PadAxis axis, float value) {
        router.axis(pad + 1, axis, value);
    }

    @Override
    public void text(String typed) {
        ui.input.text(typed);
    }

    @Override
    public void composition(String text, int caret) {
        ui.input.composition(text, caret);
    }

    @Override
    public void edit(TextEdit edit, boolean selecting) {
        ui.input.edit(edit, selecting);
    }

    @Override
    public void focusLost() {
        ui.input.focusLost();
        router.releaseAll();
    }

    @Override
    public void quit() {
        quitting = true;
    }

    @Override
    public @Nullable Caret caret() {
        return ui.input.caret();
    }

    @Override
    public boolean capturesMouse() {
        return ui.input.capturesMouse();
    }
}
