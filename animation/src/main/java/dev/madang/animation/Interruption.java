package dev.madang.animation;

/** Whose transitions may cut a cross-fade short. Those from any state are tried before these, whichever is chosen. */
public enum Interruption {
    /** Nobody's, so the fade runs to its end. This is the default. */
    NONE,
    /** Those from the state that is fading out. */
    SOURCE,
    /** Those from the state that is fading in. */
    DESTINATION,
    /** Those of both states, and the one that is fading out has priority. */
    SOURCE_THEN_DESTINATION,
    /** Those of both states, and the one that is fading in has priority. */
    DESTINATION_THEN_SOURCE
}
