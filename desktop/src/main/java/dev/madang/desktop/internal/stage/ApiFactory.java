package dev.madang.desktop.internal.stage;

import dev.madang.desktop.Actions;
import dev.madang.desktop.Audio;
import dev.madang.desktop.Camera2D;
import dev.madang.desktop.Camera3D;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Clipboard;
import dev.madang.desktop.Input;
import dev.madang.desktop.Lighting;
import dev.madang.desktop.Presentation;
import dev.madang.desktop.Scene;
import dev.madang.desktop.Ui;
import dev.madang.desktop.WindowSettings;
import dev.madang.desktop.internal.WindowOptions;
import dev.madang.desktop.internal.audio.SoundSystem;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.desktop.internal.backend.Window;
import dev.madang.desktop.internal.draw.CameraState;
import dev.madang.desktop.internal.draw.CanvasWriter;
import dev.madang.desktop.internal.input.InputRouter;
import dev.madang.desktop.internal.input.InputSteps;
import dev.madang.desktop.internal.scene.Atmosphere;
import dev.madang.desktop.internal.scene.CameraFrustum;
import dev.madang.desktop.internal.scene.SceneList;
import dev.madang.desktop.internal.ui.UiFrame;
import dev.madang.desktop.settings.Texts;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes the API objects that a stage hands to a game, each a thin face over the internal state that it is given. Their
 * constructors are hidden from games, so {@link Presentation} implements this and passes it in.
 */
public interface ApiFactory {
    WindowSettings settings(WindowOptions options, Supplier<@Nullable Window> window, Supplier<Viewport> viewport);

    Camera2D camera(CameraState state);

    Canvas canvas(CanvasWriter writer);

    Input input(CameraState camera, InputSteps steps);

    Actions actions(InputRouter router);

    Clipboard clipboard(Supplier<@Nullable Window> window);

    Ui ui(UiFrame frame, Actions actions, Texts texts);

    Audio audio(SoundSystem system);

    Scene scene(SceneList list);

    Lighting lighting(Atmosphere atmosphere);

    /** Makes a camera, and adds it to those that a 3D stage is drawn through. */
    Camera3D camera3D(Stage stage, List<Supplier<@Nullable CameraFrustum>> cameras);
}
