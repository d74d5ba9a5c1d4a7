package dev.madang.desktop;

import dev.madang.desktop.internal.gl.SceneRenderer;
import dev.madang.desktop.internal.image.Image;
import dev.madang.desktop.internal.scene.CameraFrustum;
import dev.madang.math.Colors;
import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** What a 3D sketch and 3D views add to their stage. It works with no window. */
final class Stage3D {
    final Scene scene = new Scene();
    final Lighting lighting = new Lighting();
    final Camera3D camera;
    private final Stage stage;
    private final List<Camera3D> cameras = new ArrayList<>();

    private Stage3D(Stage stage) {
        this.stage = stage;
        camera = addCamera();
    }

    static Stage3D addTo(Stage stage) {
        Stage3D space = new Stage3D(stage);
        stage.space = space;
        space.preloadTextures();
        stage.camera.setBackground(Colors.BLACK);
        return space;
    }

    /** Has the stage's assets decode textures along with their models, and so behind the loading screen. */
    void preloadTextures() {
        stage.assets.setImageReader(Image.READER);
    }

    Camera3D addCamera() {
        Camera3D added = new Camera3D(stage);
        cameras.add(added);
        return added;
    }

    void endFrame() {
        stage.audio.setListener(
                camera.position(), camera.forward(), camera.rotation().rotate(Vec3.Y));
    }

    void render(SceneRenderer renderer) {
        List<CameraFrustum> views = cameras.stream()
                .filter(each -> each.enabled)
                .map(Camera3D::view)
                .toList();
        renderer.draw(scene.list, lighting.atmosphere, views, (float) stage.time);
    }
}
