package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.AttributeChange;
import dev.madang.abilities.EffectSpec;
import dev.madang.abilities.Explanation;
import dev.madang.abilities.internal.definitions.AttributeData;
import dev.madang.abilities.internal.definitions.CaptureData;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.definitions.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps a system's attributes: their bounds, and the sums of their modifiers. */
public final class Attributes {
    /** The fields that hold attributes, one for each way of replicating them. */
    private static final int FIELDS = 4;

    private Attributes() {}

    public static void add(AbilitySystem system, Attribute attribute) {
        AttributeData data = AttributeData.of(attribute);
        if (system.has(attribute) || isWithheld(system, attribute)) {
            return;
        }
        if (data.isMeta()) {
            SystemState.of(system).metaAttributes().add(attribute);
            return;
        }
        data.bounds().forEach(bound -> add(system, bound));
        float initial = clamp(system, attribute, data.initial());
        fieldOf(system, attribute).add(new AttributeValue(attribute, initial, initial));
    }

    public static @Nullable AttributeValue find(AbilitySystem system, Attribute attribute) {
        List<AttributeValue> field = fieldOf(system, attribute);
        int index = indexIn(field, attribute);
        return index < 0 ? null : field.get(index);
    }

    public static AttributeValue get(AbilitySystem system, Attribute attribute) {
        AttributeValue value = find(system, attribute);
        if (value == null && isWithheld(system, attribute)) {
            float initial = AttributeData.of(attribute).initial();
            return new AttributeValue(attribute, initial, initial);
        }
        if (value == null && !SystemState.of(system).metaAttributes().contains(attribute)) {
            throw new IllegalArgumentException("This ability system has no attribute " + attribute
                    + (AttributeData.of(attribute).isOwnerOnly()
                            ? ", or it is another player's to see; ask has() first"
                            : "; give it an AttributeSet that has"));
        }
        return value == null ? new AttributeValue(attribute, 0, 0) : value;
    }

    /** Returns the value that a capture reads, which is 0 if the system lacks the attribute. */
    static float read(AbilitySystem system, CaptureData capture) {
        AttributeValue value = find(system, capture.attribute());
        if (value == null) {
            return 0;
        }
        return switch (capture.reading()) {
            case CURRENT -> value.current();
            case BASE -> value.base();
            case BONUS -> value.current() - value.base();
        };
    }

    public static void setBase(AbilitySystem system, Attribute attribute, float base, @Nullable EffectSpec cause) {
        AttributeValue old = get(system, attribute);
        if (Float.isNaN(base) || AttributeData.of(attribute).isMeta()) {
            throw new IllegalArgumentException("Cannot set " + attribute + " to " + base
                    + (Float.isNaN(base) ? "" : "; only an effect can change a meta attribute"));
        }
        float clamped = clamp(system, attribute, base);
        if (clamped != old.base() && !isWithheld(system, attribute)) {
            put(system, new AttributeValue(attribute, clamped, old.current()));
            recompute(system, cause);
        }
    }

    /** Works out every current value from its base value, each after those that it depends on. */
    public static void recompute(AbilitySystem system, @Nullable EffectSpec cause) {
        List<Attribute> done = new ArrayList<>();
        for (int field = 0; field < FIELDS; field++) {
            List<AttributeValue> values = field(system, field);
            for (int i = 0; i < values.size(); i++) {
                recompute(system, values.get(i).attribute(), done, cause);
            }
        }
        AbilityScheduler.of(system).attributesChanged(system);
    }

    public static Explanation explain(AbilitySystem system, Attribute attribute) {
        AttributeValue value = get(system, attribute);
        return new Explanation(
                attribute,
                value.base(),
                EffectIndex.modifiersOf(system, attribute).explain(),
                value.current());
    }

    /** Tells whether a cost would leave every current value at 0 or above, were there no bounds. */
    static boolean canAfford(AbilitySystem system, EffectSpec cost) {
        EffectEvaluation evaluation =
                EffectEvaluation.reading(EffectSpecs.recaptured(cost, system, capture -> true), system, 1);
        Map<Attribute, Float> bases = new LinkedHashMap<>();
        for (Modifier modifier : EffectData.of(cost).modifiers()) {
            Attribute attribute = modifier.attribute();
            if (isWithheld(system, attribute)) {
                // Players seldom ask for what they cannot pay, so that is the better guess.
                continue;
            }
            if (!system.has(attribute)) {
                return false;
            }
            float base = bases.getOrDefault(attribute, system.base(attribute));
            bases.put(attribute, Operations.apply(modifier.operation(), base, evaluation.magnitudeOf(modifier)));
        }
        return bases.entrySet().stream()
                .allMatch(left -> EffectIndex.modifiersOf(system, left.getKey()).applyTo(left.getValue()) >= 0);
    }

    private static void recompute(
            AbilitySystem system, Attribute attribute, List<Attribute> done, @Nullable EffectSpec cause) {
        AttributeValue old = done.contains(attribute) ? null : find(system, attribute);
        if (old == null) {
            return;
        }
        done.add(attribute);
        AttributeDependencies.forEachLocal(system, attribute, needed -> recompute(system, needed, done, cause));
        float base = clamp(system, attribute, old.base());
        float current = clamp(
                system, attribute, EffectIndex.modifiersOf(system, attribute).applyTo(base));
        if (base != old.base() || current != old.current()) {
            put(system, new AttributeValue(attribute, base, current));
        }
        if (current != old.current()) {
            AttributeChange change = new AttributeChange(attribute, old.current(), current, cause);
            Notifications.notifyListeners(system, listener -> listener.onAttributeChanged(change));
        }
    }

    /** Tells whether this client predicts another's system, and is not sent an attribute of it. */
    private static boolean isWithheld(AbilitySystem system, Attribute attribute) {
        return AttributeData.of(attribute).isOwnerOnly()
                && SystemState.of(system).isInWorld()
                && AbilityScheduler.of(system).isGuessing(system);
    }

    /** Where the bounds cross, the minimum wins. */
    private static float clamp(AbilitySystem system, Attribute attribute, float value) {
        AttributeData data = AttributeData.of(attribute);
        return Math.max(valueOf(system, data.min()), Math.min(valueOf(system, data.max()), value));
    }

    private static float valueOf(AbilitySystem system, AttributeData.Bound bound) {
        AttributeValue other = bound.attribute() == null ? null : find(system, bound.attribute());
        return other == null ? bound.constant() : other.current();
    }

    private static void put(AbilitySystem system, AttributeValue value) {
        List<AttributeValue> field = fieldOf(system, value.attribute());
        field.set(indexIn(field, value.attribute()), value);
    }

    static int indexIn(List<AttributeValue> field, Attribute attribute) {
        for (int i = 0; i < field.size(); i++) {
            if (field.get(i).attribute() == attribute) {
                return i;
            }
        }
        return -1;
    }

    private static List<AttributeValue> fieldOf(AbilitySystem system, Attribute attribute) {
        AttributeData data = AttributeData.of(attribute);
        return field(system, (data.isOwnerOnly() ? 1 : 0) + (data.notifiesAlways() ? 2 : 0));
    }

    private static List<AttributeValue> field(AbilitySystem system, int field) {
        return SystemState.of(system).attributeValues((field & 1) != 0, (field & 2) != 0);
    }
}
