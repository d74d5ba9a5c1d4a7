package dev.madang.desktop;

import dev.madang.desktop.internal.backend.Backend;

import dev.madang.assets.AssetFile;
import dev.madang.assets.Assets;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.math.Color;
import dev.madang.math.Vec2;

/** What a sketch and a game's views both have: a window, input, assets and sound. Main thread only. */
public abstract class Presentation {
    private static final float BAR_WIDTH = 240;
    private static final float BAR_HEIGHT = 8;

    static {
        // This runs before a subclass's fields, constructor and main method.
        Backend.prepare();
    }

    final Stage stage = new Stage(Assets.beside(getClass()));

    Presentation() {}

    protected final WindowSettings window() {
        return stage.settings;
    }

    /** Returns the keyboard, the mouse and the gamepads, with the presses of this frame. */
    protected final Input input() {
        return stage.frameInput;
    }

    /** Returns the game's named actions, and their bindings. */
    protected final Actions actions() {
        return stage.actions;
    }

    protected final Ui ui() {
        return stage.ui;
    }

    protected final Clipboard clipboard() {
        return stage.clipboard;
    }

    /** Ends the game after this frame, as closing its window does. */
    protected final void quit() {
        stage.quit();
    }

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
        if (stage.space != null) {
            stage.space.preloadTextures();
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
        Vec2 middle = stage.camera.screenSize().times(0.5f);
        Color ink = stage.camera.ink();
        canvas.translate(middle).fillBox(ink.withAlpha(0.2f), BAR_WIDTH, BAR_HEIGHT);
        canvas.fillBox(ink, BAR_WIDTH * (progress - 1) / 2, 0, BAR_WIDTH * progress, BAR_HEIGHT);
    }

    /** Draws a whole frame of the loading screen, or returns false if there is nothing to wait for. */
    final boolean showLoading(Viewport viewport) {
        float progress = stage.assets.progress();
        if (progress < 1) {
            stage.beginFrame(viewport, 0);
            drawLoading(stage.canvas.useScreen(), progress);
            stage.canvas.resetAfter("drawLoading");
            stage.ui.endFrame();
        }
        return progress < 1;
    }
}
