package dev.madang.desktop;

import static dev.madang.desktop.Desk.row;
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
    private final Desk desk = new Desk();
    private final Stage stage = desk.stage;
    private final List<String> events = new ArrayList<>();
    private String name = "";
    private String motto = "";

    @BeforeEach
    void show() {
        desk.showMenu(ui -> {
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
        desk.tap(Key.W);
        assertThat(desk.game.justPressed(Key.W)).isFalse();
        assertThat(stage.caret()).isNotNull();

        desk.tap(Key.ENTER, Key.W);
        assertThat(events).containsExactly("w");
        assertThat(desk.game.justPressed(Key.W)).isTrue();
        assertThat(stage.caret()).isNull();
    }

    @Test
    void eventsInOneSlowFrameKeepTheirOrder() {
        stage.text("Ann");
        desk.set(Key.TAB, true);
        desk.set(Key.TAB, false);
        desk.type("Onward");

        assertThat(List.of(name, motto)).containsExactly("Ann", "Onward");
    }

    @Test
    void escLeavesAFieldThatWasUsedAndOtherwiseGoesBack() {
        desk.type("Ann");
        desk.tap(Key.ESCAPE);
        assertThat(events).isEmpty();

        desk.tap(Key.DOWN, Key.ESCAPE);
        assertThat(events).containsExactly("back");
        assertThat(name).isEqualTo("Ann");
    }

    @Test
    void aCompositionIsTextOnlyOnceCommittedAndOwnsTheKeys() {
        stage.composition("하", 1);
        stage.edit(TextEdit.BACKSPACE, false);
        desk.tap(Key.ENTER);
        assertThat(name).isEmpty();
        assertThat(events).isEmpty();

        stage.text("한");
        stage.composition("글", 1);
        desk.frame();
        assertThat(name).isEqualTo("한");

        desk.click(row(1, 0.5f));
        assertThat(List.of(name, motto)).containsExactly("한글", "");
    }

    @Test
    void aCompositionThatTheInputMethodSendsAfterTheFocusHasMovedIsNotTypedAgain() {
        stage.composition("녕", 1);
        desk.click(row(1, 0.5f));
        stage.composition("", 0);
        desk.type("녕");
        assertThat(List.of(name, motto)).containsExactly("녕", "");

        stage.composition("가", 1);
        desk.click(row(0, 0.9f));
        stage.composition("가", 1);
        desk.type("가");
        assertThat(List.of(name, motto)).containsExactly("녕가", "가");
    }

    @Test
    void aCompositionIsKeptWhenTheWindowLosesTheKeyboard() {
        int session = stage.caret().session();
        stage.composition("녕", 1);
        stage.focusLost();
        stage.composition("", 0);
        desk.frame();

        assertThat(name).isEqualTo("녕");
        assertThat(stage.caret().session()).isNotEqualTo(session);
    }

    @ParameterizedTest
    @FieldSource("dev.madang.desktop.WrapTest#CHARACTERS")
    void backspaceRemovesOneWholeCharacter(String character) {
        desk.tap(Key.TAB);
        desk.type(character + character);
        stage.edit(TextEdit.BACKSPACE, false);
        desk.frame();

        assertThat(motto).isEqualTo(character);
    }

    @Test
    void theInputMethodIsToldWhereTheCaretIs() {
        float start = stage.caret().x();
        desk.type("Ann");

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
        desk.type("red fox");
        stage.edit(TextEdit.WORD_LEFT, true);
        edit(TextEdit.CUT, TextEdit.HOME, TextEdit.PASTE, TextEdit.COPY);

        assertThat(name).isEqualTo("foxred ");
        assertThat(stage.clipboard.get()).isEqualTo("fox");
    }

    @Test
    void aClickPlacesTheCaretAndADoubleClickSelectsAWord() {
        desk.type("red fox");
        desk.click(row(0, 0.01f));
        desk.type("a");
        assertThat(name).isEqualTo("ared fox");

        desk.click(row(0, 0.9f));
        desk.click(row(0, 0.9f));
        desk.type("hen");
        assertThat(name).isEqualTo("ared hen");
    }

    @Test
    void theArrowsFollowTextThatRunsLeft() {
        desk.type("אב");
        edit(TextEdit.RIGHT, TextEdit.DELETE);

        assertThat(name).isEqualTo("א");
    }

    @Test
    void aChatLineIsClearedByTheGameAndKeepsTheKeys() {
        desk.show(() -> desk.ui.panel(Panel.at(Anchor.BOTTOM), () -> {
            motto = desk.ui.textField("", motto, 100);
            if (desk.ui.submitted() || desk.game.justPressed(Key.T)) {
                events.add(motto);
                motto = "";
                desk.ui.focus();
            }
        }));
        desk.tap(Key.T);
        stage.text("hello");
        desk.tap(Key.ENTER);
        stage.text("again");
        desk.tap(Key.ENTER);
        desk.frame();

        assertThat(events).containsExactly("", "hello", "again");
        assertThat(motto).isEmpty();
    }

    private void edit(TextEdit... edits) {
        for (TextEdit edit : edits) {
            stage.edit(edit, false);
        }
        desk.frame();
    }
}
