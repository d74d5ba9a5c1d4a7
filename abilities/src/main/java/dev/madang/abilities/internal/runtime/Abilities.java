package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.Ability;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Activation;
import dev.madang.abilities.ActiveEffect;
import dev.madang.abilities.Effect;
import dev.madang.abilities.EffectSpec;
import dev.madang.abilities.GameplayEvent;
import dev.madang.abilities.Tag;
import dev.madang.abilities.TagQuery;
import dev.madang.abilities.TagSet;
import dev.madang.abilities.Tagged;
import dev.madang.abilities.Verdict;
import dev.madang.abilities.internal.AbilitiesBridge;
import dev.madang.abilities.internal.definitions.AbilityData;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.tags.TagQueries;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Grants, starts and ends a system's abilities. */
public final class Abilities {
    /** @param effect the number of the effect that grants it, or 0 */
    public record Grant(Ability ability, float level, int effect) {}

    /**
     * An ability that has started. The owner's client has this even if the steps are the server's alone.
     *
     * @param effect the number of the effect that it keeps while active, or 0
     */
    public record Running(Ability ability, int number, int effect) {}

    /** @param activation its number if the ability is instanced per activation, or else 0 */
    public record Memory(Ability ability, int activation, Tag key) {}

    private Abilities() {}

    public static void grant(AbilitySystem system, Grant grant) {
        SystemState.of(system)
                .grants()
                .removeIf(other -> other.ability == grant.ability && other.effect == grant.effect);
        SystemState.of(system).grants().add(grant);
        if (!AbilityData.of(grant.ability).presentTriggers().isEmpty()) {
            AbilityScheduler.of(system).later(system, () -> Triggers.granted(system, grant.ability));
        }
    }

    public static void revoke(AbilitySystem system, Ability ability, int effect, boolean cancel) {
        boolean removed =
                SystemState.of(system).grants().removeIf(grant -> grant.ability == ability && grant.effect == effect);
        if (removed && grantOf(system, ability) == null) {
            if (cancel) {
                stopIf(system, ability::equals);
            }
            forgetUnused(system);
            LocalActivation.forget(system, ability);
        }
    }

    static void addGrantsOf(AbilitySystem system, ActiveEffect active) {
        for (EffectData.GrantedAbility granted : EffectData.of(active).grantedAbilities()) {
            int effect = granted.revoke() == Effect.Revoke.NEVER ? 0 : active.number();
            float level = active.spec().level();
            // A gift takes the place of a direct grant, so it must not lower that one's level.
            for (Grant other : SystemState.of(system).grants()) {
                if (other.ability == granted.ability() && other.effect == 0 && effect == 0) {
                    level = Math.max(level, other.level);
                }
            }
            grant(system, new Grant(granted.ability(), level, effect));
        }
    }

    static void revokeGrantsOf(AbilitySystem system, ActiveEffect active) {
        for (EffectData.GrantedAbility granted : EffectData.of(active).grantedAbilities()) {
            revoke(system, granted.ability(), active.number(), granted.revoke() == Effect.Revoke.CANCEL);
        }
    }

    /** Of several grants, the highest level counts. */
    public static @Nullable Grant grantOf(AbilitySystem system, Ability ability) {
        Grant best = null;
        for (Grant grant : SystemState.of(system).grants()) {
            best = grant.ability == ability && (best == null || grant.level > best.level) ? grant : best;
        }
        return best;
    }

    public static Verdict check(AbilitySystem system, Ability ability, @Nullable GameplayEvent event) {
        Grant grant = grantOf(system, ability);
        if (grant == null) {
            return Verdict.NOT_GRANTED;
        }
        if (system.findAvatar() == null) {
            return Verdict.NO_AVATAR;
        }
        if (!AbilityData.of(ability).perActivation() && system.isActive(ability)) {
            return Verdict.ALREADY_ACTIVE;
        }
        Verdict verdict = AbilityData.of(ability).ownerRequirements().check(system);
        if (event != null) {
            verdict = verdict.isOk()
                    ? AbilityData.of(ability).sourceRequirements().check(tagsOf(system, event.source()))
                    : verdict;
            verdict = verdict.isOk()
                    ? AbilityData.of(ability).targetRequirements().check(tagsOf(system, event.target()))
                    : verdict;
        }
        if (verdict.isOk()
                && SystemState.of(system).running().stream()
                        .anyMatch(other -> TagQueries.anyMatches(
                                AbilityData.of(other.ability).blocks(),
                                AbilityData.of(ability).tags()))) {
            return Verdict.BLOCKED_BY_ABILITY;
        }
        verdict = verdict.isOk() ? checkCommit(system, ability, grant.level, true, true) : verdict;
        return verdict.isOk() && !AbilityData.of(ability).condition().test(system) ? Verdict.CONDITION_UNMET : verdict;
    }

