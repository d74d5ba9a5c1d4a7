package dev.madang.abilities;

/** Whether an ability may go ahead, or the first reason why not. */
public enum Verdict {
    OK,
    NOT_GRANTED,
    /** This process does not simulate the owner, or the ability is for the server to start. */
    NOT_SIMULATED,
    NO_AVATAR,
    ALREADY_ACTIVE,
    /** The owner, or the event's source or target, lacks a required tag. */
    MISSING_TAG,
    /** One of those holds a tag that blocks the ability. */
    BLOCKED_BY_TAG,
    BLOCKED_BY_ABILITY,
    ON_COOLDOWN,
    CANNOT_AFFORD,
    /** A condition given to {@link AbilityBuilder#when} does not hold. */
    CONDITION_UNMET,
    INVALID_TARGET;

    public boolean isOk() {
        return this == OK;
    }
}
