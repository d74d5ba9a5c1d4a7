package dev.madang.abilities;

import dev.madang.abilities.internal.runtime.EffectEvaluation;
import org.jspecify.annotations.Nullable;

/**
 * What a game's code works with while an effect is evaluated: in a {@linkplain Magnitude#custom custom magnitude}, an
 * {@linkplain EffectBuilder#execute execution} or a meta attribute's {@link Attribute.Distribution}. It is part of the
 * simulation, on the server and on a predicting client, and is good for that call only.
 */
public final class EffectContext {
    final EffectEvaluation evaluation;

    EffectContext(EffectEvaluation evaluation) {
        this.evaluation = evaluation;
    }

    /** Returns the effect as it was prepared, with its source's tags and the caller's values. */
    public EffectSpec spec() {
        return evaluation.spec();
    }

    /** Returns the system that gets the effect. */
    public AbilitySystem target() {
        return evaluation.target();
    }

    /** Returns the system that made the effect, or null if it is gone. Captures are exact on a client, and this is not. */
    public @Nullable AbilitySystem source() {
        return AbilitySystem.find(spec().source().get(target().world()));
    }

    /** Returns the effect's level, which is 1 unless its spec or its ability gave another. */
    public float level() {
        return spec().level();
    }

    /** Returns the effect's stacks, from 1. An execution runs once however many there are, so multiply by this. */
    public int stacks() {
        return evaluation.stacks();
    }

    /**
     * Works out a magnitude, such as a capture of an attribute.
     *
     * @throws IllegalStateException if the result is not finite, or it reads a capture that was not listed with this code
     */
    public float get(Magnitude magnitude) {
        return evaluation.get(magnitude.data);
    }

    /** Short for {@link #modify} with {@link Operation#ADD}. */
    public void add(Attribute attribute, float amount) {
        modify(attribute, Operation.ADD, amount);
    }

    /**
     * Changes a base value of the target, at once. A target without the attribute ignores it.
     *
     * @throws IllegalStateException unless the effect is executing; a duration or a change of current values may only read
     */
    public void modify(Attribute attribute, Operation operation, float magnitude) {
        evaluation.modify(attribute, operation, magnitude);
    }
}
