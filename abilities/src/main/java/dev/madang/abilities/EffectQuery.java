package dev.madang.abilities;

import java.util.List;
import java.util.function.Predicate;

/**
 * Picks out effects, for {@link AbilitySystem#remove(EffectQuery)}, {@link EffectBuilder#removes} and {@link
 * EffectBuilder#immuneTo}. Immutable.
 */
public final class EffectQuery {
    /** Matches every effect, cooldowns too. */
    public static final EffectQuery ALL = new EffectQuery(effect -> true, "all");

    final List<?> inputs;
    private final Predicate<Effect> test;

    private EffectQuery(Predicate<Effect> test, Object... inputs) {
        this.test = test;
        this.inputs = List.of(inputs);
    }

    /** Matches one effect, at any level and from any source. */
    public static EffectQuery is(Effect wanted) {
        return new EffectQuery(wanted::equals, "is", wanted);
    }

    /** Matches by the tags that describe an effect, which Unreal calls asset tags. */
    public static EffectQuery tagged(TagQuery query) {
        return new EffectQuery(effect -> query.matches(effect.data.assetTags()), "tagged", query);
    }

    /** Matches by the tags that an effect grants. */
    public static EffectQuery granting(TagQuery query) {
        return new EffectQuery(effect -> query.matches(effect.data.grantedTags()), "granting", query);
    }

    /** Matches the effects that have a modifier of an attribute. What their executions change does not count. */
    public static EffectQuery modifying(Attribute attribute) {
        return new EffectQuery(
                effect -> effect.data.modifiers().stream().anyMatch(modifier -> modifier.attribute() == attribute),
                "modifying",
                attribute);
    }

    /** Returns a query that matches only what both do. */
    public EffectQuery and(EffectQuery other) {
        return new EffectQuery(test.and(other.test), inputs, other.inputs);
    }

    /** Tells whether this query picks an effect. */
    public boolean matches(Effect effect) {
        return test.test(effect);
    }
}
