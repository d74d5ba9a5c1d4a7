package dev.madang.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Tunes how a class of actor crosses the network. What is rounded for clients touches neither the simulation nor a client
 * that predicts the actor.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Networked {
    /** A child is also hidden from whoever lacks its parent, and ignores its own radius. */
    Interest interest() default Interest.ALWAYS;

    /** Metres within which a {@link Interest#NEARBY} actor appears. It stays until it is a tenth farther. */
    float radius() default 100;

    /**
     * The most updates a second: no more than the 30 snapshots, and at 60 ticks a second no fewer than 1.875. Clients show a
     * slower actor further in the past, which lag compensation allows for.
     */
    float frequency() default 30;

    /** Updates a second once nothing visible has changed for a second; 0 keeps {@link #frequency}. */
    float quietFrequency() default 0;

    /** When a client's budget runs short, an actor's turn comes this many times as soon as another's. */
    float priority() default 1;

    /** Metres to which the position is rounded while the actor moves. At rest it is exact. */
    float precision() default 0.001f;

    /** Degrees to which the rotation is rounded while the actor moves. */
    float angularPrecision() default 0.1f;

    /**
     * What a client rounds each float of this pawn's input to, before it predicts with it and sends it. The default of 0
     * keeps them exact, at about 3.5 bytes for each that changes, in each of three packets. 0.01 suits sticks and degrees, and
     * takes a third of that.
     */
    float inputPrecision() default 0;
}
