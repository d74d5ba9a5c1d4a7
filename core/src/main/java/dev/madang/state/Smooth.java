package dev.madang.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Interpolates a {@code float}, {@code float[]}, {@code Vec2}, {@code Vec3}, {@code Quat} or {@code Color} field as the
 * transform is: between snapshots on clients, and between ticks while views draw. Keep a heading as a vector or a
 * rotation, since an angle that wraps would turn the long way round.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Smooth {}
