package dev.madang.state;

/** Which clients have an actor. Its owner always does. The others must also pass {@code Actor.isVisibleTo}. */
public enum Interest {
    ALWAYS,
    /** Those whose player's viewpoint is within {@link Networked#radius}. */
    NEARBY,
    OWNER_ONLY
}
