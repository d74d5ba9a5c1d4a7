package dev.madang.engine;

import dev.madang.state.Audience;
import dev.madang.state.codec.StateField;

/** How much of an actor someone sees. */
public enum Viewer {
    OBSERVER,
    OWNER,
    PREDICTOR,
    /** Predicts an actor that it does not own, because its pawn leans on it. */
    GUEST,
    SERVER;

    /** Tells whether this viewer gets rounded values. */
    public boolean rounds() {
        return this == OBSERVER || this == OWNER;
    }

    public boolean predicts() {
        return this == PREDICTOR || this == GUEST;
    }

    /** Returns what a player is to the actor with a whole record. */
    public static Viewer of(Catalog catalog, int[] record, long playerId) {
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
