package dev.madang.desktop;

/** A 2D sketch. Override {@link #update}, and call {@link #run} from {@code main}. Main thread only. */
public abstract class Game2D extends Sketch {
    protected Game2D() {}

    /** Moves things on and draws them, once a frame. The canvas starts each frame empty and in world space. */
    protected abstract void update(Canvas canvas);

    protected final Camera2D camera() {
        return stage.camera;
    }

    @Override
    final void drawFrame() {
        update(stage.canvas);
        stage.canvas.resetAfter("update");
        stage.camera.drawBars(stage.canvas);
    }
}
