package dev.madang.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the names that something had in saves and replays from earlier builds. It goes on a state field, an actor or
 * component class, a record, enum or sealed interface that state uses, a record component, an enum constant, or the
 * static field that holds a {@link Definition}. An actor or component class that has moved needs its former full name;
 * everything else takes a simple one.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.TYPE, ElementType.RECORD_COMPONENT})
public @interface Renamed {
    /** The former names, in any order. */
    String[] value();
}
