package dev.madang.abilities;

import dev.madang.world.Actor;
import dev.madang.world.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Grants, starts and ends a system's abilities. */
final class Abilities {
    /** @param effect the number of the effect that grants it, or 0 */
    record Grant(Ability ability, float level, int effect) {}

    /**
     * An ability that has started. The owner's client has this even if the steps are the server's alone.
     *
     * @param effect the number of the effect that it keeps while active, or 0
     */
    record Running(Ability ability, int number, int effect) {}

    /** @param activation its number if the ability is instanced per activation, or else 0 */
    record Memory(Ability ability, int activation, Tag key) {}

    private Abilities() {}

    static void grant(AbilitySystem system, Grant grant) {
        system.grants.removeIf(other -> other.ability == grant.ability && other.effect == grant.effect);
        system.grants.add(grant);
        if (!grant.ability.presentTriggers.isEmpty()) {
            system.scheduler().later(system, () -> Triggers.granted(system, grant.ability));
        }
    }

    static void revoke(AbilitySystem system, Ability ability, int effect, boolean cancel) {
        boolean removed = system.grants.removeIf(grant -> grant.ability == ability && grant.effect == effect);
        if (removed && grantOf(system, ability) == null) {
            if (cancel) {
                stopIf(system, ability::equals);
            }
            forgetUnused(system);
            LocalActivation.forget(system, ability);
        }
    }

    static void addGrantsOf(AbilitySystem system, ActiveEffect active) {
        for (Effect.GrantedAbility granted : active.effect().grantedAbilities) {
            int effect = granted.revoke() == Effect.Revoke.NEVER ? 0 : active.number();
            float level = active.spec().level();
            // A gift takes the place of a direct grant, so it must not lower that one's level.
            for (Grant other : system.grants) {
                if (other.ability == granted.ability() && other.effect == 0 && effect == 0) {
                    level = Math.max(level, other.level);
                }
            }
            grant(system, new Grant(granted.ability(), level, effect));
        }
    }

    static void revokeGrantsOf(AbilitySystem system, ActiveEffect active) {
        for (Effect.GrantedAbility granted : active.effect().grantedAbilities) {
            revoke(system, granted.ability(), active.number(), granted.revoke() == Effect.Revoke.CANCEL);
        }
    }

    /** Of several grants, the highest level counts. */
    static @Nullable Grant grantOf(AbilitySystem system, Ability ability) {
        Grant best = null;
        for (Grant grant : system.grants) {
            best = grant.ability == ability && (best == null || grant.level > best.level) ? grant : best;
        }
        return best;
    }

    static Verdict check(AbilitySystem system, Ability ability, @Nullable GameplayEvent event) {
        Grant grant = grantOf(system, ability);
        if (grant == null) {
            return Verdict.NOT_GRANTED;
        }
        if (system.findAvatar() == null) {
            return Verdict.NO_AVATAR;
        }
        if (!ability.perActivation && system.isActive(ability)) {
            return Verdict.ALREADY_ACTIVE;
        }
        Verdict verdict = ability.ownerGate.check(system);
        if (event != null) {
            verdict = verdict.isOk() ? ability.sourceGate.check(tagsOf(system, event.source())) : verdict;
            verdict = verdict.isOk() ? ability.targetGate.check(tagsOf(system, event.target())) : verdict;
        }
        if (verdict.isOk()
                && system.running.stream().anyMatch(other -> TagGroup.anyMatches(other.ability.blocks, ability.tags))) {
            return Verdict.BLOCKED_BY_ABILITY;
        }
        verdict = verdict.isOk() ? checkCommit(system, ability, grant.level, true, true) : verdict;
        return verdict.isOk() && !ability.condition.test(system) ? Verdict.CONDITION_UNMET : verdict;
    }

    static Verdict activate(AbilitySystem system, Ability ability, @Nullable GameplayEvent event, boolean report) {
        Scheduler scheduler = system.scheduler();
        boolean serverStarts =
                ability.policy == Ability.Policy.SERVER_ONLY || ability.policy == Ability.Policy.SERVER_INITIATED;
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
        Consumer<Activation> setup = activation -> {
            activation.ability = ability;
            activation.level = level;
            activation.owner = Ref.to(system.actor());
            activation.avatar = Ref.to(system.findAvatar());
            activation.event = event;
        };
        if (ability.policy == Ability.Policy.LOCAL_ONLY) {
            LocalActivation.start(system, setup);
            return Verdict.OK;
        }
        Activation activation =
                ability.policy == Ability.Policy.SERVER_ONLY ? new Activation.Secret() : new Activation.Shared();
        setup.accept(activation);
        scheduler.change(system, () -> begin(system, activation));
        if (!activation.ended) {
            activation.start(ability.sequence);
        }
        return Verdict.OK;
    }

    static Verdict checkCommit(AbilitySystem system, Ability ability, float level, boolean cost, boolean cooldown) {
        if (cooldown && ability.cooldown != null && TagGroup.anyMatches(ability.cooldown.grantedTags.tags(), system)) {
            return Verdict.ON_COOLDOWN;
        }
        boolean tooDear = cost
                && ability.cost != null
                && !Attributes.canAfford(system, spec(system, ability, level, ability.cost));
        return tooDear ? Verdict.CANNOT_AFFORD : Verdict.OK;
    }

