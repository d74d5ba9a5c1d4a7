package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.EffectContext;
import dev.madang.abilities.EffectSpec;
import dev.madang.abilities.Operation;
import dev.madang.abilities.Tag;
import dev.madang.abilities.internal.AbilitiesBridge;
import dev.madang.abilities.internal.definitions.AttributeData;
import dev.madang.abilities.internal.definitions.CaptureData;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.definitions.MagnitudeData;
import dev.madang.abilities.internal.definitions.Modifier;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Works out the magnitudes of one effect on one target, and executes it. Games see it as an {@link EffectContext}. */
public final class EffectEvaluation {
    private final EffectSpec spec;
    private final AbilitySystem target;
    private final int stacks;
    /** What has gone into meta attributes; null where nothing may be changed. */
    private final @Nullable Map<Attribute, Float> metaAmounts;

    private final EffectContext context = AbilitiesBridge.INSTANCE.contextOf(this);
    private float firstMagnitude = Float.NaN;

    private EffectEvaluation(
            EffectSpec spec, AbilitySystem target, int stacks, @Nullable Map<Attribute, Float> metaAmounts) {
        this.spec = spec;
        this.target = target;
        this.stacks = stacks;
        this.metaAmounts = metaAmounts;
    }

    static EffectEvaluation reading(EffectSpec spec, AbilitySystem target, int stacks) {
        return new EffectEvaluation(spec, target, stacks, null);
    }

    /** Does an effect's modifiers and executions to base values, and returns the magnitude of the first change. */
    static float execute(EffectSpec spec, AbilitySystem target, int stacks) {
        EffectData data = EffectData.of(spec);
        Map<Attribute, Float> metaAmounts = new LinkedHashMap<>();
        EffectEvaluation evaluation = new EffectEvaluation(spec, target, stacks, metaAmounts);
        for (Modifier modifier : data.modifiers()) {
            evaluation.modify(modifier.attribute(), modifier.operation(), evaluation.magnitudeOf(modifier));
        }
        evaluation.distribute(metaAmounts);
        for (Consumer<EffectContext> execution : data.executions()) {
            execution.accept(evaluation.context);
            evaluation.distribute(metaAmounts);
        }
        return Float.isNaN(evaluation.firstMagnitude) ? 0 : evaluation.firstMagnitude;
    }

    public EffectSpec spec() {
        return spec;
    }

    public AbilitySystem target() {
        return target;
    }

    public int stacks() {
        return stacks;
    }

    public float get(MagnitudeData magnitude) {
        float value = magnitude.in(context);
        if (!Float.isFinite(value)) {
            throw new IllegalStateException("A magnitude of the effect \"" + spec.effect() + "\" is " + value);
        }
        return value;
    }

    public void modify(Attribute attribute, Operation operation, float magnitude) {
        if (metaAmounts == null) {
            throw new IllegalStateException(
                    "A magnitude of the effect \"" + spec.effect() + "\" cannot change attributes; use an execution");
        }
        firstMagnitude = Float.isNaN(firstMagnitude) ? magnitude : firstMagnitude;
        AttributeValue value = Attributes.find(target, attribute);
        if (value != null) {
            Attributes.setBase(target, attribute, Operations.apply(operation, value.base(), magnitude), spec);
        } else if (SystemState.of(target).metaAttributes().contains(attribute)) {
            metaAmounts.put(attribute, Operations.apply(operation, metaAmounts.getOrDefault(attribute, 0f), magnitude));
        }
    }

    float magnitudeOf(Modifier modifier) {
        return Operations.stacked(modifier.operation(), get(modifier.magnitude()), stacks);
    }

    public float captured(CaptureData capture) {
        if (!EffectData.of(spec).captures().contains(capture)) {
            throw new IllegalStateException("The effect \"" + spec.effect() + "\" reads " + capture.attribute()
                    + " without capturing it; list that capture after the code that reads it");
        }
        if (metaAmounts != null
                && !capture.ofSource()
                && AttributeData.of(capture.attribute()).isMeta()) {
            return metaAmounts.getOrDefault(capture.attribute(), 0f);
        }
        return isLiveOn(target, spec, capture)
                ? Attributes.read(target, capture)
                : EffectSpecs.lastKnown(spec, capture);
    }

    /** Tells whether a capture reads the target itself. Another source's values are pushed into the spec instead. */
    static boolean isLiveOn(AbilitySystem target, EffectSpec spec, CaptureData capture) {
        return !capture.snapshot() && (!capture.ofSource() || spec.source().refersTo(target.actor()));
    }

    public float callerValue(Tag key) {
        Float value = spec.callerValues().get(key);
        if (value == null) {
            AbilityScheduler.of(target)
                    .reportOnce("The effect \"" + spec.effect() + "\" has no value for " + key
                            + ", so it uses 0; give it one with EffectSpec.with");
        }
        return value == null ? 0 : value;
    }

    private void distribute(Map<Attribute, Float> amounts) {
        for (int rounds = 0; !amounts.isEmpty(); rounds++) {
            Attribute meta = amounts.keySet().iterator().next();
            if (rounds == AbilityScheduler.MAX_ROUNDS) {
                throw new IllegalStateException("The meta attribute " + meta + " is distributed back into itself");
            }
            float amount = Objects.requireNonNull(amounts.remove(meta));
            Objects.requireNonNull(AttributeData.of(meta).distribution()).distribute(context, amount);
        }
    }
}
