package dev.madang.desktop.internal.language;

import dev.madang.UserError;
import dev.madang.desktop.Action;
import dev.madang.desktop.Key;
import dev.madang.desktop.settings.Texts;
import dev.madang.desktop.ui.RichText;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Looks texts up in the language of the moment. */
public final class Translator implements Texts {
    /** A doubled apostrophe, a quoted brace, or else an apostrophe that a translator meant as one. */
    private static final Pattern APOSTROPHES = Pattern.compile("''|'[{}][^']*'|(')");

    private static final Pattern PART_OF_AXIS = Pattern.compile("(.+) (up|down|left|right|-|\\+)");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** A game that makes its keys from players' text must not fill the memory or the log. */
    private static final int MOST_KEYS = 10_000;

    private static final int MOST_WARNINGS = 100;

    private final Bundles bundles;
    private final Map<String, List<MessageFormat>> formats = new HashMap<>();
    private final Set<String> warnedOf = new HashSet<>();
    private Locale system = Locale.ENGLISH;
    private @Nullable Locale chosen;

    public Translator(Class<?> game) {
        bundles = new Bundles(game);
    }

    @Override
    public String get(String key, @Nullable Object... arguments) {
        String text = find(key, arguments);
        if (text == null) {
            warnOnce(key, "There is no usable text for " + key + "; put one in the game's texts.properties");
        }
        return text == null ? key : text;
    }

    @Override
    public RichText rich(String key, @Nullable Object... arguments) {
        return RichPatterns.fill(marks -> get(key, marks), arguments);
    }

    @Override
    public String nameOf(Action action) {
        String whole = find(keyOf("action.", action.name()));
        if (whole != null) {
            return whole;
        }
        Matcher part = PART_OF_AXIS.matcher(action.name());
        String axis = part.matches() ? find(keyOf("action.", part.group(1))) : null;
        return axis == null ? action.name() : get("axis." + part.group(2), axis);
    }

    @Override
    public String nameOf(Key key) {
        return Objects.requireNonNullElse(find(keyOf("key.", key.name())), key.label());
    }

    public String nameOfVolumeGroup(String name) {
        return Objects.requireNonNullElse(find(keyOf("volume.", name)), name);
    }

    /** Returns a language's name in itself. A packaged game's Java knows the names in English only. */
    public String nameOf(Locale language) {
        List<Locale> candidates = new ArrayList<>(Bundles.candidates(language));
        candidates.remove(Locale.ROOT);
        return bundles.patterns("language.name", candidates).stream()
                .findFirst()
                .orElseGet(() -> language.getDisplayName(language));
    }

    @Override
    public Locale language() {
        return chosen != null ? chosen : system;
    }

    @Override
    public void setLanguage(Locale language) {
        choose(language);
    }

    @Override
    public List<Locale> languages() {
        return Arrays.stream(get("languages").split("[,\\s]+"))
                .map(tag -> Locale.forLanguageTag(tag.replace('_', '-')))
                .filter(language -> !language.getLanguage().isEmpty())
                .distinct()
                .toList();
    }

    /** Returns null while the language follows the system. */
    public @Nullable Locale chosen() {
        return chosen;
    }

    public void choose(@Nullable Locale language) {
        if (!Objects.equals(language, chosen)) {
            chosen = language;
            formats.clear();
        }
    }

    public void setSystemLanguage(Locale language) {
        system = language;
        formats.clear();
    }

    static void warn(String line) {
        System.getLogger(Texts.class.getName()).log(System.Logger.Level.WARNING, UserError.oneLine(line));
    }

    private @Nullable String find(String key, @Nullable Object... arguments) {
        if (formats.size() > MOST_KEYS) {
            formats.clear();
        }
        for (MessageFormat format : formats.computeIfAbsent(key, this::parse)) {
            try {
                return format.format(arguments);
            } catch (RuntimeException e) {
                warnOnce(key, "The text of " + key + " does not suit its arguments, so it is skipped: " + e);
            }
        }
        return null;
    }

    private List<MessageFormat> parse(String key) {
        List<MessageFormat> parsed = new ArrayList<>();
        for (String pattern : bundles.patterns(key, Bundles.candidates(language()))) {
            try {
                String quoted = APOSTROPHES.matcher(pattern).replaceAll(found -> found.group(1) == null ? "$0" : "''");
                parsed.add(new MessageFormat(quoted, language()));
            } catch (IllegalArgumentException e) {
                warnOnce(key, "The text of " + key + " is faulty, so it is skipped: " + e.getMessage());
            }
        }
        return parsed;
    }

    private void warnOnce(String key, String line) {
        if (warnedOf.size() < MOST_WARNINGS && warnedOf.add(key)) {
            warn(line);
        }
    }

    private static String keyOf(String prefix, String name) {
        return prefix + SPACES.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("_");
    }
}
