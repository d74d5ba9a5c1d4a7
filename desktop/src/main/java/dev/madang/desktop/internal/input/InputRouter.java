package dev.madang.desktop.internal.input;

import static dev.madang.desktop.internal.input.InputSteps.KEYBOARD;

import dev.madang.desktop.Directions;
import dev.madang.desktop.Key;
import dev.madang.desktop.internal.WindowOptions;
import dev.madang.desktop.internal.backend.PadAxis;
import dev.madang.desktop.internal.ui.UiInput;
import dev.madang.math.Vec2;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Gives each press, as it happens, to the first that wants it: a rebind prompt, the UI, quitting, or the game. Whoever
 * gets a press gets its release. Ticks run before a frame's UI does, so this cannot wait for the frame.
 */
public final class InputRouter {
    // They differ, so that a stick which trembles about halfway presses once.
    private static final float PRESSED_AT = 0.5f;
    private static final float RELEASED_AT = 0.35f;
    private static final float TRIGGER_DEAD_ZONE = 0.05f;

    public final Rebinder rebinder = new Rebinder();

    /** How far from its centre a stick counts as at rest, as a share of its reach. */
    public float deadZone = 0.2f;

    private final UiInput ui;
    private final Runnable quit;
    private final List<InputSteps> game;
    private final BitSet down = new BitSet();
    private final BitSet keptFromGame = new BitSet();
    // Where each device's sticks are, before the dead zone.
    private final Vec2[] leftSticks = new Vec2[InputSteps.DEVICES];
    private final Vec2[] rightSticks = new Vec2[InputSteps.DEVICES];
    private final WindowOptions settings;
    private float partNotch;

    public InputRouter(UiInput ui, WindowOptions settings, Runnable quit, List<InputSteps> game) {

        this.ui = ui;
        this.settings = settings;
        this.quit = quit;
        this.game = game;
        Arrays.fill(leftSticks, Vec2.ZERO);
        Arrays.fill(rightSticks, Vec2.ZERO);
    }

    public void button(int device, Key key, boolean isDown) {
        change(device, key, isDown ? 1 : 0);
    }

    public void cursor(Vec2 place) {
        ui.moveCursor(place);
        game.forEach(steps -> steps.pending.cursor = place);
    }

    public void motion(Vec2 offset) {
        if (!ui.borrowsMouse() && !keptFromGame.get(InputSteps.index(KEYBOARD, Key.MOUSE_LEFT))) {
            game.forEach(steps -> steps.pending.motion = steps.pending.motion.plus(offset));
        }
    }

    public void wheel(float notches) {
        if (rebinder.listening() == null) {
            if (ui.wheel(notches)) {
                return;
            }
            game.forEach(steps -> steps.pending.wheel += notches);
        }
        partNotch = notches * partNotch < 0 ? notches : partNotch + notches;
        if (Math.abs(partNotch) >= 1) {
            Key key = partNotch > 0 ? Key.WHEEL_UP : Key.WHEEL_DOWN;
            change(KEYBOARD, key, 1);
            change(KEYBOARD, key, 0);
            partNotch %= 1;
        }
    }

    public void axis(int device, PadAxis axis, float value) {
        switch (axis) {
            case LEFT_X -> stick(device, Directions.LEFT_STICK, leftSticks, new Vec2(value, leftSticks[device].y()));
            case LEFT_Y -> stick(device, Directions.LEFT_STICK, leftSticks, new Vec2(leftSticks[device].x(), -value));
            case RIGHT_X ->
                stick(device, Directions.RIGHT_STICK, rightSticks, new Vec2(value, rightSticks[device].y()));
            case RIGHT_Y ->
                stick(device, Directions.RIGHT_STICK, rightSticks, new Vec2(rightSticks[device].x(), -value));
            case LEFT_TRIGGER -> change(device, Key.LEFT_TRIGGER, beyond(TRIGGER_DEAD_ZONE, value));
            case RIGHT_TRIGGER -> change(device, Key.RIGHT_TRIGGER, beyond(TRIGGER_DEAD_ZONE, value));
        }
    }

    public void connect(int pad, boolean connected) {
        release(pad + 1);
        game.forEach(steps -> steps.pending.connected.set(pad, connected));
    }

    public void releaseAll() {
        ui.cancelDrag();
        for (int device = 0; device < InputSteps.DEVICES; device++) {
            release(device);
        }
    }

    private void release(int device) {
        leftSticks[device] = Vec2.ZERO;
        rightSticks[device] = Vec2.ZERO;
        for (Key key : Key.values()) {
            change(device, key, 0);
        }
    }

    /** The dead zone is round, so that it bends no direction. */
    private void stick(int device, Directions keys, Vec2[] sticks, Vec2 raw) {
        sticks[device] = raw;
        Vec2 push = raw.normalized().times(beyond(deadZone, raw.length()));
        change(device, keys.left(), Math.max(0, -push.x()));
        change(device, keys.right(), Math.max(0, push.x()));
        change(device, keys.down(), Math.max(0, -push.y()));
        change(device, keys.up(), Math.max(0, push.y()));
    }

    /** Rises from 0 at the edge of the dead zone, so that gentle pushes are possible. */
    private static float beyond(float threshold, float reach) {
        return Math.max(0, Math.min(1, (reach - threshold) / (1 - threshold)));
    }

    private void change(int device, Key key, float value) {
        int index = InputSteps.index(device, key);
        boolean wasDown = down.get(index);
        boolean isDown = value >= (wasDown ? RELEASED_AT : PRESSED_AT);
        down.set(index, isDown);
        if (isDown && !wasDown) {
            keptFromGame.set(index, take(key));
        } else if (wasDown && !isDown) {
            keptFromGame.clear(index);
            ui.release(key);
        }
        // A stick that a menu reads must not nudge the game on its way to a press.
        boolean hidden = keptFromGame.get(index) || ui.navigatesBy(key);
        for (InputSteps steps : game) {
            steps.pending.set(index, hidden ? 0 : value, isDown && !hidden);
        }
    }

    private boolean take(Key key) {
        if (rebinder.take(key) || ui.press(key)) {
            return true;
        }
        boolean quits = key == Key.ESCAPE && settings.quitOnEscape;
        if (quits) {
            quit.run();
        }
        return quits;
    }
}
