package dev.madang.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method of an actor or component that takes an event: a record, or an interface of records. It hears each one
 * that {@code World.publish} is given, from the spawn to the despawn, except while unsubscribed or disabled.
 *
 * <pre>{@code
 * @Subscribe
 * void on(Blasted blast) {
 *     points -= transform().worldPosition().distanceTo(blast.at()) < 2 ? 40 : 0;
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Subscribe {}
