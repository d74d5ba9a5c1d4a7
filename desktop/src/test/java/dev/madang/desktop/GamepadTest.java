package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLHints.*;
import static org.lwjgl.sdl.SDLJoystick.*;

import dev.madang.desktop.internal.stage.StageDisplay;
import dev.madang.math.Vec2;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;

/** Plugs SDL's virtual gamepads into a hidden window. */
class GamepadTest {
    private final StageFixture fixture = new StageFixture();
    private final Input input = fixture.game;
    private final Action jump = fixture.stage.actions.button("Jump", Key.SPACE, Key.PAD_SOUTH);
    private StageDisplay display;

    private final class Pad {
        private final int id;
        private final long joystick;

        Pad() {
            try (SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.calloc()) {
                description
                        .version(SDL_VirtualJoystickDesc.SIZEOF)
                        .type((short) SDL_JOYSTICK_TYPE_GAMEPAD)
                        .vendor_id((short) 0x1234)
                        .product_id((short) 0x5678)
                        .naxes((short) SDL_GAMEPAD_AXIS_COUNT)
                        .nbuttons((short) (SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1));
                // The binding insists on callbacks that SDL does not need.
                id = JNI.invokePI(description.address(), SDLJoystick.Functions.AttachVirtualJoystick);
            }
            joystick = SDL_OpenJoystick(id);
            frame();
        }

        void south(boolean down) {
            SDL_SetJoystickVirtualButton(joystick, SDL_GAMEPAD_BUTTON_SOUTH, down);
            frame();
        }

        void axis(int axis, float value) {
            SDL_SetJoystickVirtualAxis(joystick, axis, (short) (value * Short.MAX_VALUE));
            frame();
        }

        void unplug() {
            SDL_CloseJoystick(joystick);
            SDL_DetachVirtualJoystick(id);
            frame();
        }
    }

    @BeforeEach
    void open() {
        display = CanvasFixture.open(spec -> new StageDisplay(fixture.stage, spec));
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        // A real gamepad would take the first number.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x1234/0x5678");
        display.show();
        frame();
    }

    @AfterEach
    void close() {
        if (display != null) {
            display.close();
        }
    }

    @Test
    void eachPlayerHasAGamepadThatKeepsItsNumber() {
        Pad first = new Pad();
        Pad second = new Pad();
        assertThat(input.gamepads()).containsExactly(0, 1);

        second.south(true);
        assertThat(input.justPressed(jump)).isTrue();
        assertThat(input.gamepad(1).justPressed(jump)).isTrue();
        assertThat(input.gamepad(0).isHeld(jump) || input.keyboard().isHeld(jump))
                .isFalse();

        first.south(true);
        first.unplug();
        assertThat(input.gamepads()).containsExactly(1);
        assertThat(input.gamepad(0).justReleased(jump)).isTrue();
        assertThat(input.gamepad(1).isHeld(jump)).isTrue();

        new Pad().south(true);
        assertThat(input.gamepad(0).justPressed(jump)).isTrue();
    }

    @Test
    void aStickRisesFromARoundDeadZoneAndATriggerIsGradual() {
        Pad pad = new Pad();
        pad.axis(SDL_GAMEPAD_AXIS_LEFTX, 0.15f);
        assertThat(input.movement()).isEqualTo(Vec2.ZERO);

        pad.axis(SDL_GAMEPAD_AXIS_LEFTY, -0.6f);
        Vec2 raw = new Vec2(0.15f, 0.6f);
        assertThat(input.movement().angle()).isCloseTo(raw.angle(), within(0.1f));
        assertThat(input.movement().length()).isCloseTo((raw.length() - 0.2f) / 0.8f, within(0.001f));

        Action throttle = fixture.stage.actions.button("Throttle", Key.RIGHT_TRIGGER);
        assertThat(input.value(throttle)).isZero();
        // A joystick's axis is at -1 when its trigger is at rest.
        pad.axis(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 0.5f);
        assertThat(input.value(throttle)).isCloseTo(0.74f, within(0.01f));

        fixture.stage.focusLost();
        frame();
        assertThat(input.movement()).isEqualTo(Vec2.ZERO);
        assertThat(input.value(throttle)).isZero();
    }

    @Test
    void aStickThatTremblesAboutHalfwayPressesOnce() {
        Pad pad = new Pad();
        int presses = 0;
        for (float reach : new float[] {0.3f, 0.62f, 0.55f, 0.65f, 0.58f, 0.62f}) {
            pad.axis(SDL_GAMEPAD_AXIS_RIGHTX, reach);
            presses += input.justPressed(Key.RIGHT_STICK_RIGHT) ? 1 : 0;
        }

        assertThat(presses).isOne();
    }

    private void frame() {
        display.poll(() -> {});
        fixture.frame();
    }
}
