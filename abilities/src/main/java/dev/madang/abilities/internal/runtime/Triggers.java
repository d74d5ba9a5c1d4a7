package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.Ability;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Activation;
import dev.madang.abilities.GameplayEvent;
import dev.madang.abilities.Tag;
import dev.madang.abilities.internal.AbilitiesBridge;
import dev.madang.abilities.internal.definitions.AbilityData;
import dev.madang.abilities.internal.tags.TagQueries;
import java.util.List;

/** Starts abilities from inputs, events and tags, and passes inputs and events on to those that run. */
public final class Triggers {
    public record Binding(Tag input, Ability ability) {}

    private Triggers() {}

    public static void input(AbilitySystem system, Tag input, boolean down) {
        SystemState state = SystemState.of(system);
        boolean changed = down != state.heldInputs().contains(input);
        if (changed) {
            Tag known = AbilityScheduler.of(system).declared(input);
            AbilityScheduler.of(system).change(system, () -> {
                if (down) {
                    state.heldInputs().add(known);
                    Abilities.activations(system).stream()
                            .filter(activation ->
                                    !ActivationState.of(activation).presses().contains(known))
                            .forEach(activation ->
                                    ActivationState.of(activation).presses().add(known));
                } else {
                    state.heldInputs().remove(known);
                }
            });
        }
        for (Binding binding : down ? List.copyOf(state.bindings()) : List.<Binding>of()) {
            // A press for an ability that is running is for its tasks, and no refusal.
            if (binding.input.equals(input)
                    && (changed || AbilityData.of(binding.ability).repeatsWhileHeld())) {
                Abilities.activate(system, binding.ability, null, changed && !system.isActive(binding.ability));
            }
        }
    }

    public static boolean isHeld(AbilitySystem system, Ability ability) {
        SystemState state = SystemState.of(system);
        return state.bindings().stream()
                .anyMatch(binding ->
                        binding.ability == ability && state.heldInputs().contains(binding.input));
    }

    /** Returns how many abilities it started. */
    public static int event(AbilitySystem system, GameplayEvent event) {
        AbilityScheduler.of(system).change(system, () -> {
            for (Activation activation : Abilities.activations(system)) {
                ActivationState activationState = ActivationState.of(activation);
                activationState.inbox().removeIf(earlier -> earlier.tag().equals(event.tag()));
                activationState.inbox().add(event);
            }
        });
        int started = 0;
        for (Ability ability : system.abilities()) {
            if (AbilityData.of(ability).eventTriggers().stream().anyMatch(event.tag()::is)
                    && Abilities.activate(system, ability, event, true).isOk()) {
                started++;
            }
        }
        return started;
    }

    static void tagChanged(AbilitySystem system, Tag tag, boolean held) {
        if (!held) {
            if (!system.has(tag)) {
                AbilityScheduler.of(system)
                        .change(
                                system,
                                () -> Abilities.cancelIf(
                                        system,
                                        ability -> AbilityData.of(ability)
                                                .presentTriggers()
                                                .contains(tag)));
            }
            return;
        }
        for (Ability ability : system.abilities()) {
            AbilityData data = AbilityData.of(ability);
            if (data.addedTriggers().contains(tag)) {
                Abilities.activate(system, ability, null, true);
            } else if (data.presentTriggers().contains(tag)) {
                granted(system, ability);
            }
        }
    }

    /** Starts an ability whose tag is present. One effect may bring both, and that is one start. */
    public static void granted(AbilitySystem system, Ability ability) {
        if (TagQueries.anyMatches(AbilityData.of(ability).presentTriggers(), system) && !system.isActive(ability)) {
            AbilitiesBridge.INSTANCE.noteTryWithAvatar(system, ability);
            Abilities.activate(system, ability, null, true);
        }
    }
}
