package dev.madang.state;

/** Which clients receive a {@link Replicated} field. */
public enum Audience {
    /** Every client that has the actor. */
    EVERYONE,
    /** Only the client of the player who owns the actor. */
    OWNER,
    /** Only a client that predicts the actor: its owner's, one whose pawn may soon touch a body that is no pawn, or any if it has no owner or is {@link PredictedByAll}. */
    PREDICTOR
}
