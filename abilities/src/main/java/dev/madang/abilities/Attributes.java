package dev.madang.abilities;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps a system's attributes: their bounds, and the sums of their modifiers. */
final class Attributes {
    /** The fields that hold attributes, one for each way of replicating them. */
    private static final int LANES = 4;

    private Attributes() {}

    static void add(AbilitySystem system, Attribute attribute) {
        if (system.has(attribute)) {
            return;
        }
        if (attribute.distribution != null) {
            system.metaAttributes.add(attribute);
            return;
        }
        attribute.bounds().forEach(bound -> add(system, bound));
        float initial = clamp(system, attribute, attribute.initial);
        laneOf(system, attribute).add(new AttributeValue(attribute, initial, initial));
    }

    static @Nullable AttributeValue find(AbilitySystem system, Attribute attribute) {
        List<AttributeValue> lane = laneOf(system, attribute);
        int index = indexIn(lane, attribute);
        return index < 0 ? null : lane.get(index);
    }

    static AttributeValue get(AbilitySystem system, Attribute attribute) {
        AttributeValue value = find(system, attribute);
        if (value == null && !system.metaAttributes.contains(attribute)) {
            throw new IllegalArgumentException("This ability system has no attribute " + attribute
                    + (attribute.isOwnerOnly()
                            ? ", or it is another player's to see; ask has() first"
                            : "; give it an AttributeSet that has"));
        }
        return value == null ? new AttributeValue(attribute, 0, 0) : value;
    }

    static void setBase(AbilitySystem system, Attribute attribute, float base, @Nullable EffectSpec cause) {
        AttributeValue old = get(system, attribute);
        if (Float.isNaN(base) || attribute.distribution != null) {
            throw new IllegalArgumentException("Cannot set " + attribute + " to " + base
                    + (Float.isNaN(base) ? "" : "; only an effect can change a meta attribute"));
        }
        float clamped = clamp(system, attribute, base);
        if (clamped != old.base()) {
            put(system, new AttributeValue(attribute, clamped, old.current()));
            recompute(system, cause);
        }
    }

    /** Works out every current value from its base value, each after those that it depends on. */
    static void recompute(AbilitySystem system, @Nullable EffectSpec cause) {
        List<Attribute> done = new ArrayList<>();
        for (int lane = 0; lane < LANES; lane++) {
            List<AttributeValue> values = lane(system, lane);
            for (int i = 0; i < values.size(); i++) {
                recompute(system, values.get(i).attribute(), done, cause);
            }
        }
        system.scheduler().attributesChanged(system);
    }

    static Explanation explain(AbilitySystem system, Attribute attribute) {
        AttributeValue value = get(system, attribute);
        return new Explanation(attribute, value.base(), List.copyOf(terms(system, attribute)), value.current());
    }

    /** Tells whether a cost would leave every current value at 0 or above, were there no bounds. */
    static boolean canAfford(AbilitySystem system, EffectSpec cost) {
        EffectContext context = EffectContext.reading(cost.recaptured(system, capture -> true), system, 1);
        Map<Attribute, Float> bases = new LinkedHashMap<>();
        for (Modifier modifier : cost.effect().modifiers) {
            Attribute attribute = modifier.attribute();
            if (!system.has(attribute)) {
                return false;
            }
            float base = bases.getOrDefault(attribute, system.base(attribute));
            bases.put(attribute, modifier.operation().applyTo(base, context.magnitudeOf(modifier)));
        }
        return bases.entrySet().stream().allMatch(left -> total(left.getValue(), terms(system, left.getKey())) >= 0);
    }

    private static void recompute(
            AbilitySystem system, Attribute attribute, List<Attribute> done, @Nullable EffectSpec cause) {
        AttributeValue old = done.contains(attribute) ? null : find(system, attribute);
        if (old == null) {
            return;
        }
        done.add(attribute);
        Dependencies.forEachLocal(system, attribute, needed -> recompute(system, needed, done, cause));
        float base = clamp(system, attribute, old.base());
        float current = clamp(system, attribute, total(base, terms(system, attribute)));
        if (base != old.base() || current != old.current()) {
            put(system, new AttributeValue(attribute, base, current));
        }
        if (current != old.current()) {
            AttributeChange change = new AttributeChange(attribute, old.current(), current, cause);
            system.tell(listener -> listener.onAttributeChanged(change));
        }
    }

