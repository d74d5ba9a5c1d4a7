package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.ActiveEffect;
import dev.madang.abilities.Cue;
import dev.madang.abilities.Effect;
import dev.madang.abilities.EffectHandle;
import dev.madang.abilities.EffectHandle.Outcome;
import dev.madang.abilities.EffectQuery;
import dev.madang.abilities.EffectSpec;
import dev.madang.abilities.Stacking;
import dev.madang.abilities.Tag;
import dev.madang.abilities.TagSet;
import dev.madang.abilities.internal.definitions.AttributeData;
import dev.madang.abilities.internal.definitions.CaptureData;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.definitions.MagnitudeData;
import dev.madang.abilities.internal.definitions.StackingData;
import dev.madang.abilities.internal.tags.TagQueries;
import dev.madang.world.Timer;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Applies, stacks and removes a system's effects. Each method is called within {@link AbilityScheduler#change}. */
public final class Effects {
    private Effects() {}

    public static EffectHandle apply(AbilitySystem target, EffectSpec given) {
        return apply(target, given, given.sourceTags());
    }

    /** Applies an ability's cost or cooldown, which its owner pays even if immune to what the ability does. */
    static void charge(AbilitySystem owner, EffectSpec price) {
        apply(owner, price, null);
    }

    private static EffectHandle apply(AbilitySystem target, EffectSpec given, @Nullable TagSet sourceTags) {
        Effect effect = given.effect();
        EffectData data = EffectData.of(effect);
        if (isImmune(target, effect, sourceTags)) {
            Notifications.notifyListeners(target, listener -> listener.onImmune(given));
            return new EffectHandle(Outcome.IMMUNE, 0);
        }
        if (!TagQueries.allMatch(data.applicationRequirements(), target)
                || TagQueries.anyMatches(data.removalConditions(), target)) {
            return new EffectHandle(Outcome.REQUIREMENTS_UNMET, 0);
        }
        EffectSpec spec = captureAtApplication(target, given);
        AttributeDependencies.checkNoCycle(target, spec);
        ActiveEffect stack = stackFor(target, spec);
        if (stack != null
                && data.stacking() != null
                && stack.stacks() == data.stacking().limit()) {
            if (!overflow(target, stack, spec, data.stacking())) {
                return new EffectHandle(Outcome.OVERFLOWED, 0);
            }
            // An overflow effect may have removed the stack.
            stack = stackFor(target, spec);
        }
        int kept = stack == null ? 0 : stack.number();
        for (EffectQuery query : data.removes()) {
            removeIf(target, other -> other.number() != kept && query.matches(other.effect()));
        }
        data.cancels().forEach(query -> Abilities.cancelMatching(target, query));
        Notifications.notifyListeners(target, listener -> listener.onEffectApplied(spec));
        if (data.instant()) {
            execute(target, spec, 1);
            return new EffectHandle(Outcome.APPLIED, 0);
        }
        EffectSpec lasting = data.needsSourceTags() ? spec : EffectSpecs.withSourceTags(spec, TagSet.of());
        stack = find(target, kept);
        return new EffectHandle(
                Outcome.APPLIED,
                stack == null || data.stacking() == null
                        ? begin(target, lasting)
                        : restack(target, ActiveEffects.withSpec(stack, lasting), data.stacking()));
    }

    /** Removes the effects that pass a test, and returns how many there were. */
    public static int removeIf(AbilitySystem system, Predicate<ActiveEffect> test) {
        List<ActiveEffect> matching =
                SystemState.of(system).effects().stream().filter(test).toList();
        matching.forEach(active -> drop(system, active.number()));
        if (!matching.isEmpty()) {
            DerivedState.update(system);
        }
        return matching.size();
    }

