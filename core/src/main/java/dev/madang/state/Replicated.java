package dev.madang.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Sends a field of an actor or component to clients. A field without it never leaves the server.
 *
 * <pre>{@code
 * @Replicated
 * int points = 100;
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Replicated {
    /**
     * Which clients get the field: by default, every one that has the actor. A hand of cards goes to its owner alone.
     */
    Audience to() default Audience.EVERYONE;

    /**
     * Names a method of the same class that takes the field's old value.
     *
     * <p>It runs after a tick that changed the field, on every peer that sees the field, the server included, and never
     * for a re-simulated tick. When an actor appears, all its fields are set first, and then each that differs from its
     * default notifies once. The method is for effects that players see and hear: what it writes to state is undone.
     */
    String onChange() default "";

    /**
     * Also calls {@link #onChange} on a predicting client for each new value that the server confirms, with the server's
     * value before it, even though the client had predicted it.
     */
    boolean notifyAlways() default false;

    /** Rounds the field's floats to multiples of this for clients that do not predict it. The server's stay exact. */
    float precision() default 0;

    /**
     * With {@link #max}, the range of the field's whole numbers and rounded floats, which then take as few bits as it
     * needs. A value outside it still arrives right, and the server logs a warning.
     */
    double min() default Double.NEGATIVE_INFINITY;

    /** The top of the range that {@link #min} begins. By default there is no range. */
    double max() default Double.POSITIVE_INFINITY;
}
