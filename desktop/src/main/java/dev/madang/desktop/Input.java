package dev.madang.desktop;

import static dev.madang.desktop.internal.input.InputSteps.KEYBOARD;
import static dev.madang.desktop.internal.input.InputSteps.index;

import dev.madang.desktop.internal.backend.InputSink;
import dev.madang.desktop.internal.draw.CameraState;
import dev.madang.desktop.internal.input.InputSteps;
import dev.madang.math.Vec2;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * The keyboard, the mouse and the gamepads during one step: a frame when drawing, and a tick when controlling a pawn.
 * Each press and each release shows in exactly one step, however short it was. What the {@link Ui} takes does not show.
 * Losing focus releases everything. Main thread only.
 *
 * <pre>{@code
 * if (input().justPressed(Key.MOUSE_LEFT)) {
 *     position = input().cursor();
 * }
 * }</pre>
 */
public final class Input {
    private static final Axis2D MOVEMENT =
            new Axis2D("Move", Directions.WASD, Directions.ARROWS, Directions.DPAD, Directions.LEFT_STICK);

    private final InputSteps steps;
    private final CameraState camera;
    private final int firstDevice;
    private final int lastDevice;
    /** The keys that are another player's, at their {@link InputSteps#index}. */
    private final BitSet excluded;

    Input(CameraState camera, InputSteps steps) {
        this(camera, steps, KEYBOARD, InputSteps.DEVICES - 1, new BitSet());
    }

    private Input(CameraState camera, InputSteps steps, int firstDevice, int lastDevice, BitSet excluded) {
        this.camera = camera;
        this.steps = steps;
        this.firstDevice = firstDevice;
        this.lastDevice = lastDevice;
        this.excluded = excluded;
    }

    /** Returns this input for the keyboard and the mouse alone. */
    public Input keyboard() {
        return new Input(camera, steps, KEYBOARD, KEYBOARD, excluded);
    }

    /**
     * Returns this input for one gamepad alone, from 0 to 7. While there is no such gamepad, nothing is held.
     *
     * @throws IllegalArgumentException for any other number
     */
    public Input gamepad(int number) {
        if (number < 0 || number >= InputSink.MAX_GAMEPADS) {
            throw new IllegalArgumentException(
                    "Gamepads are numbered from 0 to " + (InputSink.MAX_GAMEPADS - 1) + ", so there is no " + number);
        }
        return new Input(camera, steps, number + 1, number + 1, excluded);
    }

    /** Returns the numbers of the gamepads that are plugged in. Each keeps its number until it is unplugged. */
    public List<Integer> gamepads() {
        return steps.current.connected.stream().boxed().toList();
    }

    /** Tells whether a key is down. A tap that is shorter than a step counts as held for that step. */
    public boolean isHeld(Key key) {
        return has(steps.current.down, key) || justPressed(key);
    }

    /** Tells whether any of an action's keys is down. A stick or a trigger is down from halfway. */
    public boolean isHeld(Action action) {
        return has(steps.current.down, action) || justPressed(action);
    }

    /** Tells whether a key went down since the step before. The keyboard's own repeats do not count. */
    public boolean justPressed(Key key) {
        return has(steps.current.pressed, key);
    }

    /** Tells whether any of an action's keys went down since the step before. Use it for what happens once a press. */
    public boolean justPressed(Action action) {
        return has(steps.current.pressed, action);
    }

    /** Tells whether a key came up since the step before. */
    public boolean justReleased(Key key) {
        return has(steps.current.released, key);
    }

    /** Tells whether one of an action's keys came up, with none of them held throughout. */
    public boolean justReleased(Action action) {
        return has(steps.current.released, action) && (!has(steps.current.down, action) || justPressed(action));
    }

    /** Returns how far an action is pressed, from 0 to 1. Only triggers and sticks give values in between. */
    public float value(Action action) {
        InputSteps.Step step = steps.current;
        float most = 0;
        for (Key key : action.keys()) {
            for (int device = firstDevice; device <= lastDevice; device++) {
                int index = index(device, key);
                boolean tapped = step.pressed.get(index) && !step.down.get(index);
                most = Math.max(most, excluded.get(index) ? 0 : tapped ? 1 : step.values[index]);
            }
        }
        return most;
    }

    /** Returns a number from -1 to 1. */
    public float value(Axis axis) {
        return value(axis.positive()) - value(axis.negative());
    }

    /** Returns a direction of length 1 at most, also diagonally. */
    public Vec2 value(Axis2D axis) {
        return new Vec2(value(axis.x()), value(axis.y())).clampLength(1);
    }

    /** Returns the direction of W, A, S and D, the arrows, the d-pad or the left stick, of length 1 at most. */
    public Vec2 movement() {
        return value(MOVEMENT);
    }

    /** Returns where in the world the cursor points, through the camera as it is now. */
    public Vec2 cursor() {
        return camera.toWorld(screenCursor());
    }

    /** Returns the cursor in points from the window's bottom left. It is in the middle until the mouse first moves. */
    public Vec2 screenCursor() {
        Vec2 cursor = steps.current.cursor;
        return cursor != null ? cursor : camera.screenSize().times(0.5f);
    }

    /**
     * Returns how far the mouse moved since the step before, with +Y up: in points, or while it is {@linkplain
     * WindowSettings#setMouseCaptured captured} in its own counts, which no display's scale changes.
     */
    public Vec2 mouseMotion() {
        return hasMouse() ? steps.current.motion : Vec2.ZERO;
    }

    /** Returns the notches that the wheel turned away from the player since the step before. A touchpad gives parts. */
    public float wheel() {
        return hasMouse() ? steps.current.wheel : 0;
    }

    /** Returns this input for those devices and keys that pass a test. */
    Input only(BiPredicate<Integer, Key> included) {
        BitSet others = (BitSet) excluded.clone();
        for (int device = firstDevice; device <= lastDevice; device++) {
            for (Key key : Key.values()) {
                if (!included.test(device, key)) {
                    others.set(index(device, key));
                }
            }
        }
        return new Input(camera, steps, firstDevice, lastDevice, others);
    }

    private boolean hasMouse() {
        return firstDevice == KEYBOARD && !excluded.get(index(KEYBOARD, Key.MOUSE_LEFT));
    }

    private boolean has(BitSet keys, Action action) {
        for (Key key : action.keys()) {
            if (has(keys, key)) {
                return true;
            }
        }
        return false;
    }

    private boolean has(BitSet keys, Key key) {
        for (int device = firstDevice; device <= lastDevice; device++) {
            if (keys.get(index(device, key)) && !excluded.get(index(device, key))) {
                return true;
            }
        }
        return false;
    }
}
