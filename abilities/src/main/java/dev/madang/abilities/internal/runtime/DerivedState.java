package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.ActiveEffect;
import dev.madang.abilities.Tag;
import dev.madang.abilities.internal.definitions.AbilityData;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.tags.TagCount;
import dev.madang.abilities.internal.tags.TagQueries;
import dev.madang.state.StateList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Brings what follows from a system's effects and abilities up to date: tag counts, suspensions, current values and
 * cues. All of it is worked out afresh, so nothing can be added twice or left behind.
 */
public final class DerivedState {
    private DerivedState() {}

    public static void update(AbilitySystem system) {
        int rounds = AbilityScheduler.MAX_ROUNDS
                + 2 * SystemState.of(system).effects().size();
        countTags(system);
        for (ActiveEffect outOfDate = firstOutOfDate(system); outOfDate != null; outOfDate = firstOutOfDate(system)) {
            if (rounds-- == 0) {
                throw new IllegalStateException("The effect \"" + outOfDate.effect()
                        + "\" is suspended and resumed without end; it must not depend on tags that it grants");
            }
            applyTagConditions(system, outOfDate);
            countTags(system);
        }
        Attributes.recompute(system, null);
        Cues.list(system);
    }

    private static @Nullable ActiveEffect firstOutOfDate(AbilitySystem system) {
        int oldest = EffectGroup.NONE;
        for (EffectGroup group : EffectIndex.of(system).groups()) {
            oldest = Math.min(oldest, oldestOutOfDate(system, group));
        }
        return oldest == EffectGroup.NONE ? null : Effects.find(system, oldest);
    }

    private static int oldestOutOfDate(AbilitySystem system, EffectGroup group) {
        if (TagQueries.anyMatches(group.data.removalConditions(), system)) {
            return group.oldest();
        }
        return TagQueries.allMatch(group.data.ongoingRequirements(), system)
                ? group.oldestSuspended()
                : group.oldestInForce();
    }

    private static void applyTagConditions(AbilitySystem system, ActiveEffect active) {
        if (TagQueries.anyMatches(EffectData.of(active).removalConditions(), system)) {
            Effects.drop(system, active.number());
        } else if (active.suspended()) {
            Effects.put(system, EffectTimers.resumed(system, active));
            Abilities.addGrantsOf(system, active);
        } else {
            Effects.put(system, ActiveEffects.withSuspended(active, true));
            Abilities.revokeGrantsOf(system, active);
        }
    }

    private static void countTags(AbilitySystem system) {
        SystemState state = SystemState.of(system);
        StateList<TagCount> counts = new StateList<>(state.looseTags());
        for (EffectGroup group : EffectIndex.of(system).groups()) {
            group.data.grantedTags().tags().forEach(tag -> TagCount.add(counts, tag, group.countInForce()));
        }
        for (Abilities.Running running : state.running()) {
            AbilityData.of(running.ability()).ownedTags().forEach(tag -> TagCount.add(counts, tag, 1));
        }
        if (!counts.equals(state.tagCounts())) {
            List<TagCount> before = state.tagCounts();
            state.setTagCounts(counts);
            TagCount.compare(before, counts, (tag, oldCount, newCount) -> announce(system, tag, oldCount, newCount));
        }
    }

    private static void announce(AbilitySystem system, Tag tag, int oldCount, int newCount) {
        SystemState state = SystemState.of(system);
        Notifications.notifyListeners(system, listener -> listener.onTagCountChanged(tag, oldCount, newCount));
        if (oldCount == 0 || newCount == 0) {
            Notifications.notifyListeners(system, listener -> listener.onTagChanged(tag, newCount > 0));
            if (!state.grants().isEmpty() || !state.running().isEmpty()) {
                AbilityScheduler.of(system).later(system, () -> Triggers.tagChanged(system, tag, newCount > 0));
            }
        }
    }
}
