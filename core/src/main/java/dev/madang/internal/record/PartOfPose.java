package dev.madang.internal.record;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component that says, along with the transform, how its actor looks or can be hit at a moment. It goes back with
 * the transform when the actor is drawn or queried as it was earlier.
 */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface PartOfPose {}
