package dev.madang.abilities;

import dev.madang.world.Timer;
import dev.madang.world.World;

/**
 * A lasting effect on a target, as {@link AbilitySystem#effects} found it; for a row of icons with their timers, say.
 * It is a copy that does not follow later changes. Immutable.
 *
 * @param number tells it from the target's others
 * @param end when its duration runs out; it means nothing for an infinite effect
 * @param nextPeriod when it next executes; it means nothing without a period
 * @param suspended whether its ongoing requirement is unmet
 */
public record ActiveEffect(int number, EffectSpec spec, int stacks, Timer end, Timer nextPeriod, boolean suspended) {
    /** Returns the effect that was applied, which is that of its spec. */
    public Effect effect() {
        return spec.effect();
    }

    /** Returns the seconds until its duration runs out, which may be infinite. */
    public float secondsLeft(World world) {
        return effect().data.seconds() == null ? Float.POSITIVE_INFINITY : end.secondsLeft(world);
    }
}
