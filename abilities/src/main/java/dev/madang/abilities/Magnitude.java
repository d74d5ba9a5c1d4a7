package dev.madang.abilities;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * How much: of a modifier, a duration or a cost. Unreal's {@code coefficient × (pre + value) + post} is
 * {@code source(POWER).plus(pre).times(coefficient).plus(post)}. Immutable.
 */
public sealed class Magnitude permits Capture {
    final List<?> ingredients;
    private final List<Capture> captures;
    private final ToDoubleFunction<EffectContext> formula;

    Magnitude(List<?> ingredients, List<Capture> captures, ToDoubleFunction<EffectContext> formula) {
        this.ingredients = ingredients;
        this.captures = captures;
        this.formula = formula;
    }

    public static Magnitude of(float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("A magnitude must be finite, not " + value);
        }
        return new Magnitude(List.of(value), List.of(), context -> value);
    }

    /** Reads a curve at the effect's level. */
    public static Magnitude of(Curve curve) {
        return new Magnitude(List.of("curve", curve.points()), List.of(), context -> curve.at(context.level()));
    }

    /** Reads the current value of an attribute of whoever made the effect. It is 0 if that one lacks it. */
    public static Capture source(Attribute attribute) {
        return new Capture(attribute, true, Capture.Reading.CURRENT, false);
    }

    /** Reads the current value of an attribute of whoever gets the effect. It is 0 if that one lacks it. */
    public static Capture target(Attribute attribute) {
        return new Capture(attribute, false, Capture.Reading.CURRENT, false);
    }

    /** Reads what {@link EffectSpec#with} gave for a tag. If it gave nothing, this logs an error and is 0. */
    public static Magnitude setByCaller(Tag key) {
        return new Magnitude(List.of("caller", key), List.of(), context -> context.callerValue(key));
    }

    /**
     * Calls code, which must depend on nothing but its context.
     *
     * @param captures the attributes that it reads with {@link EffectContext#get}
     */
    public static Magnitude custom(ToDoubleFunction<EffectContext> formula, Capture... captures) {
        return new Magnitude(List.of("custom", List.of(captures)), List.of(captures), formula);
    }

    public final Magnitude plus(float term) {
        return new Magnitude(List.of(this, "plus", term), captures(), context -> in(context) + term);
    }

    public final Magnitude times(float factor) {
        return new Magnitude(List.of(this, "times", factor), captures(), context -> in(context) * factor);
    }

    /** Tells whether it calls code of the game's. */
    final boolean isCustom() {
        return ingredients.get(0) instanceof Magnitude inner
                ? inner.isCustom()
                : ingredients.get(0).equals("custom");
    }

    List<Capture> captures() {
        return captures;
    }

    float in(EffectContext context) {
        return (float) formula.applyAsDouble(context);
    }
}
