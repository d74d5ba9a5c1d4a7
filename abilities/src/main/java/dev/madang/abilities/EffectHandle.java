package dev.madang.abilities;

/**
 * What came of an application, and the means to remove it. It can be state.
 *
 * @param number that of the {@link ActiveEffect}, or 0 if nothing lasts
 */
public record EffectHandle(Outcome outcome, int number) {
    /** A handle of nothing, for a field to start with. */
    public static final EffectHandle NONE = new EffectHandle(Outcome.NOT_SIMULATED, 0);

    /** Whether an effect was applied, or the first reason why not. */
    public enum Outcome {
        /** It executed, began or stacked. A lasting one may still be suspended. */
        APPLIED,
        /** An effect on the target makes it immune. */
        IMMUNE,
        /** The target's tags fail {@link EffectBuilder#requires}, or match {@link EffectBuilder#removedWhen}. */
        REQUIREMENTS_UNMET,
        /** The stack was at its limit, and denies more. */
        OVERFLOWED,
        /** This process does not simulate the target, so it is for the server to do. */
        NOT_SIMULATED
    }

    /** Tells whether the outcome was {@link Outcome#APPLIED}. It does not tell whether the effect is still there. */
    public boolean isApplied() {
        return outcome == Outcome.APPLIED;
    }
}
