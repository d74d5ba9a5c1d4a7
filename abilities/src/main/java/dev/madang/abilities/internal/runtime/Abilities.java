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
    /**
     * An ability that the owner may activate.
     *
     * @param effect the number of the effect that grants it, or 0
     */
    public record Grant(Ability ability, float level, int effect) {}

    /**
     * An ability that has started. The owner's client has this even if the steps are the server's alone.
     *
     * @param effect the number of the effect that it keeps while active, or 0
     */
    public record Running(Ability ability, int number, int effect) {}

    /**
     * The key of a number that an ability remembers.
     *
     * @param activation its number if the ability is instanced per activation, or else 0
     */
    public record Memory(Ability ability, int activation, Tag key) {}

    private Abilities() {}

    public static void grant(AbilitySystem system, Grant grant) {
        SystemState state = SystemState.of(system);
        state.grants().removeIf(other -> other.ability == grant.ability && other.effect == grant.effect);
        state.grants().add(grant);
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
            // A grant for good takes the place of a direct grant, so it must not lower that one's level.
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
        AbilityData data = AbilityData.of(ability);
        Grant grant = grantOf(system, ability);
        if (grant == null) {
            return Verdict.NOT_GRANTED;
        }
        if (system.findAvatar() == null) {
            return Verdict.NO_AVATAR;
        }
        if (!data.perActivation() && system.isActive(ability)) {
            return Verdict.ALREADY_ACTIVE;
        }
        Verdict verdict = data.ownerRequirements().check(system);
        if (event != null) {
            verdict = verdict.isOk() ? data.sourceRequirements().check(tagsOf(system, event.source())) : verdict;
            verdict = verdict.isOk() ? data.targetRequirements().check(tagsOf(system, event.target())) : verdict;
        }
        if (verdict.isOk()
                && SystemState.of(system).running().stream()
                        .anyMatch(other -> TagQueries.anyMatches(
                                AbilityData.of(other.ability).blocks(), data.tags()))) {
            return Verdict.BLOCKED_BY_ABILITY;
        }
        verdict = verdict.isOk() ? checkCommit(system, ability, grant.level, true, true) : verdict;
        return verdict.isOk() && !data.condition().test(system) ? Verdict.CONDITION_UNMET : verdict;
    }

    public static Verdict activate(
            AbilitySystem system, Ability ability, @Nullable GameplayEvent event, boolean report) {
        AbilityData data = AbilityData.of(ability);
        AbilityScheduler scheduler = AbilityScheduler.of(system);
        boolean serverStarts =
                data.policy() == Ability.Policy.SERVER_ONLY || data.policy() == Ability.Policy.SERVER_INITIATED;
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
        if (data.policy() == Ability.Policy.LOCAL_ONLY) {
            LocalActivation.start(system, setup);
            return Verdict.OK;
        }
        Activation activation = AbilitiesBridge.INSTANCE.newActivation(data.policy() == Ability.Policy.SERVER_ONLY);
        ActivationState activationState = ActivationState.of(activation);
        setup.accept(activation);
        scheduler.change(system, () -> begin(system, activation));
        if (!activationState.ended()) {
            activation.start(data.sequence());
        }
        return Verdict.OK;
    }

    public static Verdict checkCommit(
            AbilitySystem system, Ability ability, float level, boolean cost, boolean cooldown) {
        if (cooldown && TagQueries.anyMatches(cooldownTags(ability), system)) {
            return Verdict.ON_COOLDOWN;
        }
        Effect price = cost ? AbilityData.of(ability).cost() : null;
        boolean unaffordable = price != null && !Attributes.canAfford(system, spec(system, ability, level, price));
        return unaffordable ? Verdict.CANNOT_AFFORD : Verdict.OK;
    }

    public static void commit(AbilitySystem system, Ability ability, float level, boolean cost, boolean cooldown) {
        AbilityData data = AbilityData.of(ability);
        AbilityScheduler.of(system).change(system, () -> {
            if (cooldown && data.cooldown() != null) {
                Effects.charge(system, spec(system, ability, level, data.cooldown()));
            }
            if (cost && data.cost() != null) {
                Effects.charge(system, spec(system, ability, level, data.cost()));
            }
        });
    }

    public static float cooldownLeft(AbilitySystem system, Ability ability) {
        float left = 0;
        List<Tag> tags = cooldownTags(ability);
        for (ActiveEffect active : SystemState.of(system).effects()) {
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
        ActivationState activationState = ActivationState.of(activation);
        if (activationState.ended()) {
            return;
        }
        if (activationState.number() == 0) {
            activationState.markEnded(cancelled);
            AbilityData.of(activation.ability()).onEnd().accept(activation);
            activation.actor().despawn();
            return;
        }
        AbilitySystem system = activation.owner();
        AbilityScheduler.of(system).change(system, () -> {
            stop(system, activationState.number(), cancelled);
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
        ActivationState activationState = ActivationState.of(activation);
        SystemState state = SystemState.of(system);
        Ability ability = activation.ability();
        AbilityData data = AbilityData.of(ability);
        stopIf(
                system,
                other -> TagQueries.anyMatches(
                        data.cancels(), AbilityData.of(other).tags()));
        int number = state.takeNumber();
        activationState.setNumber(number);
        state.running().add(new Running(ability, number, 0));
        system.actor().add(activation);
        Notifications.notifyListeners(system, listener -> listener.onAbilityActivated(ability));
        if (data.commitsItself()) {
            commit(system, ability, activation.level(), true, true);
        }
        DerivedState.update(system);
        if (data.whileActive() != null && !activationState.ended()) {
            int effect =
                    Effects.apply(system, activation.spec(data.whileActive())).number();
            state.running().replaceAll(each -> each.number == number ? new Running(ability, number, effect) : each);
            if (activationState.ended()) {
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
        SystemState state = SystemState.of(system);
        Running running = state.running().stream()
                .filter(each -> each.number == number)
                .findFirst()
                .orElse(null);
        if (running == null) {
            return;
        }
        state.running().remove(running);
        for (Activation activation : system.actor().components(Activation.class)) {
            ActivationState activationState = ActivationState.of(activation);
            if (activationState.number() == number) {
                activationState.markEnded(cancelled);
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
        SystemState state = SystemState.of(system);
        Predicate<Memory> unused = memory -> memory.activation == 0
                ? !system.isGranted(memory.ability) && !system.isActive(memory.ability)
                : state.running().stream().noneMatch(running -> running.number == memory.activation);
        state.scheduler().later(system, () -> state.memory().keySet().removeIf(unused));
    }

    private static List<Tag> cooldownTags(Ability ability) {
        Effect cooldown = AbilityData.of(ability).cooldown();
        return cooldown == null
                ? List.of()
                : EffectData.of(cooldown).grantedTags().tags();
    }

    private static Tagged tagsOf(AbilitySystem system, Ref<Actor> actor) {
        AbilitySystem found = AbilitySystem.find(actor.get(system.world()));
        return found == null ? TagSet.of() : found;
    }
}
