package dev.madang.abilities;

import dev.madang.abilities.EffectHandle.Outcome;
import dev.madang.world.Timer;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Applies, stacks and removes a system's effects. Each method is called within {@link Scheduler#change}. */
final class Effects {
    private Effects() {}

    static EffectHandle apply(AbilitySystem target, EffectSpec given) {
        return apply(target, given, given.sourceTags());
    }

    /** Applies an ability's cost or cooldown, which its owner pays even if immune to what the ability does. */
    static void charge(AbilitySystem owner, EffectSpec price) {
        apply(owner, price, null);
    }

    private static EffectHandle apply(AbilitySystem target, EffectSpec given, @Nullable TagSet sourceTags) {
        Effect effect = given.effect();
        if (isImmune(target, effect, sourceTags)) {
            target.tell(listener -> listener.onImmune(given));
            return new EffectHandle(Outcome.IMMUNE, 0);
        }
        if (!TagGroup.allMatch(effect.applicationRequirements, target)
                || TagGroup.anyMatches(effect.removalConditions, target)) {
            return new EffectHandle(Outcome.REQUIREMENTS_UNMET, 0);
        }
        EffectSpec spec = captureAtApplication(target, given);
        Dependencies.checkNoCycle(target, spec);
        ActiveEffect stack = stackFor(target, spec);
        if (stack != null && effect.stacking != null && stack.stacks() == effect.stacking.limit) {
            if (!overflow(target, stack, spec, effect.stacking)) {
                return new EffectHandle(Outcome.OVERFLOWED, 0);
            }
            // An overflow effect may have removed the stack.
            stack = stackFor(target, spec);
        }
        int kept = stack == null ? 0 : stack.number();
        for (EffectQuery query : effect.removes) {
            removeIf(target, other -> other.number() != kept && query.matches(other.effect()));
        }
        effect.cancels.forEach(query -> Abilities.cancelMatching(target, query));
        target.tell(listener -> listener.onEffectApplied(spec));
        if (effect.instant) {
            execute(target, spec, 1);
            return new EffectHandle(Outcome.APPLIED, 0);
        }
        EffectSpec lasting = effect.needsSourceTags ? spec : spec.withSourceTags(TagSet.of());
        stack = find(target, kept);
        return new EffectHandle(
                Outcome.APPLIED,
                stack == null || effect.stacking == null
                        ? begin(target, lasting)
                        : restack(target, stack.withSpec(lasting), effect.stacking));
    }

    /** Removes the effects that pass a test, and returns how many there were. */
    static int removeIf(AbilitySystem system, Predicate<ActiveEffect> test) {
        List<ActiveEffect> doomed = system.effectList().stream().filter(test).toList();
        doomed.forEach(active -> drop(system, active.number()));
        if (!doomed.isEmpty()) {
            Settling.settle(system);
        }
        return doomed.size();
    }

    /** Takes off some stacks, and the effect with the last. It returns false if the effect is not there. */
    static boolean removeStacks(AbilitySystem system, int number, int stacks) {
        ActiveEffect active = find(system, number);
        if (active == null) {
            return false;
        }
        if (stacks >= active.stacks()) {
            drop(system, number);
        } else {
            putStacks(system, active.withStacks(active.stacks() - stacks, active.end()), active.stacks());
        }
        Settling.settle(system);
        return true;
    }

    /** Takes an effect out of the list, and leaves the settling to the caller. */
    static void drop(AbilitySystem system, int number) {
        ActiveEffect active = find(system, number);
        if (active != null) {
            system.effectList().remove(active);
            system.tell(listener -> listener.onEffectRemoved(active));
            Abilities.revokeGrantsOf(system, active);
        }
    }

    static void execute(AbilitySystem target, EffectSpec spec, int stacks) {
        float magnitude = EffectContext.execute(spec, target, stacks);
        for (Tag tag : spec.effect().cues) {
            Cues.execute(
                    target,
                    new Cue(tag, Cue.Kind.EXECUTED, spec.source(), spec.level(), magnitude),
                    !spec.effect().instant);
        }
    }

    /** Executes a periodic effect, if it is still there and in force. */
    static void executeActive(AbilitySystem target, int number) {
        ActiveEffect active = find(target, number);
        if (active != null && !active.suspended()) {
            execute(target, active.spec(), active.stacks());
        }
    }

    static @Nullable ActiveEffect find(AbilitySystem system, int number) {
        int index = indexOf(system, number);
        return index < 0 ? null : system.effectList().get(index);
    }