    public static Verdict activate(
            AbilitySystem system, Ability ability, @Nullable GameplayEvent event, boolean report) {
        AbilityScheduler scheduler = AbilityScheduler.of(system);
        boolean serverStarts = AbilityData.of(ability).policy() == Ability.Policy.SERVER_ONLY
                || AbilityData.of(ability).policy() == Ability.Policy.SERVER_INITIATED;
        if (!scheduler.simulates(system) || (serverStarts && !system.world().hasAuthority())) {
            return Verdict.NOT_SIMULATED;
        }
        Verdict verdict = check(system, ability, event);
        if (!verdict.isOk()) {
            if (report) {
                reportRefusal(system, ability, verdict);
            }
            return verdict;
        }
        float level = Objects.requireNonNull(grantOf(system, ability)).level;
        Consumer<Activation> setup =
                activation -> ActivationState.of(activation).initialize(system, ability, level, event);
        if (AbilityData.of(ability).policy() == Ability.Policy.LOCAL_ONLY) {
            LocalActivation.start(system, setup);
            return Verdict.OK;
        }
        Activation activation =
                AbilitiesBridge.INSTANCE.newActivation(AbilityData.of(ability).policy() == Ability.Policy.SERVER_ONLY);
        setup.accept(activation);
        scheduler.change(system, () -> begin(system, activation));
        if (!ActivationState.of(activation).ended()) {
            activation.start(AbilityData.of(ability).sequence());
        }
        return Verdict.OK;
    }

    public static Verdict checkCommit(
            AbilitySystem system, Ability ability, float level, boolean cost, boolean cooldown) {
        if (cooldown
                && AbilityData.of(ability).cooldown() != null
                && TagQueries.anyMatches(
                        EffectData.of(AbilityData.of(ability).cooldown())
                                .grantedTags()
                                .tags(),
                        system)) {
            return Verdict.ON_COOLDOWN;
        }
        boolean unaffordable = cost
                && AbilityData.of(ability).cost() != null
                && !Attributes.canAfford(
                        system,
                        spec(system, ability, level, AbilityData.of(ability).cost()));
        return unaffordable ? Verdict.CANNOT_AFFORD : Verdict.OK;
    }

    public static void commit(AbilitySystem system, Ability ability, float level, boolean cost, boolean cooldown) {
        AbilityScheduler.of(system).change(system, () -> {
            if (cooldown && AbilityData.of(ability).cooldown() != null) {
                Effects.charge(
                        system,
                        spec(system, ability, level, AbilityData.of(ability).cooldown()));
            }
            if (cost && AbilityData.of(ability).cost() != null) {
                Effects.charge(
                        system,
                        spec(system, ability, level, AbilityData.of(ability).cost()));
            }
        });
    }

    public static float cooldownLeft(AbilitySystem system, Ability ability) {
        float left = 0;
        for (ActiveEffect active : AbilityData.of(ability).cooldown() == null
                ? List.<ActiveEffect>of()
                : SystemState.of(system).effects()) {
            List<Tag> tags = EffectData.of(
                            Objects.requireNonNull(AbilityData.of(ability).cooldown()))
                    .grantedTags()
                    .tags();
            if (!active.suspended()
                    && TagQueries.anyMatches(tags, EffectData.of(active).grantedTags())) {
                left = Math.max(left, active.secondsLeft(system.world()));
            }
        }
        return left;
    }

    public static EffectSpec spec(AbilitySystem system, Ability ability, float level, Effect effect) {
        EffectSpec spec = system.spec(effect).atLevel(level);
        return EffectSpecs.withSourceTags(
                spec, spec.sourceTags().with(AbilityData.of(ability).tags()));
    }

    public static void reportRefusal(AbilitySystem system, Ability ability, Verdict reason) {
        AbilityScheduler.of(system)
                .change(
                        system,
                        () -> Notifications.notifyListeners(
                                system, listener -> listener.onAbilityRefused(ability, reason)));
    }

    public static void remember(AbilitySystem system, Memory memory, float value) {
        AbilityScheduler.of(system)
                .change(system, () -> SystemState.of(system).memory().put(memory, value));
    }

