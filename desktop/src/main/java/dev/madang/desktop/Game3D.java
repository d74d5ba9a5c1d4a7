package dev.madang.desktop;

import dev.madang.desktop.internal.stage.Stage3D;

/**
 * A 3D sketch: a window to draw in, with no actors and no network. Override {@link #update}, and call {@link #run} from
 * {@code main}. It starts with a camera, a sun and a sky. For a game that others can join, use {@link Views3D} instead.
 * Main thread only.
 *
 * <pre>{@code
 * @Override
 * protected void update(Scene scene) {
 *     scene.rotate(Quat.fromEuler(0, 45 * time(), 0));
 *     scene.draw(Primitive.CUBE, Material.of(Colors.GOLD));
 * }
 * }</pre>
 */
public abstract class Game3D extends Sketch {
    private final Stage3D stage3D = Stage3D.addTo(stage);

    /** The window is not open yet, so a subclass's constructor is the place for its {@link #window} settings. */
    protected Game3D() {}

    /** Moves things on and draws them, once a frame. The scene starts each frame empty and in world space. */
    protected abstract void update(Scene scene);

    /** Draws over the scene, in points from the window's bottom left, up to {@link Canvas#screenSize}. */
    protected void drawHud(Canvas canvas) {}

    /** Returns the main camera, which is also where sounds are heard from. */
    protected final Camera3D camera() {
        return stage3D.camera;
    }

    /** Adds a camera that draws the same scene over the earlier ones; give it an {@link Camera3D#setArea area}. */
    protected final Camera3D addCamera() {
        return stage3D.addCamera();
    }

    /** Returns the sun, the ambient light, the fog and the sky, which start as a clear day. */
    protected final Lighting lighting() {
        return stage3D.lighting;
    }

    @Override
    final void drawFrame() {
        update(stage3D.scene);
        stage3D.scene.resetAfter("update");
        drawHud(stage.canvas.useScreen());
        stage.writer.resetAfter("drawHud");
    }
}
