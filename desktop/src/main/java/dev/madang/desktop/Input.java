package dev.madang.desktop;

import dev.madang.math.Vec2;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The keyboard and the mouse during one step: a frame when drawing, and a tick when controlling a pawn. Each press and
 * each release shows in exactly one step, however short it was. Losing focus releases everything. Main thread only.
 */
public final class Input {
    /** What happened during one step. */
    private static final class Step {
        final BitSet down = new BitSet();
        final BitSet pressed = new BitSet();
        final BitSet released = new BitSet();

        @Nullable
        Vec2 cursor;
    }

    private final Camera2D camera;
    private Step current = new Step();
    private Step coming = new Step();

    Input(Camera2D camera) {
        this.camera = camera;
    }

    /** Tells whether a key is down. A tap that is shorter than a step counts as held for that step. */
    public boolean isHeld(Key key) {
        return current.down.get(key.code) || justPressed(key);
    }

    /** Tells whether a key went down since the step before. The keyboard's own repeats do not count. */
    public boolean justPressed(Key key) {
        return current.pressed.get(key.code);
    }

    /** Tells whether a key came up since the step before. */
    public boolean justReleased(Key key) {
        return current.released.get(key.code);
    }

    /** Returns the direction that W, A, S and D or the arrows are held in: of length 1, also diagonally, or zero. */
    public Vec2 movement() {
        return new Vec2(
                        either(Key.D, Key.RIGHT) - either(Key.A, Key.LEFT),
                        either(Key.W, Key.UP) - either(Key.S, Key.DOWN))
                .normalized();
    }

    /** Returns where in the world the cursor points, through the camera as it is now. */
    public Vec2 cursor() {
        return camera.toWorld(screenCursor());
    }

    /** Returns the cursor in points from the window's bottom left. It is in the middle until the mouse first moves. */
    public Vec2 screenCursor() {
        return current.cursor != null ? current.cursor : camera.screenSize().times(0.5f);
    }

    void button(int code, boolean down) {
        if (coming.down.get(code) != down) {
            coming.down.set(code, down);
            (down ? coming.pressed : coming.released).set(code);
        }
    }

    void moveCursor(Vec2 onScreen) {
        coming.cursor = onScreen;
    }

    void releaseAll() {
        coming.released.or(coming.down);
        coming.down.clear();
    }

    /** Starts a step, which shows all that has happened since the last one started. */
    void beginStep() {
        Step spare = current;
        current = coming;
        coming = spare;
        coming.pressed.clear();
        coming.released.clear();
        coming.down.clear();
        coming.down.or(current.down);
        coming.cursor = current.cursor;
    }

    private float either(Key one, Key other) {
        return isHeld(one) || isHeld(other) ? 1 : 0;
    }
}
