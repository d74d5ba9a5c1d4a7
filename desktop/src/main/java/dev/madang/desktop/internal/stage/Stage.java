package dev.madang.desktop.internal.stage;

import dev.madang.app.internal.launch.Run;
import dev.madang.assets.Assets;
import dev.madang.desktop.Actions;
import dev.madang.desktop.Audio;
import dev.madang.desktop.Camera2D;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Clipboard;
import dev.madang.desktop.Input;
import dev.madang.desktop.Key;
import dev.madang.desktop.Ui;
import dev.madang.desktop.WindowSettings;
import dev.madang.desktop.internal.WindowOptions;
import dev.madang.desktop.internal.audio.SoundSystem;
import dev.madang.desktop.internal.backend.InputSink;
import dev.madang.desktop.internal.backend.PadAxis;
import dev.madang.desktop.internal.backend.SoundOutput;
import dev.madang.desktop.internal.backend.TextEdit;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.Window;
import dev.madang.desktop.internal.backend.WindowSpec;
import dev.madang.desktop.internal.draw.CameraState;
import dev.madang.desktop.internal.draw.CanvasWriter;
import dev.madang.desktop.internal.draw.GridPainter;
import dev.madang.desktop.internal.draw.TextureQueue;
import dev.madang.desktop.internal.input.InputRouter;
import dev.madang.desktop.internal.input.InputSteps;
import dev.madang.desktop.internal.language.Translator;
import dev.madang.desktop.internal.settings.PlayerSettings;
import dev.madang.desktop.internal.ui.UiFrame;
import dev.madang.desktop.internal.ui.UiInput;
import dev.madang.desktop.internal.ui.UiPainter;
import dev.madang.math.Vec2;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a sketch and a game's views both draw with and listen to. It works with no window. */
public final class Stage implements InputSink {
    private static final double LONGEST_FRAME_SECONDS = 0.25;

    // The state behind the API, which the engine's own screens and the renderer use.
    public final WindowOptions options = new WindowOptions();
    public final CameraState cameraState = new CameraState();
    public final CanvasWriter writer = new CanvasWriter(cameraState);
    public final SoundSystem sound = new SoundSystem(SoundOutput.NONE);
    // Frames and ticks do not line up, so each keeps its own account of what is new.
    final InputSteps frameSteps = new InputSteps();
    public final InputSteps tickSteps = new InputSteps();
    public final UiInput uiInput;
    public final UiFrame uiFrame;
    public final InputRouter router;

    // What the game is handed.
    public final WindowSettings settings;
    public final Camera2D camera;
    public final Canvas canvas;
    public final Input frameInput;
    public final Input tickInput;
    public final Actions actions;
    public final Clipboard clipboard;
    public final Ui ui;
    public final Audio audio;
    public final Translator texts;
    public final PlayerSettings playerSettings;

    final ApiFactory api;

    /** Null unless one is showing. */
    @Nullable
    Window window;

    /** Draws into a render texture. With no display, nothing could ever show the result. */
    Consumer<TextureQueue.Job> rasteriser = job -> {};

    /** Null in a 2D game. */
    public @Nullable Stage3D stage3D;

    public Assets assets;

    /** The class of the sketch or the views, by which the game's files and its other classes are found. */
    final Class<?> game;

    public double time;
    public double deltaTime;
    public boolean quitting;

    public Stage(Class<?> game, ApiFactory api) {
        this.game = game;
        assets = Assets.beside(game);
        this.api = api;
        settings = api.settings(options, () -> window, () -> cameraState.viewport);
        texts = new Translator(game);
        camera = api.camera(cameraState);
        canvas = api.canvas(writer);
        frameInput = api.input(cameraState, frameSteps);
        tickInput = api.input(cameraState, tickSteps);
        clipboard = api.clipboard(() -> window);
        audio = api.audio(sound);
        uiInput = new UiInput(clipboard, options);
        uiFrame = new UiFrame(uiInput, new UiPainter(canvas, writer), texts);
        router = new InputRouter(uiInput, options, this::quit, List.of(frameSteps, tickSteps));
        actions = api.actions(router);
        ui = api.ui(uiFrame, actions, texts);
        playerSettings = new PlayerSettings(this, game);
        uiFrame.beforePanel = () -> playerSettings.notice(false);
        uiFrame.afterPanel = () -> playerSettings.notice(true);
        router.rebinder.afterRebinding = () -> playerSettings.notice(true);
    }

    /**
     * Reads the player's settings, and returns the window to open.
     *
     * @param setUp may use stored data, and what it sets counts among the game's defaults
     */
    public WindowSpec prepare(Run run, Runnable setUp) {
        playerSettings.read(run);
        setUp.run();
        playerSettings.apply(run.flags());
        return options.resolve(run);
    }

    /** Puts what is drawn next over all that came before, whatever its order, and returns the canvas. */
    public Canvas beginPass() {
        writer.beginPass();
        return canvas;
    }

    /** Covers the parts of the window that lie outside the 2D camera's view. */
    public void drawBars() {
        if (cameraState.aspect > 0) {
            cameraState.drawBars(beginPass());
        }
    }

    /** Starts an empty frame, some real seconds after the last. */
    public void beginFrame(Viewport viewport, double seconds) {
        if (writer.textures.isDue()) {
            writer.textures.drain(rasteriser);
        }
        playerSettings.apply(null);
        deltaTime = Math.min(seconds, LONGEST_FRAME_SECONDS);
        time += deltaTime;
        cameraState.beginFrame(viewport, (float) deltaTime);
        writer.textures.beginFrame((float) time, (float) deltaTime);
        frameSteps.begin();
        writer.list.clear();
        if (stage3D != null) {
            stage3D.list.clear();
        }
        router.rebinder.advance(deltaTime);
        uiFrame.begin(time);
    }

    /** The grid is added last, since the camera may move during a frame. */
    public void endFrame() {
        playerSettings.endFrame();
        uiFrame.end();
        if (stage3D != null) {
            stage3D.endFrame();
        }
        sound.update(deltaTime, audio.master(), camera.center(), camera.width());
        if (cameraState.gridSpacing > 0) {
            writer.list.beginBackdrop();
            GridPainter.draw(canvas, cameraState);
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
        uiInput.typing.text(typed);
    }

    @Override
    public void composition(String text, int caret) {
        uiInput.typing.composition(text, caret);
    }

    @Override
    public void edit(TextEdit edit, boolean selecting) {
        uiInput.typing.edit(edit, selecting);
    }

    @Override
    public void focusLost() {
        uiInput.typing.focusLost();
        router.releaseAll();
    }

    @Override
    public void quit() {
        quitting = true;
    }

    @Override
    public @Nullable Caret caret() {
        return uiInput.typing.caret();
    }

    @Override
    public boolean capturesMouse() {
        return uiInput.capturesMouse();
    }
}
