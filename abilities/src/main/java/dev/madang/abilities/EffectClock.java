package dev.madang.abilities;

import dev.madang.world.Timer;
import java.util.List;

/** What time does to a system's effects. */
final class EffectClock {
    static final long NEVER = Long.MAX_VALUE;

    private EffectClock() {}

    /** Returns the first tick at which a period or an expiry is due. */
    static long nextDue(AbilitySystem system) {
        long due = NEVER;
        List<ActiveEffect> effects = system.effectList();
        for (int i = 0; i < effects.size(); i++) {
            ActiveEffect active = effects.get(i);
            if (active.effect().seconds != null) {
                due = Math.min(due, active.end().endTick());
            }
            if (active.effect().period > 0 && !active.suspended()) {
                due = Math.min(due, active.nextPeriod().endTick());
            }
        }
        return due;
    }

    /** Executes the oldest effect whose period is due, and returns false if there is none. */
    static boolean runPeriod(AbilitySystem system) {
        List<ActiveEffect> effects = system.effectList();
        for (int i = 0; i < effects.size(); i++) {
            ActiveEffect active = effects.get(i);
            if (active.effect().period > 0
                    && !active.suspended()
                    && active.nextPeriod().isOver(system.world())) {
                system.scheduler().change(system, () -> {
                    Effects.put(system, active.withPeriod(Effects.periodFromNow(system, active.effect())));
                    Effects.execute(system, active.spec(), active.stacks());
                });
                return true;
            }
        }
        return false;
    }

    static void runExpiries(AbilitySystem system) {
        if (nextDue(system) > system.world().tick()) {
            return;
        }
        for (ActiveEffect listed : system.effects()) {
            // A listener to an earlier expiry may have changed or removed it.
            ActiveEffect active = Effects.find(system, listed.number());
            if (active != null
                    && active.effect().seconds != null
                    && active.end().isOver(system.world())) {
                system.scheduler().change(system, () -> expire(system, active));
            }
        }
    }

    /** Returns an effect as it is when its suspension ends. */
    static ActiveEffect resumed(AbilitySystem system, ActiveEffect active) {
        Effect effect = active.effect();
        Timer next = Effects.periodFromNow(system, effect);
        if (effect.period > 0 && effect.resume == Effect.Resume.KEEP_PHASE) {
            long now = system.world().tick();
            long period = next.endTick() - now;
            next = Timer.endingAt(now + 1 + Math.floorMod(active.nextPeriod().endTick() - now - 1, period));
        } else if (effect.resume == Effect.Resume.EXECUTE_AND_RESTART) {
            system.scheduler()
                    .later(
                            system,
                            () -> system.scheduler()
                                    .change(system, () -> Effects.executeActive(system, active.number())));
        }
        return active.withSuspended(false).withPeriod(next);
    }

    private static void expire(AbilitySystem system, ActiveEffect active) {
        Stacking stacking = active.effect().stacking;
        int left = switch (stacking == null ? Stacking.Expiry.CLEAR : stacking.expiry) {
            case CLEAR -> 0;
            case DROP_ONE -> active.stacks() - 1;
            case RESTART -> active.stacks();
        };
        if (left == 0) {
            Effects.drop(system, active.number());
        } else {
            Effects.putStacks(
                    system, active.withStacks(left, Effects.endFromNow(system, active.spec())), active.stacks());
        }
        Settling.settle(system);
    }
}
