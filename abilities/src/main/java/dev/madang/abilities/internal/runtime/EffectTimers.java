package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.ActiveEffect;
import dev.madang.abilities.Effect;
import dev.madang.abilities.Stacking;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.definitions.StackingData;
import dev.madang.world.Timer;
import java.util.List;

/** What time does to a system's effects. */
final class EffectTimers {
    static final long NEVER = Long.MAX_VALUE;

    private EffectTimers() {}

    /** Returns the first tick at which a period or an expiry is due. */
    static long nextDue(AbilitySystem system) {
        long due = NEVER;
        List<ActiveEffect> effects = SystemState.of(system).effects();
        for (int i = 0; i < effects.size(); i++) {
            ActiveEffect active = effects.get(i);
            EffectData data = EffectData.of(active);
            if (data.seconds() != null) {
                due = Math.min(due, active.end().endTick());
            }
            if (data.period() > 0 && !active.suspended()) {
                due = Math.min(due, active.nextPeriod().endTick());
            }
        }
        return due;
    }

    /** Executes the effects whose periods are due, oldest first. */
    static void runPeriods(AbilitySystem system) {
        SystemState state = SystemState.of(system);
        int next = 0;
        while (next < state.effects().size() && system.actor().isAlive()) {
            ActiveEffect active = state.effects().get(next++);
            if (EffectData.of(active).period() > 0
                    && !active.suspended()
                    && active.nextPeriod().isOver(system.world())) {
                AbilityScheduler.of(system).change(system, () -> {
                    Effects.put(
                            system, ActiveEffects.withPeriod(active, Effects.periodFromNow(system, active.effect())));
                    Effects.execute(system, active.spec(), active.stacks());
                });
                // A listener may have removed any of them.
                next = Effects.indexFrom(system, active.number() + 1);
            }
        }
    }

    static void runExpiries(AbilitySystem system) {
        if (nextDue(system) > system.world().tick()) {
            return;
        }
        for (ActiveEffect listed : system.effects()) {
            // A listener to an earlier expiry may have changed or removed it.
            ActiveEffect active = Effects.find(system, listed.number());
            if (active != null
                    && EffectData.of(active).seconds() != null
                    && active.end().isOver(system.world())) {
                AbilityScheduler.of(system).change(system, () -> expire(system, active));
            }
        }
    }

    /** Returns an effect as it is when its suspension ends. */
    static ActiveEffect resumed(AbilitySystem system, ActiveEffect active) {
        Effect effect = active.effect();
        EffectData data = EffectData.of(effect);
        Timer next = Effects.periodFromNow(system, effect);
        if (data.period() > 0 && data.resume() == Effect.Resume.KEEP_PHASE) {
            long now = system.world().tick();
            long period = next.endTick() - now;
            next = Timer.endingAt(now + 1 + Math.floorMod(active.nextPeriod().endTick() - now - 1, period));
        } else if (data.resume() == Effect.Resume.EXECUTE_AND_RESTART) {
            AbilityScheduler.of(system)
                    .later(
                            system,
                            () -> AbilityScheduler.of(system)
                                    .change(system, () -> Effects.executeActive(system, active.number())));
        }
        return ActiveEffects.withPeriod(ActiveEffects.withSuspended(active, false), next);
    }

    private static void expire(AbilitySystem system, ActiveEffect active) {
        StackingData stacking = EffectData.of(active).stacking();
        int left = switch (stacking == null ? Stacking.Expiry.CLEAR : stacking.expiry()) {
            case CLEAR -> 0;
            case DROP_ONE -> active.stacks() - 1;
            case RESTART -> active.stacks();
        };
        if (left == 0) {
            Effects.drop(system, active.number());
        } else {
            Effects.putStacks(
                    system,
                    ActiveEffects.withStacks(active, left, Effects.endFromNow(system, active.spec())),
                    active.stacks());
        }
        DerivedState.update(system);
    }
}