    static void commit(AbilitySystem system, Ability ability, float level, boolean cost, boolean cooldown) {
        system.scheduler().change(system, () -> {
            if (cooldown && ability.cooldown != null) {
                Effects.charge(system, spec(system, ability, level, ability.cooldown));
            }
            if (cost && ability.cost != null) {
                Effects.charge(system, spec(system, ability, level, ability.cost));
            }
        });
    }

    static float cooldownLeft(AbilitySystem system, Ability ability) {
        float left = 0;
        for (ActiveEffect active : ability.cooldown == null ? List.<ActiveEffect>of() : system.effectList()) {
            List<Tag> tags =
                    Objects.requireNonNull(ability.cooldown).grantedTags.tags();
            if (!active.suspended() && TagGroup.anyMatches(tags, active.effect().grantedTags)) {
                left = Math.max(left, active.secondsLeft(system.world()));
            }
        }
        return left;
    }

    static EffectSpec spec(AbilitySystem system, Ability ability, float level, Effect effect) {
        EffectSpec spec = system.spec(effect).atLevel(level);
        return spec.withSourceTags(spec.sourceTags().with(ability.tags));
    }

    static void reportRefusal(AbilitySystem system, Ability ability, Verdict reason) {
        system.scheduler().change(system, () -> system.tell(listener -> listener.onAbilityRefused(ability, reason)));
    }

    static void remember(AbilitySystem system, Memory memory, float value) {
        system.scheduler().change(system, () -> system.memory.put(memory, value));
    }

    static void end(Activation activation, boolean cancelled) {
        if (activation.ended) {
            return;
        }
        if (activation.number == 0) {
            activation.ended = true;
            activation.cancelled = cancelled;
            activation.ability().onEnd.accept(activation);
            activation.actor().despawn();
            return;
        }
        AbilitySystem system = activation.owner();
        system.scheduler().change(system, () -> {
            stop(system, activation.number, cancelled);
            Settling.settle(system);
        });
    }

    static void cancelMatching(AbilitySystem system, TagQuery query) {
        cancelIf(system, ability -> query.matches(ability.tags));
    }

    static void cancelIf(AbilitySystem system, Predicate<Ability> test) {
        stopIf(system, test);
        Settling.settle(system);
    }

    /** Returns the activations whose steps run in this process. */
    static List<Activation> activations(AbilitySystem system) {
        List<Activation> all = new ArrayList<>(system.actor().components(Activation.class));
        LocalActivation.of(system).forEach(local -> all.add(local.activation));
        return all;
    }

    private static void begin(AbilitySystem system, Activation activation) {
        Ability ability = activation.ability();
        stopIf(system, other -> TagGroup.anyMatches(ability.cancels, other.tags));
        int number = ++system.lastNumber;
        activation.number = number;
        system.running.add(new Running(ability, number, 0));
        system.actor().add(activation);
        system.tell(listener -> listener.onAbilityActivated(ability));
        if (ability.commitsItself) {
            commit(system, ability, activation.level, true, true);
        }
        Settling.settle(system);
        if (ability.whileActive != null && !activation.ended) {
            int effect =
                    Effects.apply(system, activation.spec(ability.whileActive)).number();
            system.running.replaceAll(each -> each.number == number ? new Running(ability, number, effect) : each);
            if (activation.ended) {
                Effects.removeStacks(system, effect, 1);
            }
        }
    }

    /** Cancels, and leaves the settling to the caller. */
    private static void stopIf(AbilitySystem system, Predicate<Ability> test) {
        for (Running running : List.copyOf(system.running)) {
            if (test.test(running.ability)) {
                stop(system, running.number, true);
            }
        }
        LocalActivation.of(system).forEach(local -> local.doomed |= test.test(local.activation.ability()));
    }

    private static void stop(AbilitySystem system, int number, boolean cancelled) {
        Running running = system.running.stream()
                .filter(each -> each.number == number)
                .findFirst()
                .orElse(null);
        if (running == null) {
            return;
        }
        system.running.remove(running);
        for (Activation activation : system.actor().components(Activation.class)) {
            if (activation.number == number) {
                activation.ended = true;
                activation.cancelled = cancelled;
                activation.remove();
                system.scheduler().later(system, () -> running.ability.onEnd.accept(activation));
            }
        }
        ActiveEffect kept = Effects.find(system, running.effect);
        if (kept != null && kept.stacks() > 1) {
            Effects.putStacks(system, kept.withStacks(kept.stacks() - 1, kept.end()), kept.stacks());
        } else {
            Effects.drop(system, running.effect);
        }
        system.tell(listener -> listener.onAbilityEnded(running.ability, cancelled));
        forgetUnused(system);
    }

    /** It waits its turn, since {@code onEnd} may still recall. */
    private static void forgetUnused(AbilitySystem system) {
        system.scheduler()
                .later(
                        system,
                        () -> system.memory
                                .keySet()
                                .removeIf(memory -> memory.activation == 0
                                        ? !system.isGranted(memory.ability) && !system.isActive(memory.ability)
                                        : system.running.stream()
                                                .noneMatch(running -> running.number == memory.activation)));
    }

    private static Tagged tagsOf(AbilitySystem system, Ref<Actor> actor) {
        AbilitySystem found = AbilitySystem.find(actor.get(system.world()));
        return found == null ? TagSet.of() : found;
    }
}
