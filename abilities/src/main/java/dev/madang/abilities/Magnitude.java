package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.CaptureData;
import dev.madang.abilities.internal.definitions.MagnitudeData;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * How much: of a modifier, a duration or a cost. Use one where the number depends on the effect's level, on an
 * attribute or on the caller. Unreal's {@code coefficient × (pre + value) + post} is {@code
 * source(POWER).plus(pre).times(coefficient).plus(post)}. Immutable.
 *
 * <pre>{@code
 * static final Effect BLAST = Effect.instant("arena.blast")
 *         .modify(DAMAGE, ADD, source(LEVEL).times(2).plus(18))
 *         .build();
 * }</pre>
 */
public sealed class Magnitude permits Capture {
    final MagnitudeData data;

    Magnitude(MagnitudeData data) {
        this.data = data;
    }

    private Magnitude(List<?> inputs, ToDoubleFunction<EffectContext> formula) {
        this(new MagnitudeData(inputs, List.of(), false, formula));
    }

    /**
     * Returns a constant.
     *
     * @throws IllegalArgumentException if it is not finite
     */
    public static Magnitude of(float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("A magnitude must be finite, not " + value);
        }
        return new Magnitude(List.of(value), context -> value);
    }

    /** Reads a curve at the effect's level. */
    public static Magnitude of(Curve curve) {
        return new Magnitude(List.of("curve", curve.points()), context -> curve.at(context.level()));
    }

    /** Reads the current value of an attribute of whoever made the effect. It is 0 if that one lacks it. */
    public static Capture source(Attribute attribute) {
        return new Capture(new CaptureData(attribute, true, CaptureData.Reading.CURRENT, false));
    }

    /** Reads the current value of an attribute of whoever gets the effect. It is 0 if that one lacks it. */
    public static Capture target(Attribute attribute) {
        return new Capture(new CaptureData(attribute, false, CaptureData.Reading.CURRENT, false));
    }

    /** Reads what {@link EffectSpec#with} gave for a tag. If it gave nothing, this logs an error and is 0. */
    public static Magnitude setByCaller(Tag key) {
        return new Magnitude(List.of("caller", key), context -> context.evaluation.callerValue(key));
    }

    /**
     * Calls code, which must depend on nothing but its context.
     *
     * @param captures the attributes that it reads with {@link EffectContext#get}
     */
    public static Magnitude custom(ToDoubleFunction<EffectContext> formula, Capture... captures) {
        List<CaptureData> reads = Capture.dataOf(captures);
        return new Magnitude(new MagnitudeData(List.of("custom", reads), reads, true, formula));
    }

    /** Returns this magnitude with a number added. Calls apply in their order, from left to right. */
    public final Magnitude plus(float term) {
        return derive("plus", term, context -> data.in(context) + term);
    }

    /** Returns this magnitude multiplied by a number. Calls apply in their order, from left to right. */
    public final Magnitude times(float factor) {
        return derive("times", factor, context -> data.in(context) * factor);
    }

    private Magnitude derive(String operation, float operand, ToDoubleFunction<EffectContext> formula) {
        return new Magnitude(
                new MagnitudeData(List.of(data, operation, operand), data.captures(), data.isCustom(), formula));
    }
}
