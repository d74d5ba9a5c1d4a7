package dev.madang.abilities;

import dev.madang.world.Actor;
import dev.madang.world.Ref;
import java.util.List;

/**
 * How an attribute came by its current value, from {@link AbilitySystem#explain}; for a tooltip or for debugging. Its
 * text has a line for each part.
 *
 * @param terms the modifiers of lasting effects, oldest first
 * @param result the current value, after the bounds
 */
public record Explanation(Attribute attribute, float base, List<Term> terms, float result) {
    /**
     * One modifier.
     *
     * @param source the actor whose ability system made the effect
     * @param magnitude of all its stacks together
     * @param counts false while it is suspended, overridden by a newer override, or waiting behind a stronger penalty
     */
    public record Term(Effect effect, Ref<Actor> source, Operation operation, float magnitude, boolean counts) {}

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(attribute + ": base " + base);
        for (Term term : terms) {
            text.append("\n  " + term.operation + " " + term.magnitude + " by " + term.effect + " from " + term.source)
                    .append(term.counts ? "" : " (not counted)");
        }
        return text + "\n  = " + result;
    }
}
