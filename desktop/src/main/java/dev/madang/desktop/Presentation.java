package dev.madang.desktop;

import dev.madang.assets.AssetFile;
import dev.madang.assets.Assets;
import dev.madang.desktop.internal.WindowOptions;
import dev.madang.desktop.internal.audio.SoundSystem;
import dev.madang.desktop.internal.backend.Backend;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.Window;
import dev.madang.desktop.internal.draw.CameraState;
import dev.madang.desktop.internal.draw.CanvasWriter;
import dev.madang.desktop.internal.input.InputRouter;
import dev.madang.desktop.internal.input.InputSteps;
import dev.madang.desktop.internal.scene.Atmosphere;
import dev.madang.desktop.internal.scene.CameraFrustum;
import dev.madang.desktop.internal.scene.SceneList;
import dev.madang.desktop.internal.stage.ApiFactory;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.ui.UiFrame;
import dev.madang.desktop.settings.Settings;
import dev.madang.desktop.settings.Texts;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a sketch and a game's views both have: a window, input, assets and sound. Extend {@link Game2D}, {@link Game3D},
 * {@link Views2D} or {@link Views3D}. Main thread only.
 */
public abstract class Presentation {
    private static final float BAR_WIDTH = 240;
    private static final float BAR_HEIGHT = 8;

    static {
        // This runs before a subclass's fields, constructor and main method.
        Backend.prepare();
    }

    final Stage stage = new Stage(getClass(), new Constructors());

    Presentation() {}

    /** Returns the window's settings. What your constructor sets there is the game's default. */
    protected final WindowSettings window() {
        return stage.settings;
    }

    /** Returns the settings screen, the game's stored data and the folder for its saves. */
    protected final Settings settings() {
        return stage.playerSettings;
    }

    /** Returns the game's and the engine's texts, in the player's language. */
    protected final Texts texts() {
        return stage.texts;
    }

    /** Returns the keyboard, the mouse and the gamepads, with the presses of this frame. */
    protected final Input input() {
        return stage.frameInput;
    }

    /** Returns the game's named actions, and their bindings. */
    protected final Actions actions() {
        return stage.actions;
    }

    /** Returns the UI, for menus and HUDs. Call it while a frame is being drawn. */
    protected final Ui ui() {
        return stage.ui;
    }

    /** Returns the system's clipboard, as for copying a join address. */
    protected final Clipboard clipboard() {
        return stage.clipboard;
    }

    /** Ends the game after this frame, as closing its window does. */
    protected final void quit() {
        stage.quit();
    }

    /** Returns the player of sounds and music. The sound device opens when the first is played. */
    protected final Audio audio() {
        return stage.audio;
    }

    /** Returns the game's files. At first they are the class path's resources in this class's package. */
    protected final Assets assets() {
        return stage.assets;
    }

    /** Takes the game's files from elsewhere. Those of its assets that change on disk are reloaded. */
    protected final void setAssets(Assets assets) {
        stage.assets = assets;
        if (stage.stage3D != null) {
            stage.stage3D.preloadTextures();
        }
    }

    /** Finds one of the game's files, as in {@code Sprite.load(asset("hero.png"))}. */
    protected final AssetFile asset(String name) {
        return stage.assets.file(name);
    }

    /** Returns the real seconds since the first frame: the sum of every {@link #deltaTime}, this frame's included. */
    protected final float time() {
        return (float) stage.time;
    }

    /** Returns the real seconds since the last frame. It is at most 0.25, so a stall causes no leap. */
    protected final float deltaTime() {
        return (float) stage.deltaTime;
    }

    /**
     * Draws in place of the game until the assets that were asked for at the start have loaded.
     *
     * @param canvas in points from the window's bottom left
     * @param progress from 0 to 1
     */
    protected void drawLoading(Canvas canvas, float progress) {
        Vec2 middle = stage.cameraState.screenSize().times(0.5f);
        Color ink = stage.cameraState.contrastColor();
        canvas.translate(middle).fillBox(ink.withAlpha(0.2f), BAR_WIDTH, BAR_HEIGHT);
        canvas.fillBox(ink, BAR_WIDTH * (progress - 1) / 2, 0, BAR_WIDTH * progress, BAR_HEIGHT);
    }

    /** Draws a whole frame of the loading screen, or returns false if there is nothing to wait for. */
    final boolean showLoading(Viewport viewport) {
        float progress = stage.assets.progress();
        if (progress < 1) {
            stage.beginFrame(viewport, 0);
            drawLoading(stage.canvas.useScreen(), progress);
            stage.writer.resetAfter("drawLoading");
            stage.uiFrame.end();
        }
        return progress < 1;
    }

    /** Lets a stage make the API's objects, which games cannot. */
    static final class Constructors implements ApiFactory {
        @Override
        public WindowSettings settings(
                WindowOptions options, Supplier<@Nullable Window> window, Supplier<Viewport> viewport) {
            return new WindowSettings(options, window, viewport);
        }

        @Override
        public Camera2D camera(CameraState state) {
            return new Camera2D(state);
        }

        @Override
        public Canvas canvas(CanvasWriter writer) {
            return new Canvas(writer);
        }

        @Override
        public Input input(CameraState camera, InputSteps steps) {
            return new Input(camera, steps);
        }

        @Override
        public Actions actions(InputRouter router) {
            return new Actions(router);
        }

        @Override
        public Clipboard clipboard(Supplier<@Nullable Window> window) {
            return new Clipboard(window);
        }

        @Override
        public Ui ui(UiFrame frame, Actions actions, Texts texts) {
            return new Ui(frame, actions, texts);
        }

        @Override
        public Audio audio(SoundSystem system) {
            return new Audio(system);
        }

        @Override
        public Scene scene(SceneList list) {
            return new Scene(list);
        }

        @Override
        public Lighting lighting(Atmosphere atmosphere) {
            return new Lighting(atmosphere);
        }

        @Override
        public Camera3D camera3D(Stage stage, List<Supplier<@Nullable CameraFrustum>> cameras) {
            Camera3D camera = new Camera3D(stage);
            cameras.add(camera::frustum);
            return camera;
        }
    }
}
