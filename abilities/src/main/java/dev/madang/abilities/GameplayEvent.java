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
    public static GameplayEvent of(Tag tag) {
        return new GameplayEvent(tag, Ref.empty(), Ref.empty(), 0, Vec3.ZERO);
    }

    public GameplayEvent from(Actor actor) {
        return new GameplayEvent(tag, Ref.to(actor), target, magnitude, point);
    }

    public GameplayEvent to(Actor actor) {
        return new GameplayEvent(tag, source, Ref.to(actor), magnitude, point);
    }

    public GameplayEvent withMagnitude(float amount) {
        return new GameplayEvent(tag, source, target, amount, point);
    }

    public GameplayEvent at(Vec3 where) {
        return new GameplayEvent(tag, source, target, magnitude, where);
    }
}