    public static void end(Activation activation, boolean cancelled) {
        if (ActivationState.of(activation).ended()) {
            return;
        }
        if (ActivationState.of(activation).number() == 0) {
            ActivationState.of(activation).markEnded(cancelled);
            AbilityData.of(activation.ability()).onEnd().accept(activation);
            activation.actor().despawn();
            return;
        }
        AbilitySystem system = activation.owner();
        AbilityScheduler.of(system).change(system, () -> {
            stop(system, ActivationState.of(activation).number(), cancelled);
            DerivedState.update(system);
        });
    }

    public static void cancelMatching(AbilitySystem system, TagQuery query) {
        cancelIf(system, ability -> query.matches(AbilityData.of(ability).tags()));
    }

    public static void cancelIf(AbilitySystem system, Predicate<Ability> test) {
        stopIf(system, test);
        DerivedState.update(system);
    }

    /** Returns the activations whose steps run in this process. */
    public static List<Activation> activations(AbilitySystem system) {
        List<Activation> all = new ArrayList<>(system.actor().components(Activation.class));
        LocalActivation.of(system).forEach(local -> all.add(local.activation));
        return all;
    }

    private static void begin(AbilitySystem system, Activation activation) {
        Ability ability = activation.ability();
        stopIf(
                system,
                other -> TagQueries.anyMatches(
                        AbilityData.of(ability).cancels(), AbilityData.of(other).tags()));
        int number = SystemState.of(system).takeNumber();
        ActivationState.of(activation).setNumber(number);
        SystemState.of(system).running().add(new Running(ability, number, 0));
        system.actor().add(activation);
        Notifications.notifyListeners(system, listener -> listener.onAbilityActivated(ability));
        if (AbilityData.of(ability).commitsItself()) {
            commit(system, ability, activation.level(), true, true);
        }
        DerivedState.update(system);
        if (AbilityData.of(ability).whileActive() != null
                && !ActivationState.of(activation).ended()) {
            int effect = Effects.apply(
                            system, activation.spec(AbilityData.of(ability).whileActive()))
                    .number();
            SystemState.of(system)
                    .running()
                    .replaceAll(each -> each.number == number ? new Running(ability, number, effect) : each);
            if (ActivationState.of(activation).ended()) {
                Effects.removeStacks(system, effect, 1);
            }
        }
    }

    /** Cancels, and leaves {@link DerivedState#update} to the caller. */
    private static void stopIf(AbilitySystem system, Predicate<Ability> test) {
        for (Running running : List.copyOf(SystemState.of(system).running())) {
            if (test.test(running.ability)) {
                stop(system, running.number, true);
            }
        }
        LocalActivation.of(system).forEach(local -> local.cancelRequested |= test.test(local.activation.ability()));
    }

    private static void stop(AbilitySystem system, int number, boolean cancelled) {
        Running running = SystemState.of(system).running().stream()
                .filter(each -> each.number == number)
                .findFirst()
                .orElse(null);
        if (running == null) {
            return;
        }
        SystemState.of(system).running().remove(running);
        for (Activation activation : system.actor().components(Activation.class)) {
            if (ActivationState.of(activation).number() == number) {
                ActivationState.of(activation).markEnded(cancelled);
                activation.remove();
                AbilityScheduler.of(system)
                        .later(
                                system,
                                () -> AbilityData.of(running.ability).onEnd().accept(activation));
            }
        }
        ActiveEffect kept = Effects.find(system, running.effect);
        if (kept != null && kept.stacks() > 1) {
            Effects.putStacks(system, ActiveEffects.withStacks(kept, kept.stacks() - 1, kept.end()), kept.stacks());
        } else {
            Effects.drop(system, running.effect);
        }
        Notifications.notifyListeners(system, listener -> listener.onAbilityEnded(running.ability, cancelled));
        forgetUnused(system);
    }

    /** It waits its turn, since {@code onEnd} may still recall. */
    private static void forgetUnused(AbilitySystem system) {
        AbilityScheduler.of(system)
                .later(
                        system,
                        () -> SystemState.of(system)
                                .memory()
                                .keySet()
                                .removeIf(memory -> memory.activation == 0
                                        ? !system.isGranted(memory.ability) && !system.isActive(memory.ability)
                                        : SystemState.of(system).running().stream()
                                                .noneMatch(running -> running.number == memory.activation)));
    }

    private static Tagged tagsOf(AbilitySystem system, Ref<Actor> actor) {
        AbilitySystem found = AbilitySystem.find(actor.get(system.world()));
        return found == null ? TagSet.of() : found;
    }
}
