package dev.madang.physics;

import dev.madang.physics.internal.index.Fixture;
import dev.madang.world.Actor;

/**
 * Which colliders a query sees. Immutable.
 *
 * @param mask the {@link Layers} that it sees
 * @param triggers whether it sees triggers too
 * @param ignoredId the id of an actor that it does not see, or 0
 */
public record Filter(int mask, boolean triggers, long ignoredId) {
    /** Sees every collider that is not a trigger. */
    public static final Filter SOLID = of(Layers.ALL);

    /** Returns a filter for the colliders on some layers, leaving out triggers. */
    public static Filter of(int mask) {
        return new Filter(mask, false, 0);
    }

    /** Returns a filter that also sees the triggers on its layers. */
    public Filter withTriggers() {
        return new Filter(mask, true, ignoredId);
    }

    /** Leaves out one actor, such as the one that is looking. */
    public Filter ignoring(Actor actor) {
        return new Filter(mask, triggers, actor.id());
    }

    boolean accepts(Fixture fixture) {
        return (mask >>> fixture.layer & 1) != 0 && (triggers || !fixture.trigger) && fixture.node.id != ignoredId;
    }
}
