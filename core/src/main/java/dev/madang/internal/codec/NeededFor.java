package dev.madang.internal.codec;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Sends one of the engine's own fields to the clients that need it for a kind of prediction, whatever its audience. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.FIELD)
public @interface NeededFor {
    Use value();

    /** What a client does with an actor that is not its own. */
    enum Use {
        /** It lets physics carry the actor on, and runs none of its code. */
        EXTRAPOLATION,
        /** It runs all of the actor's code, as the owner's client does. */
        SHARED_PREDICTION
    }
}
