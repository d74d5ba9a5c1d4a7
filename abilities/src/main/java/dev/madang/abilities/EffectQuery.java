package dev.madang.abilities;

import java.util.List;
import java.util.function.Predicate;

/** Picks out effects, to remove them or to be immune to them. Immutable. */
public final class EffectQuery {
    /** Matches every effect, cooldowns too. */
    public static final EffectQuery ALL = new EffectQuery(effect -> true, "all");

    final List<?> ingredients;
    private final Predicate<Effect> test;

    private EffectQuery(Predicate<Effect> test, Object... ingredients) {
        this.test = test;
        this.ingredients = List.of(ingredients);
    }

    public static EffectQuery is(Effect wanted) {
        return new EffectQuery(wanted::equals, "is", wanted);
    }

    /** Matches by the tags that describe an effect, which Unreal calls asset tags. */
    public static EffectQuery tagged(TagQuery query) {
        return new EffectQuery(effect -> query.matches(effect.assetTags), "tagged", query);
    }

    /** Matches by the tags that an effect grants. */
    public static EffectQuery granting(TagQuery query) {
        return new EffectQuery(effect -> query.matches(effect.grantedTags), "granting", query);
    }

    public static EffectQuery modifying(Attribute attribute) {
        return new EffectQuery(
                effect -> effect.modifiers.stream().anyMatch(modifier -> modifier.attribute() == attribute),
                "modifying",
                attribute);
    }

    public EffectQuery and(EffectQuery other) {
        return new EffectQuery(test.and(other.test), ingredients, other.ingredients);
    }

    public boolean matches(Effect effect) {
        return test.test(effect);
    }
}
