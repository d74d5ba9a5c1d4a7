package dev.madang.abilities;

/**
 * Rules that react to an {@link AbilitySystem}. Implement it on the system's actor, its avatar or a component of either;
 * there is nothing to register. It is part of the simulation: it runs on the server and on a predicting client, again
 * when a tick is re-simulated, and only once the change that it hears of is complete.
 */
public interface AbilityListener {
    /** An attribute's current value has changed, by an effect, a bound or {@link AbilitySystem#setBase}. */
    default void onAttributeChanged(AttributeChange change) {}

    /** A tag's count has left or reached 0. It comes for ancestors too. */
    default void onTagChanged(Tag tag, boolean held) {}

    /** A tag's count, which includes its descendants, has changed in any way. */
    default void onTagCountChanged(Tag tag, int oldCount, int newCount) {}

    /** An effect of any kind has been applied, or has stacked. */
    default void onEffectApplied(EffectSpec spec) {}

    /** A lasting effect has gained or lost stacks, and is still there. The effect has the new count. */
    default void onStacksChanged(ActiveEffect effect, int oldStacks) {}

    /** A lasting effect has expired or been removed. */
    default void onEffectRemoved(ActiveEffect effect) {}

    /** An effect has been rejected by an immunity. */
    default void onImmune(EffectSpec spec) {}

    /** An ability has started. It does not come for a local-only one. */
    default void onAbilityActivated(Ability ability) {}

    /** An activation, a commit or a choice of targets has been refused. Retries of a held input are not reported. */
    default void onAbilityRefused(Ability ability, Verdict reason) {}

    /** An ability has ended by itself, or has been cancelled. It does not come for a local-only one. */
    default void onAbilityEnded(Ability ability, boolean cancelled) {}
}
