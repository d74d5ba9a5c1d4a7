package dev.madang.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Sends a field of an actor or component to clients. A field without it never leaves the server. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Replicated {
    Audience to() default Audience.EVERYONE;

    /**
     * Names a method of the same class that takes the field's old value.
     *
     * <p>It runs after a tick that changed the field, on every peer that sees the field, the server included, and never
     * for a re-simulated tick. When an actor appears, all its fields are set first, and then each that differs from its
     * default notifies once. The method is for effects that players see and hear: what it writes to state is undone.
     */
    String onChange() default "";
}
