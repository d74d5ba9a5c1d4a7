package dev.madang.desktop.internal.input;

import dev.madang.desktop.Key;
import dev.madang.desktop.internal.backend.InputSink;
import dev.madang.math.Vec2;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Gathers what reaches the game into steps. Device 0 is the keyboard with the mouse, and the gamepads follow. */
public final class InputSteps {
    public static final int KEYBOARD = 0;
    public static final int DEVICES = 1 + InputSink.MAX_GAMEPADS;
    static final int KEYS = Key.values().length;

    /** What happened during one step. Keys are at their {@link #index}. */
    public static final class Step {
        public final float[] values = new float[DEVICES * KEYS];
        public final BitSet down = new BitSet();
        public final BitSet pressed = new BitSet();
        public final BitSet released = new BitSet();
        public final BitSet connected = new BitSet();
        public Vec2 motion = Vec2.ZERO;
        public float wheel;

        public @Nullable Vec2 cursor;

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

    public Step current = new Step();
    Step pending = new Step();

    @SuppressWarnings("EnumOrdinal")
    public // It never leaves the process.
    static int index(int device, Key key) {
        return device * KEYS + key.ordinal();
    }

    /** Starts a step, which shows all that has happened since the last one started. */
    public void begin() {
        Step spare = current;
        current = pending;
        pending = spare;
        pending.follow(current);
    }
}
