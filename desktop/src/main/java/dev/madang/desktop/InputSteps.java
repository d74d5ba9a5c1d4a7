package dev.madang.desktop;

import dev.madang.desktop.internal.backend.InputSink;
import dev.madang.math.Vec2;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Gathers what reaches the game into steps. Device 0 is the keyboard with the mouse, and the gamepads follow. */
final class InputSteps {
    static final int KEYBOARD = 0;
    static final int DEVICES = 1 + InputSink.MAX_GAMEPADS;
    static final int KEYS = Key.values().length;

    /** What happened during one step. Keys are at their {@link #index}. */
    static final class Step {
        final float[] values = new float[DEVICES * KEYS];
        final BitSet down = new BitSet();
        final BitSet pressed = new BitSet();
        final BitSet released = new BitSet();
        final BitSet connected = new BitSet();
        Vec2 motion = Vec2.ZERO;
        float wheel;

        @Nullable
        Vec2 cursor;

        void set(int index, float value, boolean isDown) {
            values[index] = value;
            if (down.get(index) != isDown) {
                down.set(index, isDown);
                (isDown ? pressed : released).set(index);
            }
        }

        private void follow(Step before) {
            System.arraycopy(before.values, 0, values, 0, values.length);
            down.clear();
            down.or(before.down);
            pressed.clear();
            released.clear();
            connected.clear();
            connected.or(before.connected);
            motion = Vec2.ZERO;
            wheel = 0;
            cursor = before.cursor;
        }
    }

    Step current = new Step();
    Step coming = new Step();

    @SuppressWarnings("EnumOrdinal") // It never leaves the process.
    static int index(int device, Key key) {
        return device * KEYS + key.ordinal();
    }

    /** Starts a step, which shows all that has happened since the last one started. */
    void begin() {
        Step spare = current;
        current = coming;
        coming = spare;
        coming.follow(current);
    }
}