    private static List<Explanation.Term> terms(AbilitySystem system, Attribute attribute) {
        List<Explanation.Term> terms = new ArrayList<>();
        List<ActiveEffect> effects = system.effectList();
        for (int i = 0; i < effects.size(); i++) {
            ActiveEffect active = effects.get(i);
            List<Modifier> modifiers = active.effect().modifiers;
            for (int m = 0; m < modifiers.size() && active.effect().aggregates(); m++) {
                Modifier modifier = modifiers.get(m);
                if (modifier.attribute() == attribute) {
                    float magnitude = EffectContext.reading(active.spec(), system, active.stacks())
                            .magnitudeOf(modifier);
                    terms.add(new Explanation.Term(
                            active.effect(),
                            active.spec().source(),
                            modifier.operation(),
                            magnitude,
                            !active.suspended()));
                    dropOutdone(terms, attribute);
                }
            }
        }
        return terms;
    }

    /** Of the newest term and an older rival, stops the loser counting. */
    private static void dropOutdone(List<Explanation.Term> terms, Attribute attribute) {
        int last = terms.size() - 1;
        Explanation.Term newest = terms.get(last);
        Operation operation = newest.operation();
        boolean penalty = attribute.countsOnePenalty() && operation.harm(newest.magnitude()) > 0;
        for (int i = 0; i < last && newest.counts() && (penalty || operation == Operation.OVERRIDE); i++) {
            Explanation.Term rival = terms.get(i);
            float harm = operation.harm(rival.magnitude());
            if (rival.counts() && rival.operation() == operation && (!penalty || harm > 0)) {
                int loser = penalty && harm >= operation.harm(newest.magnitude()) ? last : i;
                terms.set(loser, terms.get(loser).ignored());
            }
        }
    }

    private static float total(float base, List<Explanation.Term> terms) {
        float add = 0;
        float multiply = 1;
        float divide = 1;
        float compound = 1;
        float addFinal = 0;
        for (int i = 0; i < terms.size(); i++) {
            Explanation.Term term = terms.get(i);
            if (term.counts()) {
                switch (term.operation()) {
                    case ADD -> add += term.magnitude();
                    case MULTIPLY -> multiply += term.magnitude() - 1;
                    case DIVIDE -> divide += term.magnitude() - 1;
                    case COMPOUND -> compound *= term.magnitude();
                    case ADD_FINAL -> addFinal += term.magnitude();
                    case OVERRIDE -> {
                        return term.magnitude();
                    }
                }
            }
        }
        return (base + add) * Math.max(0, multiply) / (divide == 0 ? 1 : divide) * compound + addFinal;
    }

    /** Where the bounds cross, the minimum wins. */
    private static float clamp(AbilitySystem system, Attribute attribute, float value) {
        return Math.max(valueOf(system, attribute.min), Math.min(valueOf(system, attribute.max), value));
    }

    private static float valueOf(AbilitySystem system, Attribute.Bound bound) {
        AttributeValue other = bound.attribute() == null ? null : find(system, bound.attribute());
        return other == null ? bound.constant() : other.current();
    }

    private static void put(AbilitySystem system, AttributeValue value) {
        List<AttributeValue> lane = laneOf(system, value.attribute());
        lane.set(indexIn(lane, value.attribute()), value);
    }

    static int indexIn(List<AttributeValue> lane, Attribute attribute) {
        for (int i = 0; i < lane.size(); i++) {
            if (lane.get(i).attribute() == attribute) {
                return i;
            }
        }
        return -1;
    }

    private static List<AttributeValue> laneOf(AbilitySystem system, Attribute attribute) {
        return lane(system, (attribute.isOwnerOnly() ? 1 : 0) + (attribute.notifiesAlways() ? 2 : 0));
    }

    private static List<AttributeValue> lane(AbilitySystem system, int lane) {
        return switch (lane) {
            case 0 -> system.attributes;
            case 1 -> system.ownerAttributes;
            case 2 -> system.confirmedAttributes;
            default -> system.confirmedOwnerAttributes;
        };
    }
}
