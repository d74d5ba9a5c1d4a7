package dev.madang.desktop;

/** A 3D sketch. Override {@link #update}, and call {@link #run} from {@code main}. Main thread only. */
public abstract class Game3D extends Sketch {
    private final Stage3D space = Stage3D.addTo(stage);

    protected Game3D() {}

    /** Moves things on and draws them, once a frame. The scene starts each frame empty and in world space. */
    protected abstract void update(Scene scene);

    /** Draws over the scene, in points from the window's bottom left, up to {@link Canvas#screenSize}. */
    protected void drawHud(Canvas canvas) {}

    /** Returns the main camera, which is also where sounds are heard from. */
    protected final Camera3D camera() {
        return space.camera;
    }

    /** Adds a camera that draws the same scene over the earlier ones; give it an {@link Camera3D#setArea area}. */
    protected final Camera3D addCamera() {
        return space.addCamera();
    }

    protected final Lighting lighting() {
        return space.lighting;
    }

    @Override
    final void drawFrame() {
        update(space.scene);
        space.scene.resetAfter("update");
        drawHud(stage.canvas.useScreen());
        stage.canvas.resetAfter("drawHud");
    }
}
