package dev.madang.desktop.internal.settings;

import dev.madang.app.internal.launch.Flags.Size;
import dev.madang.desktop.Key;
import dev.madang.desktop.internal.WindowOptions;
import dev.madang.desktop.internal.input.BindingsFile;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a kind of value is written in the settings file. A reader throws an {@link IllegalArgumentException}. */
record Notation<T>(Function<String, T> reader, Function<T, String> writer) {
    static final Notation<Boolean> SWITCH = new Notation<>(Notation::readSwitch, String::valueOf);
    static final Notation<Size> SIZE = new Notation<>(Notation::readSize, size -> size.width() + "x" + size.height());
    static final Notation<Optional<Integer>> MONITOR = orAuto(Notation::readMonitor, String::valueOf);
    static final Notation<Optional<Integer>> SAMPLES = orAuto(Notation::readSamples, String::valueOf);
    static final Notation<Optional<Locale>> LANGUAGE = orAuto(Notation::readLanguage, Locale::toLanguageTag);
    static final Notation<Float> PERCENT = new Notation<>(Notation::readPercent, Notation::writePercent);
    static final Notation<List<Key>> KEYS = new Notation<>(BindingsFile::parseKeys, BindingsFile::writeKeys);

    private static final String AUTO = "auto";

    private static <T> Notation<Optional<T>> orAuto(Function<String, T> reader, Function<T, String> writer) {
        return new Notation<>(
                text -> text.equalsIgnoreCase(AUTO) ? Optional.empty() : Optional.of(reader.apply(text)),
                value -> value.map(writer).orElse(AUTO));
    }

    private static boolean readSwitch(String text) {
        return match(text, "(true|yes|on|1)|false|no|off|0", "true or false").group(1) != null;
    }

    private static Size readSize(String text) {
        Matcher sides = match(text, "([1-9]\\d{0,4}) ?[x×] ?([1-9]\\d{0,4})", "a size such as 1280x720");
        return new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    }

    private static int readMonitor(String text) {
        return Integer.parseInt(
                match(text, "\\d{1,9}", "a monitor's number, from 0").group());
    }

    private static int readSamples(String text) {
        int samples =
                Integer.parseInt(match(text, "\\d{1,2}", "1, 2, 4, 8 or 16").group());
        if (!WindowOptions.isSampleCount(samples)) {
            throw refusal(text, "1, 2, 4, 8 or 16");
        }
        return samples;
    }

    private static Locale readLanguage(String text) {
        match(text, "[a-z]{2,3}([-_][a-z0-9]{1,8}){0,8}", "a language tag such as en or pt-BR");
        return Locale.forLanguageTag(text.replace('_', '-'));
    }

    private static float readPercent(String text) {
        String number = match(text, "(\\d{1,3}([.,]\\d{1,2})?) ?%?", "a percentage such as 80")
                .group(1);
        return new BigDecimal(number.replace(',', '.')).movePointLeft(2).floatValue();
    }

    private static String writePercent(float share) {
        return BigDecimal.valueOf(Math.min(99_999, Math.round(10_000 * share)), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static Matcher match(String text, String pattern, String wanted) {
        Matcher matcher = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(text);
        if (!matcher.matches()) {
            throw refusal(text, wanted);
        }
        return matcher;
    }

    private static IllegalArgumentException refusal(String text, String wanted) {
        return new IllegalArgumentException("\"" + text + "\" is not " + wanted);
    }
}
