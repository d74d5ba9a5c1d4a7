package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.ActiveEffect;
import dev.madang.abilities.EffectSpec;
import dev.madang.world.Timer;

/** Makes changed copies of an {@link ActiveEffect}, which only the runtime may do. */
final class ActiveEffects {
    private ActiveEffects() {}

    static ActiveEffect withSpec(ActiveEffect old, EffectSpec spec) {
        return new ActiveEffect(old.number(), spec, old.stacks(), old.end(), old.nextPeriod(), old.suspended());
    }

    static ActiveEffect withStacks(ActiveEffect old, int stacks, Timer end) {
        return new ActiveEffect(old.number(), old.spec(), stacks, end, old.nextPeriod(), old.suspended());
    }

    static ActiveEffect withPeriod(ActiveEffect old, Timer nextPeriod) {
        return new ActiveEffect(old.number(), old.spec(), old.stacks(), old.end(), nextPeriod, old.suspended());
    }

    static ActiveEffect withSuspended(ActiveEffect old, boolean suspended) {
        return new ActiveEffect(old.number(), old.spec(), old.stacks(), old.end(), old.nextPeriod(), suspended);
    }
}
