package dev.madang.abilities;

/**
 * Sights and sounds that follow an {@link AbilitySystem}. Implement it on the system's actor, its avatar or a component
 * of either. It runs after the tick on every peer, once for each change that the peer sees, and never for a
 * re-simulated tick. What it writes to state is undone, so it spawns client-local actors or sets transient fields.
 *
 * <pre>{@code
 * public void onCue(Cue cue) {
 *     if (cue.kind() == Cue.Kind.EXECUTED && cue.tag().is(Stats.FLAMES)) {
 *         world().spawn(Burst.class, transform()).kind = Burst.Kind.EMBERS;
 *     } else if (cue.kind() == Cue.Kind.ON_ACTIVE && cue.tag().is(Stats.STARS)) {
 *         world().spawn(Burst.class, transform()).kind = Burst.Kind.SHOCK;
 *     }
 * }
 * }</pre>
 */
public interface AbilityObserver {
    /** A cue has fired, begun or ended. Tell which by its {@link Cue#kind} and its {@link Cue#tag}. */
    default void onCue(Cue cue) {}

    /** A current value has changed, or with {@link Attribute#notifyAlways} has been received. */
    default void onAttributeSeen(Attribute attribute, float oldValue, float newValue) {}

    /** A tag's count, which includes its descendants, has changed. */
    default void onTagSeen(Tag tag, int oldCount, int newCount) {}
}
