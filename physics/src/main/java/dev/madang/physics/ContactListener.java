package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets an actor, or an enabled component of one, hear what that actor's colliders touch. The methods run after the
 * physics step, as part of the tick, so they may spawn and despawn: on the server, and on a client that predicts the
 * listener. Listeners are called in order of actor id.
 *
 * <pre>{@code
 * public void onTriggerEnter(Overlap overlap) {
 *     Actor struck = overlap.other().actor();
 *     if (struck instanceof Wall) {
 *         burst();
 *     }
 *     // ...
 * }
 * }</pre>
 *
 * <p>A <i>collision</i> needs two solid colliders, and a dynamic body behind one of them. A <i>trigger</i> event needs one
 * trigger, and a dynamic or kinematic body behind either collider. Both sides hear.
 */
public interface ContactListener {
    /**
     * Two solid colliders that touch.
     *
     * @param points where, in the world
     * @param normal the unit direction in which {@code other} pushes {@code own}
     * @param impulse how hard it pushed during this tick, in newton seconds
     */
    record Collision(Collider own, Collider other, List<Vec3> points, Vec3 normal, float impulse) {}

    /** Two colliders that overlap, of which at least one is a trigger. */
    record Overlap(Collider own, Collider other) {}

    /**
     * Two colliders that no longer touch.
     *
     * @param other null if it has been removed, or its actor despawned
     * @param otherActor tells who it was even then
     */
    record Parting(Collider own, @Nullable Collider other, Ref<Actor> otherActor) {}

    /** Runs in the tick in which two solid colliders first touch. The impulse tells how hard, as for damage. */
    default void onCollisionEnter(Collision collision) {}

    /** Runs on each tick between the enter and the exit, except while the bodies sleep. */
    default void onCollisionStay(Collision collision) {}

    /** Also runs when either collider is disabled, or the other is gone. */
    default void onCollisionExit(Parting parting) {}

    /** Runs in the tick in which two colliders first overlap, even if one passed right through the other in it. */
    default void onTriggerEnter(Overlap overlap) {}

    /** Runs on each tick between the enter and the exit, even while the bodies sleep. */
    default void onTriggerStay(Overlap overlap) {}

    /** Also runs when either collider is disabled, or the other is gone. */
    default void onTriggerExit(Parting parting) {}
}
