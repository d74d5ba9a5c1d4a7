package dev.madang.animation;

/** Whose transitions may cut a cross-fade short. Those from any state are tried before these, whichever is chosen. */
public enum Interruption {
    NONE,
    /** Those from the state that is fading out. */
    SOURCE,
    /** Those from the state that is fading in. */
    DESTINATION,
    SOURCE_THEN_DESTINATION,
    DESTINATION_THEN_SOURCE
}