    static void put(AbilitySystem system, ActiveEffect changed) {
        system.effectList().set(indexOf(system, changed.number()), changed);
    }

    static void putStacks(AbilitySystem system, ActiveEffect changed, int oldStacks) {
        put(system, changed);
        if (changed.stacks() != oldStacks) {
            system.tell(listener -> listener.onStacksChanged(changed, oldStacks));
        }
    }

    /** Returns when a duration that starts now ends. */
    static Timer endFromNow(AbilitySystem target, EffectSpec spec) {
        Magnitude seconds = spec.effect().seconds;
        return seconds == null
                ? Timer.OVER
                : target.world()
                        .timer(Math.max(
                                0, EffectContext.reading(spec, target, 1).get(seconds)));
    }

    static Timer periodFromNow(AbilitySystem target, Effect effect) {
        return effect.period == 0 ? Timer.OVER : target.world().timer(effect.period);
    }

    private static boolean isImmune(AbilitySystem target, Effect effect, @Nullable TagSet sourceTags) {
        for (ActiveEffect active : target.effectList()) {
            Effect ward = active.effect();
            if (!active.suspended()
                    && ((sourceTags != null && TagGroup.anyMatches(ward.immuneToSources, sourceTags))
                            || ward.immuneToEffects.stream().anyMatch(query -> query.matches(effect)))) {
                return true;
            }
        }
        return false;
    }

    private static EffectSpec captureAtApplication(AbilitySystem target, EffectSpec given) {
        EffectSpec spec = given.recaptured(target, capture -> capture.snapshot && !capture.ofSource);
        AbilitySystem source = spec.effect().followsSource ? target.scheduler().peek(spec.source()) : null;
        return source == null ? spec : spec.recaptured(source, capture -> capture.ofSource && !capture.snapshot);
    }

    private static @Nullable ActiveEffect stackFor(AbilitySystem target, EffectSpec spec) {
        Stacking stacking = spec.effect().stacking;
        for (ActiveEffect active : target.effectList()) {
            if (stacking != null
                    && active.effect() == spec.effect()
                    && (!stacking.bySource || active.spec().source().equals(spec.source()))) {
                return active;
            }
        }
        return null;
    }

    /** Applies the overflow effects, and tells whether the application goes on. */
    private static boolean overflow(AbilitySystem target, ActiveEffect stack, EffectSpec spec, Stacking stacking) {
        for (Effect extra : stacking.overflowEffects) {
            apply(target, spec.passedOnTo(extra, target.scheduler().peek(spec.source())));
        }
        if (stacking.overflow == Stacking.Overflow.CLEAR) {
            removeStacks(target, stack.number(), Integer.MAX_VALUE);
        }
        return stacking.overflow == Stacking.Overflow.REFRESH;
    }

    private static int begin(AbilitySystem target, EffectSpec spec) {
        Effect effect = spec.effect();
        boolean suspended = !TagGroup.allMatch(effect.ongoingRequirements, target);
        ActiveEffect active = new ActiveEffect(
                target.lastNumber + 1, spec, 1, endFromNow(target, spec), periodFromNow(target, effect), suspended);
        target.lastNumber++;
        target.effectList().add(active);
        if (!suspended) {
            Abilities.addGrantsOf(target, active);
        }
        Settling.settle(target);
        if (effect.executesOnApplication) {
            executeActive(target, active.number());
        }
        return active.number();
    }

    private static int restack(AbilitySystem target, ActiveEffect stack, Stacking stacking) {
        Effect effect = stack.effect();
        Timer fresh = endFromNow(target, stack.spec());
        Timer end = switch (effect.seconds == null ? Stacking.Duration.KEEP : stacking.duration) {
            case REFRESH -> fresh;
            case KEEP -> stack.end();
            case EXTEND ->
                Timer.endingAt(
                        stack.end().endTick() + fresh.endTick() - target.world().tick());
        };
        ActiveEffect grown = stack.withStacks(stack.stacks() + (stack.stacks() == stacking.limit ? 0 : 1), end);
        putStacks(
                target, stacking.keepsPeriod ? grown : grown.withPeriod(periodFromNow(target, effect)), stack.stacks());
        Settling.settle(target);
        if (effect.executesOnApplication && !stacking.keepsPeriod) {
            executeActive(target, stack.number());
        }
        return stack.number();
    }

    private static int indexOf(AbilitySystem system, int number) {
        List<ActiveEffect> effects = system.effectList();
        for (int i = 0; i < effects.size(); i++) {
            if (effects.get(i).number() == number) {
                return i;
            }
        }
        return -1;
    }
}
