package dev.madang.app.internal.match;

/** A match that may still be waiting for its listener. */
interface StartingMatch {
    /** Tells whether {@link #await} would return or throw at once. */
    default boolean isReady() {
        return true;
    }

    /** Call it once. */
    Match await();

    /** Gives up, in place of {@link #await}. */
    default void cancel() {}

    static StartingMatch of(Match match) {
        return () -> match;
    }
}
