package dev.madang.desktop;

import static dev.madang.desktop.Key.*;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.UserError;
import dev.madang.desktop.internal.backend.PadAxis;
import dev.madang.math.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActionsTest {
    private final StageFixture fixture = new StageFixture();
    private final Input input = fixture.game;
    private final Actions actions = fixture.stage.actions;
    private final Action jump = actions.button("Jump", SPACE, PAD_SOUTH);
    private final Axis zoom = actions.axis("Zoom", WHEEL_DOWN, WHEEL_UP, Q, E);

    @TempDir
    Path folder;

    @Test
    void anActionIsHeldUntilItsLastKeyComesUp() {
        fixture.set(SPACE, true);
        fixture.set(PAD_SOUTH, true);
        fixture.frame();
        assertThat(input.justPressed(jump)).isTrue();

        fixture.set(SPACE, false);
        fixture.frame();
        assertThat(input.isHeld(jump)).isTrue();
        assertThat(input.justReleased(jump)).isFalse();

        fixture.set(PAD_SOUTH, false);
        fixture.frame();
        assertThat(input.justReleased(jump)).isTrue();
    }

    @Test
    void aTouchpadsPartsAddUpToANotch() {
        fixture.stage.wheel(-0.75f);
        fixture.frame();
        assertThat(input.wheel()).isEqualTo(-0.75f);
        assertThat(input.value(zoom)).isZero();

        fixture.stage.wheel(-0.5f);
        fixture.frame();
        assertThat(input.value(zoom)).isEqualTo(-1);
    }

    @Test
    void framesAndTicksEachSeeAllOfTheMousesMotion() {
        for (int frame = 0; frame < 3; frame++) {
            fixture.stage.motion(2, -1);
            fixture.frame();
            assertThat(input.mouseMotion()).isEqualTo(new Vec2(2, -1));
        }
        fixture.stage.tickSteps.begin();

        assertThat(fixture.stage.tickInput.mouseMotion()).isEqualTo(new Vec2(6, -3));
        assertThat(input.gamepad(0).mouseMotion()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void thePressThatRebindsDoesNotActAndAPromptRunsOut() {
        actions.listen(jump);
        fixture.tap(MOUSE_RIGHT);
        assertThat(jump.keys()).containsExactly(MOUSE_RIGHT, PAD_SOUTH);
        assertThat(input.justPressed(jump)).isFalse();

        actions.listen(jump);
        fixture.frames(301);
        fixture.tap(J, MOUSE_RIGHT);
        assertThat(input.justPressed(jump)).isTrue();
    }

    @Test
    void everyKeyAndNoKeySurviveTheFile() {
        Path file = folder.resolve("new folder/bindings.txt");
        actions.load(file);
        jump.bind(List.of(Key.values()));
        zoom.positive().bind(List.of());
        actions.save(file);
        actions.reset();
        assertThat(jump.keys()).containsExactly(SPACE, PAD_SOUTH);

        actions.load(file);
        assertThat(jump.keys()).containsExactly(Key.values());
        assertThat(zoom.positive().keys()).isEmpty();
        assertThat(file.getParent().toFile().list()).containsExactly("bindings.txt");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFJump = LEFT_SHIFT, DIGIT_1\r\n\r\n",
                "# Mine\r  jump\t=\tleft shift,1, # the big one",
                "Jump\u00A0=\u00A0\"Left\u00A0shift, 1\"",
                "Glide = G\nJump=Left shift, 1"
            })
    void aFileIsReadAsPeopleTypeIt(String text) throws IOException {
        actions.load(Files.writeString(folder.resolve("bindings.txt"), text));

        assertThat(jump.keys()).containsExactly(LEFT_SHIFT, DIGIT_1);
        assertThat(zoom.positive().keys()).containsExactly(WHEEL_UP, E);
    }

    @Test
    void aFileMayBeInUtf16() throws IOException {
        actions.load(Files.writeString(folder.resolve("bindings.txt"), "Jump = J", UTF_16));

        assertThat(jump.keys()).containsExactly(J);
    }

    @ParameterizedTest
    @CsvSource({"Zoom + = SPAEC, no key \"SPAEC\"", "Zoom + E, there is no =", "JUMP = K, bound twice"})
    void aFaultyFileNamesItsLineAndChangesNothing(String line, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("bindings.txt"), "Jump = J\n" + line);

        assertThatThrownBy(() -> actions.load(file))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("bindings.txt:2", cause);
        assertThat(jump.keys()).containsExactly(SPACE, PAD_SOUTH);
    }

    @Test
    void aNameThatTheFileCouldNotTellApartIsRefused() {
        assertThatThrownBy(() -> actions.button("JUMP")).hasMessageContaining("already");
        assertThatThrownBy(() -> actions.button("a=b")).hasMessageContaining("cannot name an action");
    }

    @Test
    void theDeadZoneSetsWhereAStickStartsToCount() {
        StageFixture player = new StageFixture();
        assertThat(pushRight(player, 0.4f)).isCloseTo(0.25f, within(1e-5f));

        player.stage.actions.setDeadZone(0.5f);
        assertThat(pushRight(player, 0.4f)).isZero();
        assertThat(pushRight(player, 0.75f)).isCloseTo(0.5f, within(1e-5f));
        assertThat(pushRight(player, 1)).isEqualTo(1);

        player.stage.actions.setDeadZone(0);
        assertThat(pushRight(player, 0.05f)).isCloseTo(0.05f, within(1e-5f));
    }

    @Test
    void theDeadZoneLeavesTriggersAlone() {
        StageFixture player = new StageFixture();
        Action throttle = player.stage.actions.button("Throttle", Key.RIGHT_TRIGGER);
        player.stage.actions.setDeadZone(0.9f);
        player.stage.padAxis(0, PadAxis.RIGHT_TRIGGER, 0.525f);
        player.frame();

        assertThat(player.game.value(throttle)).isCloseTo(0.5f, within(1e-5f));
    }

    @Test
    void aDeadZoneThatIsNoShareOfTheReachIsRefusedAndChangesNothing() {
        StageFixture player = new StageFixture();
        for (float share : new float[] {-0.1f, 1, Float.NaN}) {
            assertThatThrownBy(() -> player.stage.actions.setDeadZone(share))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("at least 0 and below 1");
        }
        assertThat(pushRight(player, 0.4f)).isCloseTo(0.25f, within(1e-5f));
    }

    private static float pushRight(StageFixture player, float reach) {
        player.stage.padAxis(0, PadAxis.LEFT_X, reach);
        player.frame();
        return player.game.movement().x();
    }
}
