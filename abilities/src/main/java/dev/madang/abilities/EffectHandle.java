package dev.madang.abilities;

/**
 * What came of an application, and the means to remove it. It can be state.
 *
 * @param number that of the {@link ActiveEffect}, or 0 if nothing lasts
 */
public record EffectHandle(Outcome outcome, int number) {
    /** A handle of nothing, for a field to start with. */
    public static final EffectHandle NONE = new EffectHandle(Outcome.NOT_SIMULATED, 0);

    public enum Outcome {
        APPLIED,
        IMMUNE,
        REQUIREMENTS_UNMET,
        /** The stack was at its limit, and denies more. */
        OVERFLOWED,
        /** This process does not simulate the target, so it is for the server to do. */
        NOT_SIMULATED
    }

    public boolean isApplied() {
        return outcome == Outcome.APPLIED;
    }
}
