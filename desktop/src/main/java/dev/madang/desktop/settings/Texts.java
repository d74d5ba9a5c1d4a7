package dev.madang.desktop.settings;

import dev.madang.desktop.Action;
import dev.madang.desktop.Key;
import dev.madang.desktop.ui.RichText;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Texts in the player's language. A game's own are in the resource bundle {@code texts} in the package of its sketch or
 * views: {@code texts.properties}, {@code texts_ko.properties} and so on. They win over the engine's of the same key and
 * language. Look a text up in each frame that shows it, as the language may change. Main thread only.
 */
public interface Texts {
    /**
     * Returns the text of a key, with arguments put in as by {@link java.text.MessageFormat}. An argument is never read as
     * a pattern. If the language lacks the key, or its pattern is faulty, this falls back to the base bundle, and then to the
     * key itself, with a warning in the log. It never throws.
     */
    String get(String key, @Nullable Object... arguments);

    /**
     * Returns the text of a key as {@link #get} does, with its arguments' looks. A {@link RichText} keeps its colours and a
     * {@link dev.madang.desktop.Sprite} is an icon, wherever the language puts them.
     */
    RichText rich(String key, @Nullable Object... arguments);

    /** Returns the text of {@code action.NAME}, in lower case with underscores for spaces, or else the action's name. */
    String nameOf(Action action);

    /** Returns the text of {@code key.NAME}, such as {@code key.left_shift}, or else {@link Key#label}. */
    String nameOf(Key key);

    /** Returns the language in use. At first it is the system's, whether or not there are texts in that. */
    Locale language();

    /** Changes the language at once. In a constructor this sets the game's default; once frames run, it is stored. */
    void setLanguage(Locale language);

    /** Returns the languages to offer: the tags under the key {@code languages}, which the engine has as "en, ko". */
    List<Locale> languages();
}
