package dev.madang.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an actor class that lives only in the process that spawns it, such as a puff of smoke.
 *
 * <p>It is outside the simulation: its fields may be of any type, and are not captured, sent or rolled back. It ticks
 * after the other actors, their queries do not find it, and what it writes to them is undone.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ClientLocal {}
