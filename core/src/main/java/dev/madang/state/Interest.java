package dev.madang.state;

/** Which clients have an actor. Its owner always does. The others must also pass {@code Actor.isVisibleTo}. */
public enum Interest {
    /** Every client, however far away. This is the default. */
    ALWAYS,
    /** Those whose player's viewpoint is within {@link Networked#radius}. */
    NEARBY,
    /** No client but the owner's. */
    OWNER_ONLY
}
