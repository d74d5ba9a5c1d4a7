package dev.madang.abilities;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a custom magnitude, an execution or a meta attribute's distribution works with. It is good for that call only. */
public final class EffectContext {
    private final EffectSpec spec;
    private final AbilitySystem target;
    private final int stacks;
    /** What has gone into meta attributes; null where nothing may be changed. */
    private final @Nullable Map<Attribute, Float> scratch;

    private float firstMagnitude = Float.NaN;

    private EffectContext(EffectSpec spec, AbilitySystem target, int stacks, @Nullable Map<Attribute, Float> scratch) {
        this.spec = spec;
        this.target = target;
        this.stacks = stacks;
        this.scratch = scratch;
    }

    static EffectContext reading(EffectSpec spec, AbilitySystem target, int stacks) {
        return new EffectContext(spec, target, stacks, null);
    }

    /** Does an effect's modifiers and executions to base values, and returns the magnitude of the first change. */
    static float execute(EffectSpec spec, AbilitySystem target, int stacks) {
        Map<Attribute, Float> scratch = new LinkedHashMap<>();
        EffectContext context = new EffectContext(spec, target, stacks, scratch);
        for (Modifier modifier : spec.effect().modifiers) {
            context.modify(modifier.attribute(), modifier.operation(), context.magnitudeOf(modifier));
        }
        context.distribute(scratch);
        for (Consumer<EffectContext> execution : spec.effect().executions) {
            execution.accept(context);
            context.distribute(scratch);
        }
        return Float.isNaN(context.firstMagnitude) ? 0 : context.firstMagnitude;
    }

    public EffectSpec spec() {
        return spec;
    }

    public AbilitySystem target() {
        return target;
    }

    /** Returns the system that made the effect, or null if it is gone. Captures are exact on a client, and this is not. */
    public @Nullable AbilitySystem source() {
        return AbilitySystem.find(spec.source().get(target.world()));
    }

    public float level() {
        return spec.level();
    }

    /** An execution runs once, however many stacks there are. */
    public int stacks() {
        return stacks;
    }

    /** Works out a magnitude. The attributes that it captures must have been declared with the code that asks. */
    public float get(Magnitude magnitude) {
        float value = magnitude.in(this);
        if (!Float.isFinite(value)) {
            throw new IllegalStateException("A magnitude of the effect \"" + spec.effect() + "\" is " + value);
        }
        return value;
    }

    /** Short for {@link #modify} with {@link Operation#ADD}. */
    public void add(Attribute attribute, float amount) {
        modify(attribute, Operation.ADD, amount);
    }

    /** Changes a base value of the target, at once. A target without the attribute ignores it. */
    public void modify(Attribute attribute, Operation operation, float magnitude) {
        if (scratch == null) {
            throw new IllegalStateException(
                    "A magnitude of the effect \"" + spec.effect() + "\" cannot change attributes; use an execution");
        }
        firstMagnitude = Float.isNaN(firstMagnitude) ? magnitude : firstMagnitude;
        AttributeValue value = Attributes.find(target, attribute);
        if (value != null) {
            Attributes.setBase(target, attribute, operation.applyTo(value.base(), magnitude), spec);
        } else if (target.metaAttributes.contains(attribute)) {
            scratch.put(attribute, operation.applyTo(scratch.getOrDefault(attribute, 0f), magnitude));
        }
    }

    float magnitudeOf(Modifier modifier) {
        return modifier.operation().stacked(get(modifier.magnitude()), stacks);
    }

    float captured(Capture capture) {
        if (!spec.effect().captures.contains(capture)) {
            throw new IllegalStateException("The effect \"" + spec.effect() + "\" reads " + capture.attribute
                    + " without capturing it; list that capture after the code that reads it");
        }
        if (scratch != null && !capture.ofSource && capture.attribute.distribution != null) {
            return scratch.getOrDefault(capture.attribute, 0f);
        }
        return isLiveOn(target, spec, capture) ? capture.readFrom(target) : spec.lastKnown(capture);
    }

    /** Tells whether a capture reads the target itself. Another source's values are pushed into the spec instead. */
    static boolean isLiveOn(AbilitySystem target, EffectSpec spec, Capture capture) {
        return !capture.snapshot && (!capture.ofSource || spec.source().refersTo(target.actor()));
    }

    float callerValue(Tag key) {
        Float value = spec.callerValues().get(key);
        if (value == null) {
            target.scheduler()
                    .reportOnce("The effect \"" + spec.effect() + "\" has no value for " + key
                            + ", so it uses 0; give it one with EffectSpec.with");
        }
        return value == null ? 0 : value;
    }

    private void distribute(Map<Attribute, Float> amounts) {
        for (int rounds = 0; !amounts.isEmpty(); rounds++) {
            Attribute meta = amounts.keySet().iterator().next();
            if (rounds == Scheduler.MAX_ROUNDS) {
                throw new IllegalStateException("The meta attribute " + meta + " is distributed back into itself");
            }
            float amount = Objects.requireNonNull(amounts.remove(meta));
            Objects.requireNonNull(meta.distribution).distribute(this, amount);
        }
    }
}
