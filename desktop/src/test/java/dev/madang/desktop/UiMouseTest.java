package dev.madang.desktop;

import static dev.madang.desktop.StageFixture.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UiMouseTest {
    private static final Vec2 OUTSIDE = new Vec2(600, 400);

    private final StageFixture fixture = new StageFixture();
    private final Ui ui = fixture.ui;
    private final List<String> pressed = new ArrayList<>();
    private float value = 5;
    private int selected = -1;

    @Test
    void aClickOnAPanelReachesNeitherFramesNorTicks() {
        fixture.show(() -> ui.panel(Panel.at(Anchor.TOP_LEFT).withMargin(0, 0), () -> ui.label("Score")));
        fixture.click(row(0, 0.5f));
        fixture.stage.tickSteps.begin();
        assertThat(fixture.game.isHeld(Key.MOUSE_LEFT) || fixture.game.justReleased(Key.MOUSE_LEFT))
                .isFalse();
        assertThat(fixture.stage.tickInput.justPressed(Key.MOUSE_LEFT)).isFalse();

        fixture.click(OUTSIDE);
        fixture.stage.tickSteps.begin();
        assertThat(fixture.game.justPressed(Key.MOUSE_LEFT)).isTrue();
        assertThat(fixture.stage.tickInput.justPressed(Key.MOUSE_LEFT)).isTrue();
    }

    @Test
    void aBarePanelTakesClicksOnItsControlsOnly() {
        fixture.show(() -> ui.panel(Panel.at(Anchor.TOP_LEFT).withMargin(0, 0).bare(), () -> {
            ui.label("Score");
            button("Pause");
        }));
        fixture.click(new Vec2(20, 10));
        assertThat(fixture.game.justPressed(Key.MOUSE_LEFT)).isTrue();

        fixture.click(new Vec2(20, 45));
        assertThat(fixture.game.justPressed(Key.MOUSE_LEFT)).isFalse();
        assertThat(pressed).containsExactly("Pause");
    }

    @Test
    void whoeverGotAPressGetsItsRelease() {
        fixture.showMenu(ui -> button("Play"));
        drag(OUTSIDE, row(0, 0.5f));
        assertThat(fixture.game.justReleased(Key.MOUSE_LEFT)).isTrue();

        drag(row(0, 0.5f), OUTSIDE);
        assertThat(fixture.game.justReleased(Key.MOUSE_LEFT)).isFalse();
        assertThat(pressed).isEmpty();
    }

    @Test
    void losingFocusDoesNotClickAHeldButton() {
        fixture.showMenu(ui -> button("Delete"));
        fixture.pointAt(row(0, 0.5f));
        fixture.set(Key.MOUSE_LEFT, true);
        fixture.stage.focusLost();
        fixture.frame();

        assertThat(pressed).isEmpty();
    }

    @Test
    void buttonsWithOneLabelAreApartAndADisabledOneDoesNothing() {
        fixture.showMenu(ui -> {
            for (int i = 0; i < 3; i++) {
                String slot = "slot " + i;
                ui.enabled(i != 2, () -> {
                    if (ui.button("Load")) {
                        pressed.add(slot);
                    }
                });
            }
        });
        fixture.click(row(1, 0.5f));
        fixture.click(row(2, 0.5f));

        assertThat(pressed).containsExactly("slot 1");
    }

    @Test
    void theUpperOfTwoPanelsTakesTheClick() {
        Panel corner = Panel.at(Anchor.TOP_LEFT).withMargin(0, 0);
        fixture.show(() -> {
            ui.panel(corner, () -> button("Lower"));
            ui.panel(corner, () -> button("Upper"));
        });
        fixture.click(row(0, 0.5f));

        assertThat(pressed).containsExactly("Upper");
    }

    @Test
    void aSliderFollowsADragPastItsEndsAndIgnoresItsLabel() {
        fixture.showMenu(ui -> value = ui.slider("Volume", value, 0, 10, 1));
        fixture.click(row(0, 0.1f));
        assertThat(value).isEqualTo(5);

        drag(row(0, 0.6f), OUTSIDE);
        assertThat(value).isEqualTo(10);
        drag(row(0, 0.6f), new Vec2(-50, 0));
        assertThat(value).isZero();
    }

    @Test
    void aLongListScrollsAndAsksOnlyForWhatIsInView() {
        List<Integer> asked = new ArrayList<>();
        fixture.showMenu(ui -> {
            asked.clear();
            selected = ui.list(10_000_000, row -> "" + asked.add(row), selected, 4);
        });
        fixture.pointAt(row(0, 0.5f));
        fixture.stage.wheel(-2);
        fixture.tap(Key.MOUSE_LEFT);
        assertThat(selected).isEqualTo(6);
        assertThat(fixture.game.wheel()).isZero();

        drag(row(0, 0.98f), OUTSIDE);
        assertThat(asked).containsExactly(9_999_996, 9_999_997, 9_999_998, 9_999_999);
        assertThat(selected).isEqualTo(6);
    }

    @Test
    void aListScrollsToANewSelectionAndNotToOneThatOnlyMoved() {
        List<String> items = new ArrayList<>(List.of("abcdefghijklmnop".split("")));
        selected = 0;
        fixture.showMenu(ui -> selected = ui.list(items, selected, 4));
        fixture.pointAt(row(0, 0.5f));
        fixture.stage.wheel(-2);
        fixture.frame();

        items.add(0, "new");
        selected++;
        fixture.frame();
        fixture.tap(Key.MOUSE_LEFT);
        assertThat(selected).isEqualTo(6);

        fixture.stage.wheel(-2);
        fixture.frame();
        selected = 2;
        fixture.frame();
        fixture.tap(Key.MOUSE_LEFT);
        assertThat(selected).isEqualTo(2);
    }

    @Test
    void aPanelTooHighForTheWindowScrolls() {
        fixture.viewport = new Viewport(800, 200, 1);
        fixture.showMenu(ui -> "abcdefghij".chars().forEach(letter -> button(Character.toString(letter))));
        fixture.pointAt(row(0, 0.5f));
        fixture.stage.wheel(-100);
        fixture.click(new Vec2(100, 170));

        assertThat(pressed).containsExactly("j");
    }

    @ParameterizedTest
    @CsvSource({"TOP_LEFT, 1, 156, 47", "CENTER, 1, 400, 300", "BOTTOM_RIGHT, 1, 644, 553", "BOTTOM_RIGHT, 2, 488, 506"
    })
    void anAnchorPlacesAPanelAtAnyScaleAndDensity(Anchor anchor, float scale, float x, float y) {
        fixture.viewport = new Viewport(1600, 1200, 2);
        ui.setStyle(UiStyle.DEFAULT.withReferenceHeight(600 / scale));
        fixture.show(() -> ui.panel(Panel.at(anchor), () -> button("Play")));
        Vec2 half = new Vec2(125, 16).times(scale);
        for (float reach : new float[] {-1.1f, -0.9f, 0.9f, 1.1f}) {
            fixture.click(new Vec2(x + reach * half.x(), y));
            fixture.click(new Vec2(x, y + reach * half.y()));
            assertThat(pressed).hasSize(Math.abs(reach) < 1 ? 2 : 0);
            pressed.clear();
        }
    }

    @Test
    void aMenuFreesACapturedMouseAndKeepsAllOfItFromTheGame() {
        fixture.stage.settings.setMouseCaptured(true);
        fixture.showMenu(ui -> button("Resume"));
        assertThat(fixture.stage.capturesMouse()).isFalse();
        fixture.pointAt(OUTSIDE);
        fixture.stage.motion(30, 0);
        fixture.stage.wheel(1);
        fixture.tap(Key.MOUSE_LEFT);
        assertThat(fixture.game.mouseMotion()).isEqualTo(Vec2.ZERO);
        assertThat(fixture.game.wheel()).isZero();
        assertThat(fixture.game.justPressed(Key.MOUSE_LEFT)).isFalse();

        fixture.show(() -> ui.panel(Panel.at(Anchor.TOP_LEFT), () -> button("Under the hidden cursor")));
        fixture.click(row(0, 0.5f));
        assertThat(fixture.stage.capturesMouse()).isTrue();
        assertThat(fixture.game.justPressed(Key.MOUSE_LEFT)).isTrue();
    }

    @Test
    void aMisplacedCallSaysWhereItBelongs() {
        assertThatThrownBy(() -> ui.panel(Panel.at(Anchor.TOP), () -> {})).hasMessageContaining("drawHud");
        assertThatThrownBy(() -> fixture.show(() -> ui.button("Play"))).hasMessageContaining("needs a panel");
    }

    private void button(String label) {
        if (ui.button(label)) {
            pressed.add(label);
        }
    }

    private void drag(Vec2 from, Vec2 to) {
        fixture.pointAt(from);
        fixture.set(Key.MOUSE_LEFT, true);
        fixture.pointAt(to);
        fixture.set(Key.MOUSE_LEFT, false);
        fixture.frame();
    }
}
