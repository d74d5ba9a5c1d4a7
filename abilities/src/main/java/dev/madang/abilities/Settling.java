package dev.madang.abilities;

import dev.madang.state.StateList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Brings what follows from a system's effects and abilities up to date: tag counts, suspensions, current values and
 * cues. All of it is worked out afresh, so nothing can be added twice or left behind.
 */
final class Settling {
    private Settling() {}

    static void settle(AbilitySystem system) {
        int rounds = Scheduler.MAX_ROUNDS + 2 * system.effectList().size();
        countTags(system);
        for (ActiveEffect unsettled = firstUnsettled(system); unsettled != null; unsettled = firstUnsettled(system)) {
            if (rounds-- == 0) {
                throw new IllegalStateException("The effect \"" + unsettled.effect()
                        + "\" is suspended and resumed without end; it must not depend on tags that it grants");
            }
            enforce(system, unsettled);
            countTags(system);
        }
        Attributes.recompute(system, null);
        Cues.list(system);
    }

    private static @Nullable ActiveEffect firstUnsettled(AbilitySystem system) {
        for (ActiveEffect active : system.effectList()) {
            if (TagGroup.anyMatches(active.effect().removalConditions, system)
                    || active.suspended() == TagGroup.allMatch(active.effect().ongoingRequirements, system)) {
                return active;
            }
        }
        return null;
    }

    private static void enforce(AbilitySystem system, ActiveEffect active) {
        if (TagGroup.anyMatches(active.effect().removalConditions, system)) {
            Effects.drop(system, active.number());
        } else if (active.suspended()) {
            Effects.put(system, EffectClock.resumed(system, active));
            Abilities.addGrantsOf(system, active);
        } else {
            Effects.put(system, active.withSuspended(true));
            Abilities.revokeGrantsOf(system, active);
        }
    }

    private static void countTags(AbilitySystem system) {
        StateList<TagCount> counts = new StateList<>(system.looseTags);
        for (ActiveEffect active : system.effectList()) {
            if (!active.suspended()) {
                active.effect().grantedTags.tags().forEach(tag -> TagCount.add(counts, tag, 1));
            }
        }
        for (Abilities.Running running : system.running) {
            running.ability().ownedTags.forEach(tag -> TagCount.add(counts, tag, 1));
        }
        if (!counts.equals(system.tagCounts)) {
            List<TagCount> before = system.tagCounts;
            system.tagCounts = counts;
            TagCount.compare(before, counts, (tag, oldCount, newCount) -> announce(system, tag, oldCount, newCount));
        }
    }

    private static void announce(AbilitySystem system, Tag tag, int oldCount, int newCount) {
        system.tell(listener -> listener.onTagCountChanged(tag, oldCount, newCount));
        if (oldCount == 0 || newCount == 0) {
            system.tell(listener -> listener.onTagChanged(tag, newCount > 0));
            if (!system.grants.isEmpty() || !system.running.isEmpty()) {
                system.scheduler().later(system, () -> Triggers.tagChanged(system, tag, newCount > 0));
            }
        }
    }
}
