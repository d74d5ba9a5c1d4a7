package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.ActiveEffect;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.Effect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A system's active effects by definition and by attribute, so that a change need not visit them all. It follows from
 * their list alone: {@link Effects} keeps it in step, and a restore throws it away. So keep none beyond a call.
 */
public final class EffectIndex {
    private static final Comparator<EffectGroup> OLDEST_IN_FORCE_FIRST =
            Comparator.comparingInt(EffectGroup::oldestInForce);

    private final List<EffectGroup> groups = new ArrayList<>(0);
    /** Only for the attributes that have been asked about. */
    private final List<AttributeModifiers> modifiers = new ArrayList<>(0);

    private int followingSources;

    public EffectIndex(List<ActiveEffect> effects) {
        effects.forEach(this::add);
    }

    static EffectIndex of(AbilitySystem system) {
        return SystemState.of(system).effectIndex();
    }

    static AttributeModifiers modifiersOf(AbilitySystem system, Attribute attribute) {
        List<AttributeModifiers> known = of(system).modifiers;
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).attribute == attribute) {
                return known.get(i);
            }
        }
        AttributeModifiers made = new AttributeModifiers(system, attribute);
        known.add(made);
        return made;
    }

    /** Returns the groups in the order in which the list first has an effect of each in force. */
    List<EffectGroup> groups() {
        return groups;
    }

    /** Tells whether any of the effects follows an attribute of its source. */
    boolean followsSources() {
        return followingSources > 0;
    }

    @Nullable
    EffectGroup groupOf(Effect effect) {
        for (int i = 0; i < groups.size(); i++) {
            if (groups.get(i).effect == effect) {
                return groups.get(i);
            }
        }
        return null;
    }

    void add(ActiveEffect active) {
        EffectGroup group = groupOf(active.effect());
        if (group == null) {
            group = new EffectGroup(active.effect());
            groups.add(group);
        }
        group.add(active);
        followingSources += group.data.followsSource() ? 1 : 0;
        groups.sort(OLDEST_IN_FORCE_FIRST);
        modifiers.forEach(each -> each.add(active));
    }

    void remove(ActiveEffect active) {
        EffectGroup group = Objects.requireNonNull(groupOf(active.effect()));
        group.remove(active);
        followingSources -= group.data.followsSource() ? 1 : 0;
        if (group.isEmpty()) {
            groups.remove(group);
        }
        groups.sort(OLDEST_IN_FORCE_FIRST);
        modifiers.forEach(each -> each.remove(active));
    }

    /** A change to the timers alone concerns nothing here. */
    void replace(ActiveEffect old, ActiveEffect changed) {
        if (!old.spec().equals(changed.spec())
                || old.stacks() != changed.stacks()
                || old.suspended() != changed.suspended()) {
            remove(old);
            add(changed);
        }
    }
}
