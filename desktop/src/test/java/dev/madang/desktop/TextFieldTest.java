package dev.madang.desktop;

import static dev.madang.desktop.StageFixture.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.desktop.internal.backend.TextEdit;
import dev.madang.desktop.internal.stage.Stage;
import dev.madang.desktop.internal.ui.Theme;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class TextFieldTest {
    private final StageFixture fixture = new StageFixture();
    private final Stage stage = fixture.stage;
    private final List<String> events = new ArrayList<>();
    private String name = "";
    private String motto = "";

    @BeforeEach
    void show() {
        fixture.showMenu(ui -> {
            name = ui.textField("", name, 12);
            if (ui.submitted()) {
                events.add(name);
            }
            motto = ui.textField("", motto, 100);
            if (ui.back()) {
                events.add("back");
            }
        });
    }

    @Test
    void typingDoesNotSteerTheGameAndEndsWithEnter() {
        stage.text("w");
        fixture.tap(Key.W);
        assertThat(fixture.game.justPressed(Key.W)).isFalse();
        assertThat(stage.caret()).isNotNull();

        fixture.tap(Key.ENTER, Key.W);
        assertThat(events).containsExactly("w");
        assertThat(fixture.game.justPressed(Key.W)).isTrue();
        assertThat(stage.caret()).isNull();
    }

    @Test
    void eventsInOneSlowFrameKeepTheirOrder() {
        stage.text("Ann");
        fixture.set(Key.TAB, true);
        fixture.set(Key.TAB, false);
        fixture.type("Onward");

        assertThat(List.of(name, motto)).containsExactly("Ann", "Onward");
    }

    @Test
    void escLeavesAFieldThatWasUsedAndOtherwiseGoesBack() {
        fixture.type("Ann");
        fixture.tap(Key.ESCAPE);
        assertThat(events).isEmpty();

        fixture.tap(Key.DOWN, Key.ESCAPE);
        assertThat(events).containsExactly("back");
        assertThat(name).isEqualTo("Ann");
    }

    @Test
    void aCompositionIsTextOnlyOnceCommittedAndOwnsTheKeys() {
        stage.composition("하", 1);
        stage.edit(TextEdit.BACKSPACE, false);
        fixture.tap(Key.ENTER);
        assertThat(name).isEmpty();
        assertThat(events).isEmpty();

        stage.text("한");
        stage.composition("글", 1);
        fixture.frame();
        assertThat(name).isEqualTo("한");

        fixture.click(row(1, 0.5f));
        assertThat(List.of(name, motto)).containsExactly("한글", "");
    }

    @Test
    void aCompositionThatTheInputMethodSendsAfterTheFocusHasMovedIsNotTypedAgain() {
        stage.composition("녕", 1);
        fixture.click(row(1, 0.5f));
        stage.composition("", 0);
        fixture.type("녕");
        assertThat(List.of(name, motto)).containsExactly("녕", "");

        stage.composition("가", 1);
        fixture.click(row(0, 0.9f));
        stage.composition("가", 1);
        fixture.type("가");
        assertThat(List.of(name, motto)).containsExactly("녕가", "가");
    }

    @Test
    void aCompositionIsKeptWhenTheWindowLosesTheKeyboard() {
        int session = stage.caret().session();
        stage.composition("녕", 1);
        stage.focusLost();
        stage.composition("", 0);
        fixture.frame();

        assertThat(name).isEqualTo("녕");
        assertThat(stage.caret().session()).isNotEqualTo(session);
    }

    @ParameterizedTest
    @FieldSource("dev.madang.desktop.WrapTest#CHARACTERS")
    void backspaceRemovesOneWholeCharacter(String character) {
        fixture.tap(Key.TAB);
        fixture.type(character + character);
        stage.edit(TextEdit.BACKSPACE, false);
        fixture.frame();

        assertThat(motto).isEqualTo(character);
    }

    @Test
    void theInputMethodIsToldWhereTheCaretIs() {
        float start = stage.caret().x();
        fixture.type("Ann");

        assertThat(stage.caret().x() - start).isCloseTo(Theme.DEFAULT.width("Ann"), within(1f));
        assertThat(stage.caret().top()).isEqualTo(600 - Theme.DEFAULT.padding());
    }

    @Test
    void aPasteIsPutOnOneLineAndCutBetweenCharacters() {
        stage.clipboard.set(" one\r\ntwo\u0007 👍🏽👍🏽\n");
        edit(TextEdit.PASTE);
        assertThat(name).isEqualTo("one two 👍🏽");

        edit(TextEdit.BACKSPACE);
        assertThat(name).isEqualTo("one two ");
    }

    @Test
    void wordsAreSelectedCutAndPasted() {
        fixture.type("red fox");
        stage.edit(TextEdit.WORD_LEFT, true);
        edit(TextEdit.CUT, TextEdit.HOME, TextEdit.PASTE, TextEdit.COPY);

        assertThat(name).isEqualTo("foxred ");
        assertThat(stage.clipboard.get()).isEqualTo("fox");
    }

    @Test
    void aClickPlacesTheCaretAndADoubleClickSelectsAWord() {
        fixture.type("red fox");
        fixture.click(row(0, 0.01f));
        fixture.type("a");
        assertThat(name).isEqualTo("ared fox");

        fixture.click(row(0, 0.9f));
        fixture.click(row(0, 0.9f));
        fixture.type("hen");
        assertThat(name).isEqualTo("ared hen");
    }

    @Test
    void theArrowsFollowTextThatRunsLeft() {
        fixture.type("אב");
        edit(TextEdit.RIGHT, TextEdit.DELETE);

        assertThat(name).isEqualTo("א");
    }

    @Test
    void aChatLineIsClearedByTheGameAndKeepsTheKeys() {
        fixture.show(() -> fixture.ui.panel(Panel.at(Anchor.BOTTOM), () -> {
            motto = fixture.ui.textField("", motto, 100);
            if (fixture.ui.submitted() || fixture.game.justPressed(Key.T)) {
                events.add(motto);
                motto = "";
                fixture.ui.focus();
            }
        }));
        fixture.tap(Key.T);
        stage.text("hello");
        fixture.tap(Key.ENTER);
        stage.text("again");
        fixture.tap(Key.ENTER);
        fixture.frame();

        assertThat(events).containsExactly("", "hello", "again");
        assertThat(motto).isEmpty();
    }

    private void edit(TextEdit... edits) {
        for (TextEdit edit : edits) {
            stage.edit(edit, false);
        }
        fixture.frame();
    }
}
