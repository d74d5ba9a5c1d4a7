package dev.madang.desktop;

import static dev.madang.desktop.Key.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Colors;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DialogTest {
    private final StageFixture fixture = new StageFixture();
    private final Ui ui = fixture.ui;
    private final List<String> events = new ArrayList<>();
    private boolean asking = true;
    private String name = "";

    @BeforeEach
    void showADialogBeforeTheMenuThatItCovers() {
        fixture.show(() -> {
            int answer = asking ? ui.dialog("Quit", "Leave the dungeon?", "Leave", "Stay") : -1;
            if (answer >= 0) {
                events.add("answer " + answer);
                asking = false;
            }
            ui.panel(Panel.at(Anchor.TOP_LEFT).asMenu(), () -> {
                if (ui.button("Under")) {
                    events.add("under");
                }
                name = ui.textField("", name, 10);
            });
        });
    }

    @ParameterizedTest
    @CsvSource({"A, ENTER, 0", "RIGHT, SPACE, 1", "A, ESCAPE, 1", "PAD_RIGHT, PAD_SOUTH, 1", "PAD_UP, PAD_EAST, 1"})
    void itIsAnsweredOnceAndGivesTheKeysBack(Key first, Key second, int answer) {
        fixture.tap(first, second);
        fixture.frame();
        fixture.tap(ENTER);

        assertThat(events).containsExactly("answer " + answer, "under");
        assertThat(fixture.stage.quitting).isFalse();
    }

    @Test
    void theMouseReachesOnlyTheDialog() {
        fixture.click(fixture.middleOf(0, 0));
        assertThat(fixture.game.justPressed(MOUSE_LEFT)).isFalse();
        fixture.click(fixture.middleOf(1, 2));

        assertThat(events).containsExactly("answer 1");
    }

    @ParameterizedTest
    @EnumSource(names = {"W", "PAD_NORTH", "MOUSE_RIGHT", "F3"})
    void theGameGetsOnlyFunctionKeys(Key key) {
        fixture.tap(key);

        assertThat(fixture.game.justPressed(key)).isEqualTo(key == F3);
    }

    @Test
    void itEndsTypingUnderIt() {
        asking = false;
        fixture.frame();
        fixture.tap(DOWN);
        fixture.type("a");
        asking = true;
        fixture.frame();
        fixture.type("b");

        assertThat(name).isEqualTo("a");
    }

    @Test
    void theGameDrawsAboveItForOneFrame() {
        fixture.show(() -> {
            ui.drawAbove(canvas -> canvas.setOrder(-5).text(Colors.RED, "Above", 0, 0, 10, Align.LEFT));
            ui.dialog("", "Message", "OK");
        });
        assertThat(fixture.drawnText()).containsExactly("Message", "OK", "Above");

        fixture.show(() -> {});
        assertThat(fixture.drawnText()).isEmpty();
    }
}
