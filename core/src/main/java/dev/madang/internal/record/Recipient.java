package dev.madang.internal.record;

import dev.madang.internal.codec.StateField;
import dev.madang.internal.registry.Catalog;
import dev.madang.state.Audience;

/** How much of an actor someone sees. */
public enum Recipient {
    OBSERVER,
    OWNER,
    PREDICTOR,
    /** Predicts an actor that it does not own, because its pawn leans on it. */
    GUEST,
    SERVER;

    /** Tells whether this recipient gets rounded values. */
    public boolean rounds() {
        return this == OBSERVER || this == OWNER;
    }

    public boolean predicts() {
        return this == PREDICTOR || this == GUEST;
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
            case SERVER -> true;
        };
    }

    public boolean sees(StateClass type) {
        return this == SERVER || !type.isServerOnly();
    }
}