    /** Takes off some stacks, and the effect with the last. It returns false if the effect is not there. */
    public static boolean removeStacks(AbilitySystem system, int number, int stacks) {
        ActiveEffect active = find(system, number);
        if (active == null) {
            return false;
        }
        if (stacks >= active.stacks()) {
            drop(system, number);
        } else {
            putStacks(
                    system, ActiveEffects.withStacks(active, active.stacks() - stacks, active.end()), active.stacks());
        }
        DerivedState.update(system);
        return true;
    }

    /** Takes an effect out of the list, and leaves {@link DerivedState#update} to the caller. */
    static void drop(AbilitySystem system, int number) {
        int index = indexOf(system, number);
        if (index >= 0) {
            EffectIndex effectIndex = EffectIndex.of(system);
            ActiveEffect active = SystemState.of(system).effects().remove(index);
            effectIndex.remove(active);
            Notifications.notifyListeners(system, listener -> listener.onEffectRemoved(active));
            Abilities.revokeGrantsOf(system, active);
        }
    }

    static void execute(AbilitySystem target, EffectSpec spec, int stacks) {
        EffectData data = EffectData.of(spec);
        float magnitude = EffectEvaluation.execute(spec, target, stacks);
        for (Tag tag : data.cues()) {
            Cues.execute(
                    target, new Cue(tag, Cue.Kind.EXECUTED, spec.source(), spec.level(), magnitude), !data.instant());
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
        return index < 0 ? null : SystemState.of(system).effects().get(index);
    }

    static void put(AbilitySystem system, ActiveEffect changed) {
        EffectIndex effectIndex = EffectIndex.of(system);
        effectIndex.replace(SystemState.of(system).effects().set(indexOf(system, changed.number()), changed), changed);
    }

    static void putStacks(AbilitySystem system, ActiveEffect changed, int oldStacks) {
        put(system, changed);
        if (changed.stacks() != oldStacks) {
            Notifications.notifyListeners(system, listener -> listener.onStacksChanged(changed, oldStacks));
        }
    }

    /** Returns when a duration that starts now ends. */
    static Timer endFromNow(AbilitySystem target, EffectSpec spec) {
        MagnitudeData seconds = EffectData.of(spec).seconds();
        return seconds == null
                ? Timer.OVER
                : target.world()
                        .timer(Math.max(
                                0, EffectEvaluation.reading(spec, target, 1).get(seconds)));
    }

    static Timer periodFromNow(AbilitySystem target, Effect effect) {
        EffectData data = EffectData.of(effect);
        return data.period() == 0 ? Timer.OVER : target.world().timer(data.period());
    }

    private static boolean isImmune(AbilitySystem target, Effect effect, @Nullable TagSet sourceTags) {
        for (EffectGroup group : EffectIndex.of(target).groups()) {
            EffectData data = group.data;
            if (group.countInForce() > 0
                    && ((sourceTags != null && TagQueries.anyMatches(data.immuneToSources(), sourceTags))
                            || data.immuneToEffects().stream().anyMatch(query -> query.matches(effect)))) {
                return true;
            }
        }
        return false;
    }

    private static EffectSpec captureAtApplication(AbilitySystem target, EffectSpec given) {
        EffectSpec spec = EffectSpecs.recaptured(given, target, capture -> capture.snapshot() && !capture.ofSource());
        AbilitySystem source = EffectData.of(spec).followsSource()
                ? AbilityScheduler.of(target).peek(spec.source())
                : null;
        return source == null
                ? spec
                : EffectSpecs.recaptured(spec, source, capture -> capture.ofSource() && !capture.snapshot());
    }

    private static @Nullable ActiveEffect stackFor(AbilitySystem target, EffectSpec spec) {
        StackingData stacking = EffectData.of(spec).stacking();
        EffectGroup group = EffectIndex.of(target).groupOf(spec.effect());
        if (stacking == null || group == null) {
            return null;
        }
        List<ActiveEffect> effects = SystemState.of(target).effects();
        for (int i = indexOf(target, group.oldest()); i < effects.size(); i++) {
            ActiveEffect active = effects.get(i);
            if (active.effect() == spec.effect()
                    && (!stacking.bySource() || active.spec().source().equals(spec.source()))) {
                return active;
            }
        }
        return null;
    }

    /** Applies the overflow effects, and tells whether the application goes on. */
    private static boolean overflow(AbilitySystem target, ActiveEffect stack, EffectSpec spec, StackingData stacking) {
        for (Effect extra : stacking.overflowEffects()) {
            apply(
                    target,
                    EffectSpecs.forOtherEffect(
                            spec, extra, AbilityScheduler.of(target).peek(spec.source())));
        }
        if (stacking.overflow() == Stacking.Overflow.CLEAR) {
            removeStacks(target, stack.number(), Integer.MAX_VALUE);
        }
        return stacking.overflow() == Stacking.Overflow.REFRESH;
    }

    /** A lasting effect keeps the values that it has captured, and every client gets the effects of an actor that all predict. */
    private static void refuseToReveal(AbilitySystem target, Effect effect) {
        for (CaptureData capture : EffectData.of(effect).captures()) {
            if (AttributeData.of(capture.attribute()).isOwnerOnly()
                    && target.world().hasAuthority()
                    && AbilityScheduler.of(target).host.isPredictedByAll(target.actor())) {
                throw new IllegalStateException(effect + " captures the owner-only attribute " + capture.attribute()
                        + ", which every client would learn from " + target.actor()
                        + ", as all predict it; make the effect instant, or the attribute public");
            }
        }
    }

    private static int begin(AbilitySystem target, EffectSpec spec) {
        SystemState state = SystemState.of(target);
        Effect effect = spec.effect();
        EffectData data = EffectData.of(effect);
        refuseToReveal(target, effect);
        boolean suspended = !TagQueries.allMatch(data.ongoingRequirements(), target);
        ActiveEffect active = new ActiveEffect(
                state.lastNumber() + 1, spec, 1, endFromNow(target, spec), periodFromNow(target, effect), suspended);
        state.takeNumber();
        EffectIndex.of(target).add(active);
        state.effects().add(active);
        if (!suspended) {
            Abilities.addGrantsOf(target, active);
        }
        DerivedState.update(target);
        if (data.executesOnApplication()) {
            executeActive(target, active.number());
        }
        return active.number();
    }

    private static int restack(AbilitySystem target, ActiveEffect stack, StackingData stacking) {
        Effect effect = stack.effect();
        EffectData data = EffectData.of(effect);
        Timer fresh = endFromNow(target, stack.spec());
        Timer end = switch (data.seconds() == null ? Stacking.Duration.KEEP : stacking.duration()) {
            case REFRESH -> fresh;
            case KEEP -> stack.end();
            case EXTEND ->
                Timer.endingAt(
                        stack.end().endTick() + fresh.endTick() - target.world().tick());
        };
        ActiveEffect grown =
                ActiveEffects.withStacks(stack, stack.stacks() + (stack.stacks() == stacking.limit() ? 0 : 1), end);
        putStacks(
                target,
                stacking.keepsPeriod() ? grown : ActiveEffects.withPeriod(grown, periodFromNow(target, effect)),
                stack.stacks());
        DerivedState.update(target);
        if (data.executesOnApplication() && !stacking.keepsPeriod()) {
            executeActive(target, stack.number());
        }
        return stack.number();
    }

    /** Returns the place in the list of the first effect with at least a number, or the list's size. */
    static int indexFrom(AbilitySystem system, int number) {
        List<ActiveEffect> effects = SystemState.of(system).effects();
        int low = 0;
        int high = effects.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (effects.get(middle).number() < number) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static int indexOf(AbilitySystem system, int number) {
        List<ActiveEffect> effects = SystemState.of(system).effects();
        int index = indexFrom(system, number);
        return index < effects.size() && effects.get(index).number() == number ? index : -1;
    }
}
