package dev.madang.state;

/** Which clients receive a {@link Replicated} field. */
public enum Audience {
    /** Every client that has the actor. */
    EVERYONE,
    /** Only the client of the player who owns the actor. */
    OWNER,
    /** Only the owner's client, and only while it predicts the actor. */
    PREDICTOR
}
