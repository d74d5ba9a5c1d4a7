package dev.madang.desktop.internal.views;

import dev.madang.app.Matches;
import dev.madang.desktop.settings.Texts;
import dev.madang.net.EndReason;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the values of {@link Matches} into the player's words. */
public final class MenuTexts {
    private static final Pattern FIRST_PLACE = Pattern.compile("madang://([^,/#]*)");

    /** Those whose detail is the game's own text, or all that there is to say. */
    private static final Set<EndReason> WITH_DETAIL = Set.of(EndReason.KICKED, EndReason.REFUSED, EndReason.OTHER);

    private MenuTexts() {}

    public static String describe(Texts texts, Matches.Phase phase) {
        return texts.get("phase." + phase.name().toLowerCase(Locale.ROOT));
    }

    public static String describe(Texts texts, Matches.Outcome outcome) {
        Stream<String> sentences = outcome.reasons().stream()
                .map(reason -> texts.get("outcome." + reason.name().toLowerCase(Locale.ROOT)));
        boolean detailed = outcome.reasons().stream().anyMatch(WITH_DETAIL::contains)
                && !outcome.detail().isEmpty();
        return Stream.concat(sentences, detailed ? Stream.of(outcome.detail()) : Stream.empty())
                .collect(Collectors.joining(" "));
    }

    /** Returns the first HOST:PORT of a join address, or nothing of another transport's. */
    static String placeOf(String joinAddress) {
        Matcher place = FIRST_PLACE.matcher(joinAddress);
        return place.lookingAt() ? place.group(1) : "";
    }
}
