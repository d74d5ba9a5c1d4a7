package dev.madang.abilities;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Which attributes a current value is made from: its bounds, and what its modifiers follow. */
final class Dependencies {
    /** An attribute's base value, or its current one. */
    private record Node(AbilitySystem system, Attribute attribute, boolean base) {}

    private Dependencies() {}

    /** Visits those of the same system. */
    static void forEachLocal(AbilitySystem system, Attribute attribute, Consumer<Attribute> visitor) {
        forEachBound(attribute, visitor);
        List<ActiveEffect> effects = system.effectList();
        for (int i = 0; i < effects.size(); i++) {
            EffectSpec spec = effects.get(i).spec();
            if (!spec.effect().captures.isEmpty()) {
                for (Capture capture : followed(spec.effect(), attribute)) {
                    if (!EffectContext.isLiveOn(system, spec, capture)) {
                        continue;
                    }
                    if (capture.reading == Capture.Reading.BASE) {
                        forEachBound(capture.attribute, visitor);
                    } else {
                        visitor.accept(capture.attribute);
                    }
                }
            }
        }
    }

    /** Throws if an effect would make an attribute follow itself, even by way of other actors. */
    static void checkNoCycle(AbilitySystem target, EffectSpec incoming) {
        if (incoming.effect().captures.isEmpty()) {
            return;
        }
        for (Modifier modifier : incoming.effect().modifiers) {
            Node start = new Node(target, modifier.attribute(), false);
            List<Node> reached = inputs(start, target, incoming);
            for (int i = 0; i < reached.size(); i++) {
                if (reached.get(i).equals(start)) {
                    throw new IllegalArgumentException("The effect \"" + incoming.effect() + "\" would make "
                            + start.attribute + " depend on itself; capture a snapshot or a base value instead");
                }
                for (Node input : inputs(reached.get(i), target, incoming)) {
                    if (!reached.contains(input)) {
                        reached.add(input);
                    }
                }
            }
        }
    }

    private static List<Node> inputs(Node node, AbilitySystem target, EffectSpec incoming) {
        List<Node> inputs = new ArrayList<>();
        forEachBound(node.attribute, bound -> inputs.add(new Node(node.system, bound, false)));
        List<EffectSpec> specs = new ArrayList<>(node.system == target ? List.of(incoming) : List.of());
        node.system.effectList().forEach(active -> specs.add(active.spec()));
        for (EffectSpec spec : node.base ? List.<EffectSpec>of() : specs) {
            for (Capture capture : followed(spec.effect(), node.attribute)) {
                AbilitySystem from = capture.ofSource ? target.scheduler().peek(spec.source()) : node.system;
                if (from != null) {
                    inputs.add(new Node(from, capture.attribute, capture.reading == Capture.Reading.BASE));
                }
            }
        }
        return inputs;
    }

    private static List<Capture> followed(Effect effect, Attribute attribute) {
        return effect.modifiers.stream()
                .filter(modifier -> effect.aggregates() && modifier.attribute() == attribute)
                .flatMap(modifier -> modifier.magnitude().captures().stream())
                .filter(capture -> !capture.snapshot)
                .toList();
    }

    private static void forEachBound(Attribute attribute, Consumer<Attribute> visitor) {
        if (attribute.min.attribute() != null) {
            visitor.accept(attribute.min.attribute());
        }
        if (attribute.max.attribute() != null) {
            visitor.accept(attribute.max.attribute());
        }
    }
}
