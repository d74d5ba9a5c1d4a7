package dev.madang.internal.record;

import dev.madang.internal.codec.NeededFor;
import dev.madang.internal.codec.StateField;
import dev.madang.internal.registry.Catalog;
import dev.madang.state.Audience;

/** How much of an actor someone sees. */
public enum Recipient {
    OBSERVER,
    /** Owns an actor, and does not predict it. */
    OWNER,
    /** Owns an actor, and predicts it. */
    PREDICTOR,
    /** Predicts an actor that it does not own, because that is near its pawn or has no owner. */
    GUEST,
    /** Lets physics carry on another player's pawn, or a child of what is near its own, and runs none of its code. */
    EXTRAPOLATOR,
    /** Predicts an actor that all clients do, with its inputs and its abilities. */
    PEER,
    SERVER;

    /** Tells whether this recipient gets rounded values. */
    public boolean rounds() {
        return this == OBSERVER || this == OWNER;
    }

    public boolean predicts() {
        return !rounds() && this != SERVER;
    }

    /** Returns what a player is to the actor with a whole record. */
    public static Recipient of(Catalog catalog, int[] record, long playerId) {
        if (Records.owner(record) != playerId) {
            return OBSERVER;
        }
        for (RecordCursor parts = new RecordCursor(catalog, record, SERVER); parts.nextPart(); ) {
            if (parts.type().isPredicted()) {
                return PREDICTOR;
            }
        }
        return OWNER;
    }

    public boolean sees(StateField field) {
        Audience audience = field.audience();
        return switch (this) {
            case OBSERVER -> audience == Audience.EVERYONE;
            case OWNER -> audience == Audience.EVERYONE || audience == Audience.OWNER;
            case PREDICTOR -> audience != null;
            case GUEST -> audience == Audience.EVERYONE || audience == Audience.PREDICTOR;
            case EXTRAPOLATOR -> audience == Audience.EVERYONE || field.neededFor() == NeededFor.Use.EXTRAPOLATION;
            case PEER -> GUEST.sees(field) || field.neededFor() == NeededFor.Use.SHARED_PREDICTION;
            case SERVER -> true;
        };
    }

    public boolean sees(StateClass type) {
        return this == SERVER || !type.isServerOnly();
    }
}
