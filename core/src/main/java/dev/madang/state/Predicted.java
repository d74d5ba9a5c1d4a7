package dev.madang.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs an actor or component on its owner's client too, ahead of the server. Pawns always are. While an actor of such a class has no
 * owner, as a ball or a map of tiles, every client that has it runs it. See also {@link PredictedByAll}.
 *
 * <p>Each state field of such a class must be {@link Replicated} or {@link ServerOnly}, so that none goes uncorrected
 * or leaks by accident.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Predicted {}
