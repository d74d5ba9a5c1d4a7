package dev.madang.desktop.internal.language;

import dev.madang.desktop.settings.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Reads the game's and the engine's bundles. {@link ResourceBundle#getBundle} cannot chain two families, and would fall
 * back to the system's language where the player has chosen another.
 */
final class Bundles {
    private static final String NAME = "texts";
    private static final ResourceBundle.Control NAMING =
            ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private record File(Class<?> beside, Locale language) {}

    private final Class<?> game;
    private final Map<File, Optional<ResourceBundle>> files = new HashMap<>();

    Bundles(Class<?> game) {
        this.game = game;
    }

    /** Returns a language, and then those that it falls back to. The last is {@link Locale#ROOT}. */
    static List<Locale> candidates(Locale language) {
        return NAMING.getCandidateLocales(NAME, language);
    }

    /** Returns what some languages have for a key, in their order, with the game's before the engine's in each. */
    List<String> patterns(String key, List<Locale> languages) {
        List<String> patterns = new ArrayList<>();
        for (Locale language : languages) {
            for (Class<?> beside : List.of(game, Texts.class)) {
                files.computeIfAbsent(new File(beside, language), Bundles::read)
                        .filter(bundle -> bundle.containsKey(key))
                        .ifPresent(bundle -> patterns.add(bundle.getString(key)));
            }
        }
        return patterns;
    }

    private static Optional<ResourceBundle> read(File file) {
        String name = NAMING.toBundleName(NAME, file.language) + ".properties";
        try (InputStream in = file.beside.getResourceAsStream(name)) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(new PropertyResourceBundle(
                            BOMInputStream.builder().setInputStream(in).get()));
        } catch (IOException | IllegalArgumentException e) {
            Translator.warn("Cannot read " + name + " in " + file.beside.getPackageName() + ", so it is skipped: " + e);
            return Optional.empty();
        }
    }
}
