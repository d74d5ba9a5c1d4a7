package dev.madang.desktop;

import static dev.madang.desktop.Key.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenKeyboardTest {
    private static final int COLUMNS = 12;
    private static final int CHARACTER_KEYS = 4 * COLUMNS;

    private final StageFixture fixture = new StageFixture();
    private final List<String> events = new ArrayList<>();
    private String text = "";
    private int maxLength = 200;
    private int row = 1;
    private int column;

    @BeforeEach
    void openIt() {
        fixture.showMenu(ui -> {
            text = ui.textField("", text, maxLength);
            if (ui.submitted()) {
                events.add(text);
            }
            if (ui.back()) {
                events.add("back");
            }
        });
        fixture.tap(PAD_SOUTH);
    }

    @Test
    void itTypesAJoinAddressAndAllOfAscii() {
        StringBuilder wanted = new StringBuilder("madang://[::1]:7777/#Ab-9_");
        IntStream.rangeClosed('!', '~').forEach(wanted::appendCodePoint);
        type(wanted.toString());
        fixture.tap(PAD_START);

        assertThat(events).containsExactly(wanted.toString());
        assertThat(fixture.game.justPressed(PAD_START)).isFalse();
        assertThat(fixture.drawnText()).doesNotContain("Done");
    }

    @ParameterizedTest
    @CsvSource({
        "ㅇㅏㄴㄴㅕㅇ, 안녕", "ㅁㅏㄷㅏㅇ!, 마당!", "ㄷㅏㄹㄱㅇㅣ, 닭이", "ㄷㅏㄹㄱㅣ, 달기", "ㄱㅗㅐㄴㅊㅏㄴㅎㅇㅏ, 괜찮아",
        "ㅇㅏㅃㅏ, 아빠", "ㅇㅣㅆㅓ, 이써", "ㅋㅋㅠㅠ, ㅋ큐ㅠ", "ㅡㅣㄱ, ㅢㄱ", "ㄱㅅㅏ, ㄱ사"
    })
    void itComposesKorean(String letters, String words) {
        fixture.tap(PAD_BACK);
        type(letters);
        fixture.tap(PAD_START);

        assertThat(events).containsExactly(words);
    }

    @Test
    void deletingTakesASyllableApartAndClosingKeepsTheRest() {
        fixture.tap(PAD_BACK);
        type("ㄱㅏㄷㅏㄹㄱ");
        fixture.tap(PAD_WEST, PAD_EAST);
        assertThat(text).isEqualTo("가달");
        assertThat(events).isEmpty();

        fixture.tap(PAD_SOUTH, PAD_WEST, PAD_EAST, PAD_EAST);
        assertThat(text).isEqualTo("가");
        assertThat(events).containsExactly("back");
    }

    @Test
    void itEditsAtTheCaretAndKeepsToTheLength() {
        maxLength = 4;
        type("ab");
        fixture.tap(PAD_LEFT_SHOULDER, PAD_NORTH, PAD_RIGHT_SHOULDER);
        type("cd");

        assertThat(text).isEqualTo("a bc");
    }

    @Test
    void itsLastRowPastesAndSubmits() {
        fixture.stage.clipboard.set("copied");
        fixture.tap(
                PAD_UP, PAD_UP, PAD_LEFT, PAD_LEFT, PAD_LEFT, PAD_SOUTH, PAD_RIGHT, PAD_SOUTH, PAD_RIGHT, PAD_SOUTH);

        assertThat(events).containsExactly("copie");
    }

    @Test
    void aRealKeyboardTakesOver() {
        fixture.tap(PAD_BACK);
        type("ㄱㅏ");
        fixture.tap(X);
        fixture.type("x");

        assertThat(text).isEqualTo("가x");
        assertThat(fixture.drawnText()).doesNotContain("Done");
    }

    @Test
    void theMouseWorksOnItAndClosesItFromOutside() {
        fixture.click(new Vec2(30, 85));
        assertThat(text).isEqualTo("1");

        fixture.click(new Vec2(700, 500));
        assertThat(fixture.drawnText()).doesNotContain("Done");
    }

    /** Finds each character among the keys that are drawn, as a player does. */
    private void type(String characters) {
        for (String character : characters.chars().mapToObj(Character::toString).toList()) {
            if (!keys().contains(character)) {
                fixture.tap(LEFT_TRIGGER);
            }
            int key = keys().indexOf(character);
            assertThat(key).as("the key of %s", character).isNotNegative();
            for (; row != key / COLUMNS; row = (row + 1) % 5) {
                fixture.tap(PAD_DOWN);
            }
            for (; column != key % COLUMNS; column = (column + 1) % COLUMNS) {
                fixture.tap(PAD_RIGHT);
            }
            fixture.tap(PAD_SOUTH);
        }
    }

    private List<String> keys() {
        List<String> drawn = fixture.drawnText();
        int end = drawn.lastIndexOf("Shift");
        return drawn.subList(end - CHARACTER_KEYS, end);
    }
}
