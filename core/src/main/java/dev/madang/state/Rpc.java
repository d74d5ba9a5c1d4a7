package dev.madang.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method of an actor or component that handles a message. It takes one record, and {@code Actor.send} with that
 * record calls it where {@link #value} says.
 *
 * <pre>{@code
 * @Rpc(SERVER)
 * void on(Detonate order) {
 *     world().spawn(Charge.PREFAB, transform());
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Rpc {
    /** Who may send the message, and where the method runs. */
    Route value();

    /** A reliable message arrives once and in order. Any other arrives at most once. */
    boolean reliable() default true;
}
