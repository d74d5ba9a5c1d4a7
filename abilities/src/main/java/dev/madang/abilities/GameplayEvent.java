package dev.madang.abilities;

import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.Ref;

/**
 * Something that has happened, for {@link AbilitySystem#send}. It triggers abilities and ends waits for its tag or an
 * ancestor of that. It can be state.
 *
 * @param source who caused it, or empty
 * @param target whom it happened to, or empty
 * @param point where, in metres
 */
public record GameplayEvent(Tag tag, Ref<Actor> source, Ref<Actor> target, float magnitude, Vec3 point) {
    /** Returns an event with no source or target, with a magnitude of 0, and at the origin. */
    public static GameplayEvent of(Tag tag) {
        return new GameplayEvent(tag, Ref.empty(), Ref.empty(), 0, Vec3.ZERO);
    }

    /** Returns this event with a source, whose tags {@link AbilityBuilder#sourceRequires} checks. */
    public GameplayEvent from(Actor actor) {
        return new GameplayEvent(tag, Ref.to(actor), target, magnitude, point);
    }

    /** Returns this event with a target, whose tags {@link AbilityBuilder#targetRequires} checks. */
    public GameplayEvent to(Actor actor) {
        return new GameplayEvent(tag, source, Ref.to(actor), magnitude, point);
    }

    /** Returns this event with a number whose meaning is the game's, such as the damage of a hit. */
    public GameplayEvent withMagnitude(float amount) {
        return new GameplayEvent(tag, source, target, amount, point);
    }

    /** Returns this event at a point of the world, in metres. */
    public GameplayEvent at(Vec3 where) {
        return new GameplayEvent(tag, source, target, magnitude, where);
    }
}
