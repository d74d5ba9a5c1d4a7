package dev.madang.desktop;

import static dev.madang.desktop.Desk.row;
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

    private final Desk desk = new Desk();
    private final Ui ui = desk.ui;
    private final List<String> pressed = new ArrayList<>();
    private float value = 5;
    private int selected = -1;

    @Test
    void aClickOnAPanelReachesNeitherFramesNorTicks() {
        desk.show(() -> ui.panel(Panel.at(Anchor.TOP_LEFT).withMargin(0, 0), () -> ui.label("Score")));
        desk.click(row(0, 0.5f));
        desk.stage.tickSteps.begin();
        assertThat(desk.game.isHeld(Key.MOUSE_LEFT) || desk.game.justReleased(Key.MOUSE_LEFT))
                .isFalse();
        assertThat(desk.stage.tickInput.justPressed(Key.MOUSE_LEFT)).isFalse();

        desk.click(OUTSIDE);
        desk.stage.tickSteps.begin();
        assertThat(desk.game.justPressed(Key.MOUSE_LEFT)).isTrue();
        assertThat(desk.stage.tickInput.justPressed(Key.MOUSE_LEFT)).isTrue();
    }

    @Test
    void aBarePanelTakesClicksOnItsControlsOnly() {
        desk.show(() -> ui.panel(Panel.at(Anchor.TOP_LEFT).withMargin(0, 0).bare(), () -> {
            ui.label("Score");
            button("Pause");
        }));
        desk.click(new Vec2(20, 10));
        assertThat(desk.game.justPressed(Key.MOUSE_LEFT)).isTrue();

        desk.click(new Vec2(20, 45));
        assertThat(desk.game.justPressed(Key.MOUSE_LEFT)).isFalse();
        assertThat(pressed).containsExactly("Pause");
    }

    @Test
    void whoeverGotAPressGetsItsRelease() {
        desk.showMenu(ui -> button("Play"));
        drag(OUTSIDE, row(0, 0.5f));
        assertThat(desk.game.justReleased(Key.MOUSE_LEFT)).isTrue();

        drag(row(0, 0.5f), OUTSIDE);
        assertThat(desk.game.justReleased(Key.MOUSE_LEFT)).isFalse();
        assertThat(pressed).isEmpty();
    }

    @Test
    void losingFocusDoesNotClickAHeldButton() {
        desk.showMenu(ui -> button("Delete"));
        desk.pointAt(row(0, 0.5f));
        desk.set(Key.MOUSE_LEFT, true);
        desk.stage.focusLost();
        desk.frame();

        assertThat(pressed).isEmpty();
    }

    @Test
    void buttonsWithOneLabelAreApartAndADisabledOneDoesNothing() {
        desk.showMenu(ui -> {
            for (int i = 0; i < 3; i++) {
                String slot = "slot " + i;
                ui.enabled(i != 2, () -> {
                    if (ui.button("Load")) {
                        pressed.add(slot);
                    }
                });
            }
        });
        desk.click(row(1, 0.5f));
        desk.click(row(2, 0.5f));

        assertThat(pressed).containsExactly("slot 1");
    }

    @Test
    void theUpperOfTwoPanelsTakesTheClick() {
        Panel corner = Panel.at(Anchor.TOP_LEFT).withMargin(0, 0);
        desk.show(() -> {
            ui.panel(corner, () -> button("Lower"));
            ui.panel(corner, () -> button("Upper"));
        });
        desk.click(row(0, 0.5f));

        assertThat(pressed).containsExactly("Upper");
    }

    @Test
    void aSliderFollowsADragPastItsEndsAndIgnoresItsLabel() {
        desk.showMenu(ui -> value = ui.slider("Volume", value, 0, 10, 1));
        desk.click(row(0, 0.1f));
        assertThat(value).isEqualTo(5);

        drag(row(0, 0.6f), OUTSIDE);
        assertThat(value).isEqualTo(10);
        drag(row(0, 0.6f), new Vec2(-50, 0));
        assertThat(value).isZero();
    }

    @Test
    void aLongListScrollsAndAsksOnlyForWhatIsInView() {
        List<Integer> asked = new ArrayList<>();
        desk.showMenu(ui -> {
            asked.clear();
            selected = ui.list(10_000_000, row -> "" + asked.add(row), selected, 4);
        });
        desk.pointAt(row(0, 0.5f));
        desk.stage.wheel(-2);
        desk.tap(Key.MOUSE_LEFT);
        assertThat(selected).isEqualTo(6);
        assertThat(desk.game.wheel()).isZero();

        drag(row(0, 0.98f), OUTSIDE);
        assertThat(asked).containsExactly(9_999_996, 9_999_997, 9_999_998, 9_999_999);
        assertThat(selected).isEqualTo(6);
    }

    @Test
    void aListScrollsToANewSelectionAndNotToOneThatOnlyMoved() {
        List<String> items = new ArrayList<>(List.of("abcdefghijklmnop".split("")));
        selected = 0;
        desk.showMenu(ui -> selected = ui.list(items, selected, 4));
        desk.pointAt(row(0, 0.5f));
        desk.stage.wheel(-2);
        desk.frame();

        items.add(0, "new");
        selected++;
        desk.frame();
        desk.tap(Key.MOUSE_LEFT);
        assertThat(selected).isEqualTo(6);

        desk.stage.wheel(-2);
        desk.frame();
        selected = 2;
        desk.frame();
        desk.tap(Key.MOUSE_LEFT);
        assertThat(selected).isEqualTo(2);
    }

    @Test
    void aPanelTooHighForTheWindowScrolls() {
        desk.viewport = new Viewport(800, 200, 1);
        desk.showMenu(ui -> "abcdefghij".chars().forEach(letter -> button(Character.toString(letter))));
        desk.pointAt(row(0, 0.5f));
        desk.stage.wheel(-100);
        desk.click(new Vec2(100, 170));

        assertThat(pressed).containsExactly("j");
    }

    @ParameterizedTest
    @CsvSource({"TOP_LEFT, 1, 156, 47", "CENTER, 1, 400, 300", "BOTTOM_RIGHT, 1, 644, 553", "BOTTOM_RIGHT, 2, 488, 506"
    })
    void anAnchorPlacesAPanelAtAnyScaleAndDensity(Anchor anchor, float scale, float x, float y) {
        desk.viewport = new Viewport(1600, 1200, 2);
        ui.setStyle(UiStyle.DEFAULT.withReferenceHeight(600 / scale));
        desk.show(() -> ui.panel(Panel.at(anchor), () -> button("Play")));
        Vec2 half = new Vec2(125, 16).times(scale);
        for (float reach : new float[] {-1.1f, -0.9f, 0.9f, 1.1f}) {
            desk.click(new Vec2(x + reach * half.x(), y));
            desk.click(new Vec2(x, y + reach * half.y()));
            assertThat(pressed).hasSize(Math.abs(reach) < 1 ? 2 : 0);
            pressed.clear();
        }
    }

    @Test
    void aMenuFreesACapturedMouseAndKeepsAllOfItFromTheGame() {
        desk.stage.settings.setMouseCaptured(true);
        desk.showMenu(ui -> button("Resume"));
        assertThat(desk.stage.capturesMouse()).isFalse();
        desk.pointAt(OUTSIDE);
        desk.stage.motion(30, 0);
        desk.stage.wheel(1);
        desk.tap(Key.MOUSE_LEFT);
        assertThat(desk.game.mouseMotion()).isEqualTo(Vec2.ZERO);
        assertThat(desk.game.wheel()).isZero();
        assertThat(desk.game.justPressed(Key.MOUSE_LEFT)).isFalse();

        desk.show(() -> ui.panel(Panel.at(Anchor.TOP_LEFT), () -> button("Under the hidden cursor")));
        desk.click(row(0, 0.5f));
        assertThat(desk.stage.capturesMouse()).isTrue();
        assertThat(desk.game.justPressed(Key.MOUSE_LEFT)).isTrue();
    }

    @Test
    void aMisplacedCallSaysWhereItBelongs() {
        assertThatThrownBy(() -> ui.panel(Panel.at(Anchor.TOP), () -> {})).hasMessageContaining("drawHud");
        assertThatThrownBy(() -> desk.show(() -> ui.button("Play"))).hasMessageContaining("needs a panel");
    }

    private void button(String label) {
        if (ui.button(label)) {
            pressed.add(label);
        }
    }

    private void drag(Vec2 from, Vec2 to) {
        desk.pointAt(from);
        desk.set(Key.MOUSE_LEFT, true);
        desk.pointAt(to);
        desk.set(Key.MOUSE_LEFT, false);
        desk.frame();
    }
}
