package dev.madang.assets.table;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives a record's component a value for the rows of a {@link Table} that leave it out. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Default {
    /** The value as a cell would have it, with a decimal point: {@code "1.5"}, {@code "#ff8800"} or {@code "a|b"}. */
    String value();
}
