package dev.madang.abilities;

/** Whether an ability may go ahead, or the first reason why not. */
public enum Verdict {
    /** Nothing stands in the way. */
    OK,
    /** The owner has not been granted the ability, or no granted one matches the query. */
    NOT_GRANTED,
    /** This process does not simulate the owner, or the ability is for the server to start. */
    NOT_SIMULATED,
    /** The owner has no body to act with, as a player has none between two pawns. */
    NO_AVATAR,
    /** It is running, and is not {@linkplain AbilityBuilder#instancedPerActivation instanced per activation}. */
    ALREADY_ACTIVE,
    /** The owner, or the event's source or target, lacks a required tag. */
    MISSING_TAG,
    /** One of those holds a tag that blocks the ability. */
    BLOCKED_BY_TAG,
    /** A running ability {@linkplain AbilityBuilder#blocks blocks} one of its tags. */
    BLOCKED_BY_ABILITY,
    /** The owner holds a tag of its cooldown. {@link AbilitySystem#cooldownLeft} says for how long. */
    ON_COOLDOWN,
    /** Its cost would take an attribute below 0, or the owner lacks that attribute. */
    CANNOT_AFFORD,
    /** A condition given to {@link AbilityBuilder#when} does not hold. */
    CONDITION_UNMET,
    /** Its {@link Targeting} refused the targets, so it was cancelled. */
    INVALID_TARGET;

    /** Tells whether this is {@link #OK}. */
    public boolean isOk() {
        return this == OK;
    }
}
