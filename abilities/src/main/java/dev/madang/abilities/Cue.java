package dev.madang.abilities;

import dev.madang.world.Actor;
import dev.madang.world.Ref;

/**
 * Something to see or hear, which an {@link AbilityObserver} gets on every peer. It comes once, however often its tick is
 * simulated.
 *
 * @param tag under {@code GameplayCue}
 * @param source the actor whose ability system caused it
 * @param magnitude of the first change that an execution made; 0 for a lasting cue
 */
public record Cue(Tag tag, Kind kind, Ref<Actor> source, float level, float magnitude) {
    /**
     * What has happened to a cue. A lasting one gives {@link #ON_ACTIVE}, {@link #WHILE_ACTIVE} and then {@link
     * #REMOVED}.
     */
    public enum Kind {
        /**
         * An instant or periodic effect has executed. If that was wrongly predicted, the client-local actors that the
         * observer spawned are despawned.
         */
        EXECUTED,
        /** A lasting cue has just begun. Whoever first sees the actor later than half a second after skips this. */
        ON_ACTIVE,
        /** A lasting cue is there. It comes once, after {@link #ON_ACTIVE}, however many effects have the cue. */
        WHILE_ACTIVE,
        /** A lasting cue has ended or was wrongly predicted, or the observer's actor is gone or is the avatar no more. */
        REMOVED
    }

    static void check(Tag tag) {
        if (!tag.is(Tag.of("GameplayCue"))) {
            throw new IllegalArgumentException(
                    "The cue " + tag.text() + " is not under GameplayCue; name it GameplayCue." + tag.text());
        }
    }
}
