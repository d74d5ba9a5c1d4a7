package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.Effect;
import dev.madang.abilities.EffectSpec;
import dev.madang.abilities.internal.definitions.AttributeData;
import dev.madang.abilities.internal.definitions.CaptureData;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.definitions.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Which attributes a current value is made from: its bounds, and what its modifiers follow. */
final class AttributeDependencies {
    /** An attribute's base value, or its current one. */
    private record Node(AbilitySystem system, Attribute attribute, boolean base) {}

    private AttributeDependencies() {}

    /** Visits those of the same system. */
    static void forEachLocal(AbilitySystem system, Attribute attribute, Consumer<Attribute> visitor) {
        forEachBound(attribute, visitor);
        EffectIndex.modifiersOf(system, attribute).forEachLiveCapture(capture -> {
            if (capture.reading() == CaptureData.Reading.BASE) {
                forEachBound(capture.attribute(), visitor);
            } else {
                visitor.accept(capture.attribute());
            }
        });
    }

    /** Throws if an effect would make an attribute follow itself, even by way of other actors. */
    static void checkNoCycle(AbilitySystem target, EffectSpec incoming) {
        EffectData data = EffectData.of(incoming);
        if (!data.modifiesCurrentValues() || data.captures().stream().allMatch(CaptureData::snapshot)) {
            return;
        }
        for (Modifier modifier : data.modifiers()) {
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
        SystemState.of(node.system).effects().forEach(active -> specs.add(active.spec()));
        for (EffectSpec spec : node.base ? List.<EffectSpec>of() : specs) {
            for (CaptureData capture : followed(spec.effect(), node.attribute)) {
                AbilitySystem from =
                        capture.ofSource() ? AbilityScheduler.of(target).peek(spec.source()) : node.system;
                if (from != null) {
                    inputs.add(new Node(from, capture.attribute(), capture.reading() == CaptureData.Reading.BASE));
                }
            }
        }
        return inputs;
    }

    private static List<CaptureData> followed(Effect effect, Attribute attribute) {
        EffectData data = EffectData.of(effect);
        return data.modifiers().stream()
                .filter(modifier -> data.modifiesCurrentValues() && modifier.attribute() == attribute)
                .flatMap(modifier -> modifier.magnitude().captures().stream())
                .filter(capture -> !capture.snapshot())
                .toList();
    }

    private static void forEachBound(Attribute attribute, Consumer<Attribute> visitor) {
        AttributeData data = AttributeData.of(attribute);
        if (data.min().attribute() != null) {
            visitor.accept(data.min().attribute());
        }
        if (data.max().attribute() != null) {
            visitor.accept(data.max().attribute());
        }
    }
}
