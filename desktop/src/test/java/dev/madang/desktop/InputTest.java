package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.desktop.internal.stage.Stage;
import dev.madang.math.Vec2;
import org.junit.jupiter.api.Test;

class InputTest {
    private final Stage stage = new Stage(getClass(), new Presentation.Constructors());
    private final Camera2D camera = stage.camera;
    private final Input input = stage.tickInput;

    @Test
    void aPressAndItsReleaseEachShowInOneStep() {
        stage.button(Key.SPACE, true);
        assertThat(step(Key.SPACE)).isEqualTo("pressed held");
        assertThat(step(Key.SPACE)).isEqualTo("held");
        stage.button(Key.SPACE, false);
        assertThat(step(Key.SPACE)).isEqualTo("released");
        assertThat(step(Key.SPACE)).isEmpty();
    }

    @Test
    void aTapBetweenTwoStepsIsNotLost() {
        stage.button(Key.MOUSE_LEFT, true);
        stage.button(Key.MOUSE_LEFT, false);

        assertThat(step(Key.MOUSE_LEFT)).isEqualTo("pressed held released");
        assertThat(step(Key.MOUSE_LEFT)).isEmpty();
    }

    @Test
    void theKeyboardsRepeatsAreNotPresses() {
        stage.button(Key.A, true);
        stage.tickSteps.begin();
        stage.button(Key.A, true);

        assertThat(step(Key.A)).isEqualTo("held");
    }

    @Test
    void losingFocusReleasesKeysOnce() {
        stage.button(Key.A, true);
        stage.tickSteps.begin();
        stage.focusLost();
        assertThat(step(Key.A)).isEqualTo("released");
        stage.button(Key.A, false);
        assertThat(step(Key.A)).isEmpty();
    }

    @Test
    void movementIsNoFasterDiagonallyOrWithBothSetsOfKeys() {
        stage.button(Key.D, true);
        stage.button(Key.RIGHT, true);
        stage.button(Key.W, true);
        stage.tickSteps.begin();
        assertThat(input.movement().length()).isCloseTo(1, within(1e-6f));
        assertThat(input.movement().angle()).isCloseTo(45, within(1e-4f));

        stage.button(Key.LEFT, true);
        stage.button(Key.S, true);
        stage.tickSteps.begin();
        assertThat(input.movement()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void aStillCursorMovesThroughTheWorldWithTheCamera() {
        assertThat(input.cursor()).isEqualTo(Vec2.ZERO);
        camera.setHeight(600);
        stage.cursor(490, 320);
        stage.tickSteps.begin();
        assertThat(input.cursor()).isEqualTo(new Vec2(10, 20));

        stage.tickSteps.begin();
        camera.setCenter(new Vec2(100, 0));
        assertThat(input.cursor()).isEqualTo(new Vec2(110, 20));
        assertThat(input.screenCursor()).isEqualTo(new Vec2(490, 320));
    }

    private String step(Key key) {
        stage.tickSteps.begin();
        return ((input.justPressed(key) ? "pressed " : "")
                        + (input.isHeld(key) ? "held " : "")
                        + (input.justReleased(key) ? "released" : ""))
                .strip();
    }
}
