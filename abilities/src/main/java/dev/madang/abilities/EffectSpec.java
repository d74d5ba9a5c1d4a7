package dev.madang.abilities;

import dev.madang.state.StateList;
import dev.madang.state.StateMap;
import dev.madang.world.Actor;
import dev.madang.world.Ref;

/**
 * An effect that is ready to apply, from {@link AbilitySystem#spec}. It can be state, so a projectile can carry what its
 * shooter was when it fired. Treat it as immutable.
 *
 * @param source the actor whose ability system made it
 * @param sourceTags what that held then, and the tags of the ability that asked
 * @param captured the last known value of each attribute that the effect captures
 * @param callerValues for {@link Magnitude#setByCaller}
 */
public record EffectSpec(
        Effect effect,
        float level,
        Ref<Actor> source,
        TagSet sourceTags,
        StateList<Float> captured,
        StateMap<Tag, Float> callerValues) {

    /** Returns this spec at another level than 1. */
    public EffectSpec atLevel(float newLevel) {
        return new EffectSpec(effect, newLevel, source, sourceTags, captured, callerValues);
    }

    /** Returns this spec with a value for {@link Magnitude#setByCaller}. */
    public EffectSpec with(Tag key, float value) {
        StateMap<Tag, Float> values = new StateMap<>();
        values.putAll(callerValues);
        values.put(key, value);
        return new EffectSpec(effect, level, source, sourceTags, captured, values);
    }
}
