package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec2;
import org.junit.jupiter.api.Test;

class InputTest {
    private final Camera2D camera = new Camera2D();
    private final Input input = new Input(camera);

    @Test
    void aPressAndItsReleaseEachShowInOneStep() {
        input.button(Key.SPACE.code, true);
        assertThat(step(Key.SPACE)).isEqualTo("pressed held");
        assertThat(step(Key.SPACE)).isEqualTo("held");
        input.button(Key.SPACE.code, false);
        assertThat(step(Key.SPACE)).isEqualTo("released");
        assertThat(step(Key.SPACE)).isEmpty();
    }

    @Test
    void aTapBetweenTwoStepsIsNotLost() {
        input.button(Key.MOUSE_LEFT.code, true);
        input.button(Key.MOUSE_LEFT.code, false);

        assertThat(step(Key.MOUSE_LEFT)).isEqualTo("pressed held released");
        assertThat(step(Key.MOUSE_LEFT)).isEmpty();
    }

    @Test
    void theKeyboardsRepeatsAreNotPresses() {
        input.button(Key.A.code, true);
        input.beginStep();
        input.button(Key.A.code, true);

        assertThat(step(Key.A)).isEqualTo("held");
    }

    @Test
    void losingFocusReleasesKeysOnce() {
        input.button(Key.A.code, true);
        input.beginStep();
        input.releaseAll();
        assertThat(step(Key.A)).isEqualTo("released");
        input.button(Key.A.code, false);
        assertThat(step(Key.A)).isEmpty();
    }

    @Test
    void movementIsNoFasterDiagonallyOrWithBothSetsOfKeys() {
        input.button(Key.D.code, true);
        input.button(Key.RIGHT.code, true);
        input.button(Key.W.code, true);
        input.beginStep();
        assertThat(input.movement().length()).isCloseTo(1, within(1e-6f));
        assertThat(input.movement().angle()).isCloseTo(45, within(1e-4f));

        input.button(Key.LEFT.code, true);
        input.button(Key.S.code, true);
        input.beginStep();
        assertThat(input.movement()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void aStillCursorMovesThroughTheWorldWithTheCamera() {
        assertThat(input.cursor()).isEqualTo(Vec2.ZERO);
        camera.setHeight(600);
        input.moveCursor(new Vec2(490, 320));
        input.beginStep();
        assertThat(input.cursor()).isEqualTo(new Vec2(10, 20));

        input.beginStep();
        camera.setCenter(new Vec2(100, 0));
        assertThat(input.cursor()).isEqualTo(new Vec2(110, 20));
        assertThat(input.screenCursor()).isEqualTo(new Vec2(490, 320));
    }

    private String step(Key key) {
        input.beginStep();
        return ((input.justPressed(key) ? "pressed " : "")
                        + (input.isHeld(key) ? "held " : "")
                        + (input.justReleased(key) ? "released" : ""))
                .strip();
    }
}
