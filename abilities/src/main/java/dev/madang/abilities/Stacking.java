package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.StackingData;
import java.util.List;

/**
 * How applications of one effect merge. Unless told otherwise, each refreshes the duration and restarts the period, and
 * all stacks expire together. Each stack adds its modifiers, tags are granted once, and the newest spec counts. Immutable.
 */
public final class Stacking {
    /** What another application does to the time left. */
    public enum Duration {
        REFRESH,
        KEEP,
        EXTEND
    }

    /** What happens when the time is up. */
    public enum Expiry {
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

    /** Gives each source a stack of its own on a target. A limit of 0 is none. */
    public static Stacking bySource(int limit) {
        return new Stacking(true, limit, Duration.REFRESH, false, Expiry.CLEAR, Overflow.REFRESH, List.of());
    }

    /** Gives a target one stack, whatever the sources. A limit of 0 is none. */
    public static Stacking byTarget(int limit) {
        return new Stacking(false, limit, Duration.REFRESH, false, Expiry.CLEAR, Overflow.REFRESH, List.of());
    }

    public Stacking duration(Duration policy) {
        return new Stacking(bySource, limit, policy, keepsPeriod, expiry, overflow, overflowEffects);
    }

    /** Leaves the period running when another stack comes. */
    public Stacking keepPeriod() {
        return new Stacking(bySource, limit, duration, true, expiry, overflow, overflowEffects);
    }

    public Stacking expiry(Expiry policy) {
        return new Stacking(bySource, limit, duration, keepsPeriod, policy, overflow, overflowEffects);
    }

    /** Says what an application at the limit does. The effects are applied whatever the policy. */
    public Stacking overflow(Overflow policy, Effect... effects) {
        return new Stacking(bySource, limit, duration, keepsPeriod, expiry, policy, List.of(effects));
    }

    StackingData toData() {
        return new StackingData(bySource, limit, duration, keepsPeriod, expiry, overflow, overflowEffects);
    }
}
