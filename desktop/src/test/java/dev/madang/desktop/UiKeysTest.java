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

    private final Desk desk = new Desk();
    private final List<String> pressed = new ArrayList<>();
    private float volume = 0.5f;
    private boolean checked;
    private int selected = -1;
    private String text = "";

    @ParameterizedTest
    @CsvSource({"DOWN, RIGHT, ENTER, ESCAPE", "PAD_DOWN, PAD_RIGHT, PAD_SOUTH, PAD_EAST"})
    void everyWidgetIsReachedAndUsed(Key down, Key right, Key accept, Key back) {
        desk.showMenu(this::everyWidget);
        desk.tap(right, right, down, accept, down, down, down, accept, right, right, accept, back);

        assertThat(volume).isEqualTo(0.7f);
        assertThat(checked).isTrue();
        assertThat(pressed).containsExactly("Two", "Cancel", "back");
        assertThat(desk.stage.quitting).isFalse();
    }

    @Test
    void aMenuTakesItsKeysAndLeavesTheRest() {
        desk.showMenu(ui -> button("Play"));
        desk.tap(SPACE);
        assertThat(desk.game.justPressed(SPACE)).isFalse();
        desk.tap(M);
        assertThat(desk.game.justPressed(M)).isTrue();
        desk.tap(ESCAPE);
        assertThat(desk.stage.quitting).isTrue();
    }

    @Test
    void aPanelThatIsNoMenuTakesNoKeys() {
        desk.show(() -> desk.ui.panel(Panel.at(Anchor.TOP), () -> button("Play")));
        desk.tap(SPACE);

        assertThat(desk.game.justPressed(SPACE)).isTrue();
        assertThat(pressed).isEmpty();
    }

    @Test
    void thePressThatClosesAMenuDoesNotJump() {
        desk.showMenu(ui -> button("Resume"));
        desk.set(PAD_SOUTH, true);
        desk.frame();
        desk.show(() -> {});
        desk.frame();

        assertThat(pressed).containsExactly("Resume");
        assertThat(desk.game.isHeld(PAD_SOUTH)).isFalse();
    }

    @Test
    void theFocusSkipsWhatIsDisabledAndGoesRound() {
        desk.showMenu(ui -> {
            button("First");
            ui.enabled(false, () -> button("Off"));
            button("Last");
        });
        desk.tap(TAB, ENTER, DOWN, ENTER, UP, ENTER);
        desk.set(LEFT_SHIFT, true);
        desk.tap(TAB, ENTER);

        assertThat(pressed).containsExactly("Last", "First", "Last", "First");
    }

    @Test
    void theFocusStaysWithItsWidgetAsOthersComeAndPassesOnWhenThatGoes() {
        List<String> names = new ArrayList<>(List.of("Ann", "Bo", "Cy"));
        desk.showMenu(ui -> names.forEach(this::button));
        desk.tap(DOWN);
        names.add(0, "Di");
        desk.frame();
        desk.tap(ENTER);
        names.remove("Bo");
        desk.frame();
        desk.tap(ENTER);

        assertThat(pressed).containsExactly("Bo", "Cy");
    }

    @Test
    void aHeldArrowRepeatsAfterAPause() {
        desk.showMenu(ui -> volume = ui.slider("", volume, 0, 1));
        desk.set(LEFT, true);
        desk.frames(20);
        assertThat(volume).isEqualTo(0.45f);

        desk.frames(60);
        assertThat(volume).isZero();
    }

    @Test
    void aStickThatLeansAsideMovesTheFocusAndNothingElse() {
        desk.showMenu(ui -> {
            button("Play");
            volume = ui.slider("", volume, 0, 1);
        });
        desk.stage.padAxis(0, PadAxis.LEFT_Y, 0.8f);
        desk.stage.padAxis(0, PadAxis.LEFT_X, 0.6f);
        desk.frame();
        assertThat(volume).isEqualTo(0.5f);
        assertThat(desk.game.movement()).isEqualTo(Vec2.ZERO);

        desk.tap(PAD_RIGHT);
        assertThat(volume).isEqualTo(0.55f);
    }

    @Test
    void aBindingAsksForAKeyAndReportsTheChange() {
        Action jump = desk.stage.actions.button("Jump", SPACE, PAD_SOUTH);
        desk.showMenu(ui -> {
            if (ui.binding(jump)) {
                pressed.add(jump.keys().toString());
            }
        });
        desk.tap(ENTER, ESCAPE, ENTER, DOWN, PAD_SOUTH, PAD_EAST);

        assertThat(pressed).containsExactly("[DOWN, PAD_SOUTH]", "[DOWN, PAD_EAST]");
        assertThat(desk.stage.quitting).isFalse();
    }

    @Property(tries = 30, seed = "1")
    void anyUseOfAChangingMenuKeepsValuesInRangeAndLeavesNoKeyHeld(@ForAll long seed) {
        Random random = new Random(seed);
        List<TextEdit> edits = List.of(TextEdit.values());
        List<Key> keys = List.of(
                UP, DOWN, LEFT, RIGHT, TAB, ENTER, ESCAPE, END, PAGE_DOWN, MOUSE_LEFT, LEFT_SHIFT, PAD_SOUTH, PAD_EAST);
        desk.viewport = new Viewport(1 + random.nextInt(400), 1 + random.nextInt(400), 1);
        desk.showMenu(ui -> ui.enabled(random.nextInt(20) > 0, () -> {
            if (random.nextInt(20) > 0) {
                text = ui.textField("Name", text, 12);
            }
            if (random.nextInt(20) > 0) {
                everyWidget(ui);
            }
        }));
        for (int event = 0; event < 500; event++) {
            switch (random.nextInt(10)) {
                case 0, 1 -> desk.pointAt(new Vec2(random.nextInt(300), random.nextInt(300)));
                case 2 -> desk.stage.text(List.of("a ", "한", "שלום", "👍🏽").get(random.nextInt(4)));
                case 3 -> desk.stage.edit(edits.get(random.nextInt(edits.size())), random.nextBoolean());
                case 4 -> desk.stage.composition("하나".substring(random.nextInt(3)), 0);
                case 5 -> desk.stage.wheel(random.nextInt(5) - 2);
                default -> desk.set(keys.get(random.nextInt(keys.size())), random.nextBoolean());
            }
            assertThat(volume).isBetween(0f, 1f);
            assertThat(selected).isBetween(-1, 2);
            assertThat(text).hasSizeLessThanOrEqualTo(12);
        }
        desk.stage.focusLost();
        desk.frames(2);
        assertThat(keys).noneMatch(desk.game::isHeld);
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
        if (desk.ui.button(label)) {
            pressed.add(label);
        }
    }
}
