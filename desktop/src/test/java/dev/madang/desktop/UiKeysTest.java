package dev.madang.desktop;

import static dev.madang.desktop.Key.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.internal.backend.PadAxis;
import dev.madang.desktop.internal.backend.TextEdit;
import dev.madang.desktop.internal.backend.Viewport;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UiKeysTest {
    private static final List<String> ITEMS = List.of("One", "Two", "Three");

    private final StageFixture fixture = new StageFixture();
    private final List<String> pressed = new ArrayList<>();
    private float volume = 0.5f;
    private boolean checked;
    private int selected = -1;
    private String text = "";

    @ParameterizedTest
    @CsvSource({"DOWN, RIGHT, ENTER, ESCAPE", "PAD_DOWN, PAD_RIGHT, PAD_SOUTH, PAD_EAST"})
    void everyWidgetIsReachedAndUsed(Key down, Key right, Key accept, Key back) {
        fixture.showMenu(this::everyWidget);
        fixture.tap(right, right, down, accept, down, down, down, accept, right, right, accept, back);

        assertThat(volume).isEqualTo(0.7f);
        assertThat(checked).isTrue();
        assertThat(pressed).containsExactly("Two", "Cancel", "back");
        assertThat(fixture.stage.quitting).isFalse();
    }

    @Test
    void aMenuTakesItsKeysAndLeavesTheRest() {
        fixture.showMenu(ui -> button("Play"));
        fixture.tap(SPACE);
        assertThat(fixture.game.justPressed(SPACE)).isFalse();
        fixture.tap(M);
        assertThat(fixture.game.justPressed(M)).isTrue();
        fixture.tap(ESCAPE);
        assertThat(fixture.stage.quitting).isTrue();
    }

    @Test
    void aPanelThatIsNoMenuTakesNoKeys() {
        fixture.show(() -> fixture.ui.panel(Panel.at(Anchor.TOP), () -> button("Play")));
        fixture.tap(SPACE);

        assertThat(fixture.game.justPressed(SPACE)).isTrue();
        assertThat(pressed).isEmpty();
    }

    @Test
    void thePressThatClosesAMenuDoesNotJump() {
        fixture.showMenu(ui -> button("Resume"));
        fixture.set(PAD_SOUTH, true);
        fixture.frame();
        fixture.show(() -> {});
        fixture.frame();

        assertThat(pressed).containsExactly("Resume");
        assertThat(fixture.game.isHeld(PAD_SOUTH)).isFalse();
    }

    @Test
    void theFocusSkipsWhatIsDisabledAndGoesRound() {
        fixture.showMenu(ui -> {
            button("First");
            ui.enabled(false, () -> button("Off"));
            button("Last");
        });
        fixture.tap(TAB, ENTER, DOWN, ENTER, UP, ENTER);
        fixture.set(LEFT_SHIFT, true);
        fixture.tap(TAB, ENTER);

        assertThat(pressed).containsExactly("Last", "First", "Last", "First");
    }

    @Test
    void theFocusStaysWithItsWidgetAsOthersComeAndPassesOnWhenThatGoes() {
        List<String> names = new ArrayList<>(List.of("Ann", "Bo", "Cy"));
        fixture.showMenu(ui -> names.forEach(this::button));
        fixture.tap(DOWN);
        names.add(0, "Di");
        fixture.frame();
        fixture.tap(ENTER);
        names.remove("Bo");
        fixture.frame();
        fixture.tap(ENTER);

        assertThat(pressed).containsExactly("Bo", "Cy");
    }

    @Test
    void aHeldArrowRepeatsAfterAPause() {
        fixture.showMenu(ui -> volume = ui.slider("", volume, 0, 1));
        fixture.set(LEFT, true);
        fixture.frames(20);
        assertThat(volume).isEqualTo(0.45f);

        fixture.frames(60);
        assertThat(volume).isZero();
    }

    @Test
    void aStickThatLeansAsideMovesTheFocusAndNothingElse() {
        fixture.showMenu(ui -> {
            button("Play");
            volume = ui.slider("", volume, 0, 1);
        });
        fixture.stage.padAxis(0, PadAxis.LEFT_Y, 0.8f);
        fixture.stage.padAxis(0, PadAxis.LEFT_X, 0.6f);
        fixture.frame();
        assertThat(volume).isEqualTo(0.5f);
        assertThat(fixture.game.movement()).isEqualTo(Vec2.ZERO);

        fixture.tap(PAD_RIGHT);
        assertThat(volume).isEqualTo(0.55f);
    }

    @Test
    void aBindingAsksForAKeyAndReportsTheChange() {
        Action jump = fixture.stage.actions.button("Jump", SPACE, PAD_SOUTH);
        fixture.showMenu(ui -> {
            if (ui.binding(jump)) {
                pressed.add(jump.keys().toString());
            }
        });
        fixture.tap(ENTER, ESCAPE, ENTER, DOWN, PAD_SOUTH, PAD_EAST);

        assertThat(pressed).containsExactly("[DOWN, PAD_SOUTH]", "[DOWN, PAD_EAST]");
        assertThat(fixture.stage.quitting).isFalse();
    }

    @Property(tries = 30, seed = "1")
    void anyUseOfAChangingMenuKeepsValuesInRangeAndLeavesNoKeyHeld(@ForAll long seed) {
        Random random = new Random(seed);
        List<TextEdit> edits = List.of(TextEdit.values());
        List<Key> keys = List.of(
                UP, DOWN, LEFT, RIGHT, TAB, ENTER, ESCAPE, END, PAGE_DOWN, MOUSE_LEFT, LEFT_SHIFT, PAD_SOUTH, PAD_EAST);
        fixture.viewport = new Viewport(1 + random.nextInt(400), 1 + random.nextInt(400), 1);
        fixture.showMenu(ui -> ui.enabled(random.nextInt(20) > 0, () -> {
            if (random.nextInt(20) > 0) {
                text = ui.textField("Name", text, 12);
            }
            if (random.nextInt(20) > 0) {
                everyWidget(ui);
            }
        }));
        for (int event = 0; event < 500; event++) {
            switch (random.nextInt(10)) {
                case 0, 1 -> fixture.pointAt(new Vec2(random.nextInt(300), random.nextInt(300)));
                case 2 -> fixture.stage.text(List.of("a ", "한", "שלום", "👍🏽").get(random.nextInt(4)));
                case 3 -> fixture.stage.edit(edits.get(random.nextInt(edits.size())), random.nextBoolean());
                case 4 -> fixture.stage.composition("하나".substring(random.nextInt(3)), 0);
                case 5 -> fixture.stage.wheel(random.nextInt(5) - 2);
                default -> fixture.set(keys.get(random.nextInt(keys.size())), random.nextBoolean());
            }
            assertThat(volume).isBetween(0f, 1f);
            assertThat(selected).isBetween(-1, 2);
            assertThat(text).hasSizeLessThanOrEqualTo(12);
        }
        fixture.stage.focusLost();
        fixture.frames(2);
        assertThat(keys).noneMatch(fixture.game::isHeld);
    }

    private void everyWidget(Ui ui) {
        ui.label("Settings");
        volume = ui.slider("Volume", volume, 0, 1, 0.1f);
        ui.bar("Level", volume);
        checked = ui.checkbox("Subtitles", checked);
        selected = ui.list(ITEMS, selected, 2);
        if (ui.submitted()) {
            pressed.add(ITEMS.get(selected));
        }
        ui.row(1, 1);
        button("OK");
        button("Cancel");
        if (ui.back()) {
            pressed.add("back");
        }
    }

    private void button(String label) {
        if (fixture.ui.button(label)) {
            pressed.add(label);
        }
    }
}
