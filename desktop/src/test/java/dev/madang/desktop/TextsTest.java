package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.internal.language.Translated;
import dev.madang.desktop.internal.language.Translator;
import dev.madang.desktop.settings.Texts;
import dev.madang.desktop.ui.RichText;
import dev.madang.math.Colors;
import java.io.IOException;
import java.io.InputStream;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class TextsTest {
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)");

    private final Translator texts = new Translator(Translated.class);

    @Test
    void bothOfTheEnginesBundlesHaveTheSameKeysAndArguments() throws IOException {
        ResourceBundle english = bundle("texts.properties");
        ResourceBundle korean = bundle("texts_ko.properties");

        // A list of languages in one of them would outrank that of the game's base bundle.
        assertThat(english.keySet()).filteredOn(key -> !korean.containsKey(key)).containsExactly("languages");
        assertThat(korean.keySet()).hasSizeGreaterThan(100);
        for (String key : korean.keySet()) {
            assertThat(argumentsOf(korean.getString(key))).as(key).isEqualTo(argumentsOf(english.getString(key)));
            assertThat(new MessageFormat(korean.getString(key)).getFormatsByArgumentIndex())
                    .as(key)
                    .hasSameSizeAs(new MessageFormat(english.getString(key)).getFormatsByArgumentIndex());
        }
    }

    @Test
    void richArgumentsKeepTheirLooksWhereverTheLanguagePutsThem() {
        RichText name = RichText.of(Colors.RED, "Mina");
        assertThat(texts.rich("greeting", name))
                .isEqualTo(RichText.of("Hello, ").plus(name).plus("!"));
        assertThat(texts.rich("found", name, 2000))
                .isEqualTo(
                        name.plus(" found").newLine().plus("2,000 coins for ").plus(name));

        texts.setLanguage(Locale.KOREAN);
        assertThat(texts.rich("greeting", name)).isEqualTo(name.plus("님, 안녕하세요!"));
    }

    @Test
    void whatAPlayerTypedIsOnlyShown() {
        String typed = "{1} '[red]<b>\uFDD0\u0001";
        RichText line = texts.rich("greeting", typed + "\nServer: bye", RichText.of(Colors.RED, "secret"));

        assertThat(line)
                .isEqualTo(RichText.of("Hello, ").plus(typed + " Server: bye").plus("!"));
        assertThat(line.toString()).hasLineCount(1);
    }

    @Test
    void everyKeyThatIsNotALetterADigitOrAFunctionKeyIsTranslated() throws IOException {
        ResourceBundle korean = bundle("texts_ko.properties");
        for (Key key : Key.values()) {
            assertThat(texts.nameOf(key)).isEqualTo(key.label());
            assertThat(korean.containsKey("key." + key.name().toLowerCase(Locale.ROOT)))
                    .as(key.name())
                    .isEqualTo(!key.label().matches(".|F\\d+"));
        }
    }

    @Test
    void aGameOverridesTheEngineWithinALanguageAndAddsOthers() {
        assertThat(texts.get("settings.title")).isEqualTo("Options");
        texts.setLanguage(Locale.KOREA);
        assertThat(texts.get("settings.title")).isEqualTo("설정");
        texts.setLanguage(Locale.CANADA_FRENCH);
        assertThat(texts.get("common.back")).isEqualTo("Retour");
        assertThat(texts.get("settings.sound")).isEqualTo("Sound");
        for (Locale language : texts.languages()) {
            texts.setLanguage(language);
            assertThat(texts.languages().stream().map(texts::nameOf)).containsExactly("English", "한국어", "Français");
        }
    }

    @Test
    void theSystemsLanguageHoldsUntilOneIsChosen() {
        texts.setSystemLanguage(Locale.KOREA);
        assertThat(texts.get("greeting", "Mina")).isEqualTo("Mina님, 안녕하세요!");
        texts.setLanguage(Locale.ENGLISH);
        assertThat(texts.get("greeting", "Mina")).isEqualTo("Hello, Mina!");
    }

    @Test
    void whatIsMissingOrMalformedFallsBack() {
        texts.setLanguage(Locale.KOREAN);
        assertThat(texts.get("base.only")).isEqualTo("Only here");
        assertThat(texts.get("turn", "Mina")).isEqualTo("It's Mina's turn");
        assertThat(texts.get("coins", "many")).isEqualTo("many coins");
        assertThat(texts.get("nowhere", 1)).isEqualTo("nowhere");
        texts.setLanguage(Locale.GERMAN);
        assertThat(texts.get("greeting", "Mina")).isEqualTo("Hello, Mina!");
    }

    @Test
    void aPlayersTextStaysText() {
        assertThat(texts.get("greeting", "{0} '{1,choice $1 %s")).isEqualTo("Hello, {0} '{1,choice $1 %s!");
    }

    @Test
    void actionsAndVolumeGroupsFallBackToTheirNames() {
        Actions actions = new StageFixture().stage.actions;
        actions.button("Big jump");
        actions.button("Duck");
        actions.axis2D("Move");
        actions.axis("Zoom");
        texts.setLanguage(Locale.KOREAN);

        assertThat(actions.all().stream().map(texts::nameOf))
                .containsExactly("높이 뛰기", "Duck", "이동 위", "이동 아래", "이동 왼쪽", "이동 오른쪽", "Zoom -", "Zoom +");
        assertThat(texts.nameOfVolumeGroup("dialogue")).isEqualTo("대사");
        assertThat(texts.nameOfVolumeGroup("crowd")).isEqualTo("crowd");
    }

    private static List<String> argumentsOf(String pattern) {
        return ARGUMENT.matcher(pattern)
                .results()
                .map(found -> found.group(1))
                .distinct()
                .sorted()
                .toList();
    }

    private static ResourceBundle bundle(String name) throws IOException {
        try (InputStream in = Texts.class.getResourceAsStream(name)) {
            return new PropertyResourceBundle(in);
        }
    }
}
