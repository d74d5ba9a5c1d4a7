package dev.madang.desktop.internal.stage;

import dev.madang.desktop.Camera3D;
import dev.madang.desktop.Lighting;
import dev.madang.desktop.Scene;
import dev.madang.desktop.internal.gl.SceneRenderer;
import dev.madang.desktop.internal.image.Image;
import dev.madang.desktop.internal.scene.Atmosphere;
import dev.madang.desktop.internal.scene.CameraFrustum;
import dev.madang.desktop.internal.scene.SceneList;
import dev.madang.math.Colors;
import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a 3D sketch and 3D views add to their stage. It works with no window. */
public final class Stage3D {
    public final SceneList list = new SceneList();
    public final Scene scene;
    public final Lighting lighting;
    public final Camera3D camera;
    private final Stage stage;
    private final Atmosphere atmosphere = new Atmosphere();

    /** Each gives what its camera sees now, or null while that is disabled. */
    private final List<Supplier<@Nullable CameraFrustum>> cameras = new ArrayList<>();

    private Stage3D(Stage stage) {
        this.stage = stage;
        scene = stage.api.scene(list);
        lighting = stage.api.lighting(atmosphere);
        camera = addCamera();
    }

    public static Stage3D addTo(Stage stage) {
        Stage3D stage3D = new Stage3D(stage);
        stage.stage3D = stage3D;
        stage3D.preloadTextures();
        stage.camera.setBackground(Colors.BLACK);
        return stage3D;
    }

    /** Has the stage's assets decode textures along with their models, and so behind the loading screen. */
    public void preloadTextures() {
        stage.assets.setImageReader(Image.READER);
    }

    public Camera3D addCamera() {
        return stage.api.camera3D(stage, cameras);
    }

    void endFrame() {
        stage.sound.setListener(
                camera.position(), camera.forward(), camera.rotation().rotate(Vec3.Y));
    }

    void render(SceneRenderer renderer) {
        List<CameraFrustum> frustums =
                cameras.stream().map(Supplier::get).filter(Objects::nonNull).toList();
        renderer.draw(list, atmosphere, frustums, (float) stage.time);
    }
}
