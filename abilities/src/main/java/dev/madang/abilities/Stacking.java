package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.StackingData;
import java.util.List;

/**
 * How applications of one effect merge, for {@link EffectBuilder#stacks}. Unless told otherwise, each refreshes the
 * duration and restarts the period, and all stacks expire together. Each stack adds its modifiers, tags are granted
 * once, and the newest spec counts. Immutable: each option returns a changed copy.
 */
public final class Stacking {
    /** What another application does to the time left. */
    public enum Duration {
        /** Starts the duration again. This is the default. */
        REFRESH,
        /** Leaves the time as it is. */
        KEEP,
        /** Adds a whole duration to it. */
        EXTEND
    }

    /** What happens when the time is up. */
    public enum Expiry {
        /** Removes all the stacks. This is the default. */
        CLEAR,
        /** Drops one stack, and starts the duration again. */
        DROP_ONE,
        /** Only starts the duration again. */
        RESTART
    }

    /** What an application at the limit does, after its overflow effects. */
    public enum Overflow {
        /** Treats the duration and the period as any other application does. */
        REFRESH,
        /** Rejects it, so the duration and the period go on as they were. */
        DENY,
        /** Denies it, and removes all the stacks. */
        CLEAR
    }

    private final boolean bySource;
    private final int limit;
    private final Duration duration;
    private final boolean keepsPeriod;
    private final Expiry expiry;
    private final Overflow overflow;
    private final List<Effect> overflowEffects;

    private Stacking(
            boolean bySource,
            int limit,
            Duration duration,
            boolean keepsPeriod,
            Expiry expiry,
            Overflow overflow,
            List<Effect> overflowEffects) {
        if (limit < 0) {
            throw new IllegalArgumentException("A stack limit is 0 for none, or above; not " + limit);
        }
        this.bySource = bySource;
        this.limit = limit;
        this.duration = duration;
        this.keepsPeriod = keepsPeriod;
        this.expiry = expiry;
        this.overflow = overflow;
        this.overflowEffects = overflowEffects;
    }

    /**
     * Gives each source a stack of its own on a target. A limit of 0 is none.
     *
     * @throws IllegalArgumentException if the limit is negative
     */
    public static Stacking bySource(int limit) {
        return new Stacking(true, limit, Duration.REFRESH, false, Expiry.CLEAR, Overflow.REFRESH, List.of());
    }

    /**
     * Gives a target one stack, whatever the sources. A limit of 0 is none.
     *
     * @throws IllegalArgumentException if the limit is negative
     */
    public static Stacking byTarget(int limit) {
        return new Stacking(false, limit, Duration.REFRESH, false, Expiry.CLEAR, Overflow.REFRESH, List.of());
    }

    /** Says what another application does to the time left. The default is {@link Duration#REFRESH}. */
    public Stacking duration(Duration policy) {
        return new Stacking(bySource, limit, policy, keepsPeriod, expiry, overflow, overflowEffects);
    }

    /** Leaves the period running when another stack comes. */
    public Stacking keepPeriod() {
        return new Stacking(bySource, limit, duration, true, expiry, overflow, overflowEffects);
    }

    /** Says what happens when the time is up. The default is {@link Expiry#CLEAR}. */
    public Stacking expiry(Expiry policy) {
        return new Stacking(bySource, limit, duration, keepsPeriod, policy, overflow, overflowEffects);
    }

    /**
     * Says what an application at the limit does. The effects are applied whatever the policy. The default is {@link
     * Overflow#REFRESH}, with no effects.
     */
    public Stacking overflow(Overflow policy, Effect... effects) {
        return new Stacking(bySource, limit, duration, keepsPeriod, expiry, policy, List.of(effects));
    }

    StackingData toData() {
        return new StackingData(bySource, limit, duration, keepsPeriod, expiry, overflow, overflowEffects);
    }
}
