package dev.madang.desktop;

/**
 * A 2D sketch: a window to draw in, with no actors and no network. Override {@link #update}, and call {@link #run} from
 * {@code main}. For a game that others can join, use {@link Views2D} instead. Main thread only.
 *
 * <pre>{@code
 * public final class Star extends Game2D {
 *     @Override
 *     protected void update(Canvas canvas) {
 *         canvas.rotate(180 * time()).fillStar(Colors.GOLD, 0.4f, 0.25f);
 *     }
 *
 *     public static void main(String[] args) {
 *         new Star().run(args);
 *     }
 * }
 * }</pre>
 */
public abstract class Game2D extends Sketch {
    /** The window is not open yet, so a subclass's constructor is the place for its {@link #window} settings. */
    protected Game2D() {}

    /** Moves things on and draws them, once a frame. The canvas starts each frame empty and in world space. */
    protected abstract void update(Canvas canvas);

    /** Returns the camera. It starts on the origin, 2 units high, with a white background. */
    protected final Camera2D camera() {
        return stage.camera;
    }

    @Override
    final void drawFrame() {
        update(stage.canvas);
        stage.writer.resetAfter("update");
        stage.drawBars();
    }
}
