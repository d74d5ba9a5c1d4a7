package dev.madang.abilities;

import java.util.List;

/** Starts abilities from inputs, events and tags, and passes inputs and events on to those that run. */
final class Triggers {
    record Binding(Tag input, Ability ability) {}

    private Triggers() {}

    static void input(AbilitySystem system, Tag input, boolean down) {
        boolean changed = down != system.heldInputs.contains(input);
        if (changed) {
            Tag known = system.scheduler().declared(input);
            system.scheduler().change(system, () -> {
                if (down) {
                    system.heldInputs.add(known);
                    Abilities.activations(system).stream()
                            .filter(activation -> !activation.presses.contains(known))
                            .forEach(activation -> activation.presses.add(known));
                } else {
                    system.heldInputs.remove(known);
                }
            });
        }
        for (Binding binding : down ? List.copyOf(system.bindings) : List.<Binding>of()) {
            // A press for an ability that is running is for its tasks, and no refusal.
            if (binding.input.equals(input) && (changed || binding.ability.repeatsWhileHeld)) {
                Abilities.activate(system, binding.ability, null, changed && !system.isActive(binding.ability));
            }
        }
    }

    static boolean isHeld(AbilitySystem system, Ability ability) {
        return system.bindings.stream()
                .anyMatch(binding -> binding.ability == ability && system.heldInputs.contains(binding.input));
    }

    /** Returns how many abilities it started. */
    static int event(AbilitySystem system, GameplayEvent event) {
        system.scheduler().change(system, () -> {
            for (Activation activation : Abilities.activations(system)) {
                activation.inbox.removeIf(earlier -> earlier.tag().equals(event.tag()));
                activation.inbox.add(event);
            }
        });
        int started = 0;
        for (Ability ability : system.abilities()) {
            if (ability.eventTriggers.stream().anyMatch(event.tag()::is)
                    && Abilities.activate(system, ability, event, true).isOk()) {
                started++;
            }
        }
        return started;
    }

    static void tagChanged(AbilitySystem system, Tag tag, boolean held) {
        if (!held) {
            if (!system.has(tag)) {
                system.scheduler()
                        .change(
                                system,
                                () -> Abilities.cancelIf(system, ability -> ability.presentTriggers.contains(tag)));
            }
            return;
        }
        for (Ability ability : system.abilities()) {
            if (ability.addedTriggers.contains(tag)) {
                Abilities.activate(system, ability, null, true);
            } else if (ability.presentTriggers.contains(tag)) {
                granted(system, ability);
            }
        }
    }

    /** Starts an ability whose tag is present. One effect may bring both, and that is one start. */
    static void granted(AbilitySystem system, Ability ability) {
        if (TagGroup.anyMatches(ability.presentTriggers, system) && !system.isActive(ability)) {
            AvatarWatch.noteTry(system, ability);
            Abilities.activate(system, ability, null, true);
        }
    }
}
