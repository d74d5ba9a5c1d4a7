package dev.madang.animation;

import dev.madang.animation.internal.events.EventLead;
import dev.madang.animation.internal.events.Timeline;
import dev.madang.world.Timer;
import org.jspecify.annotations.Nullable;

/**
 * One run through a clip or state. Its time is a line through the ticks, so it changes only when its speed does.
 *
 * <p>Ticks are held as timers, which a rewind of one actor shifts. Each names the tick after the one meant, since a
 * timer that ends at 0 is never shifted.
 *
 * @param entered follows the tick in which the run began, and its fade with it
 * @param anchor follows the tick at which the time was {@code cycles}
 * @param rate cycles a tick
 * @param transition the index in its layer of the transition that began the run, or {@link #DIRECT}
 * @param lead null unless it has run, and is a blend with events
 */
record Playhead(
        Playable source,
        Timer entered,
        int fadeTicks,
        int transition,
        Timer anchor,
        double cycles,
        float rate,
        @Nullable EventLead lead)
        implements Timeline {
    static final int DIRECT = -1;
    /** Rounding must not make a clip of 0.1 seconds end a tick late. In cycles. */
    static final double TOLERANCE = 1e-5;

    static Playhead begin(Playable source, long tick, int fadeTicks, int transition, double cycles, float rate) {
        Timer next = Timer.endingAt(tick + 1);
        return new Playhead(source, next, fadeTicks, transition, next, cycles, rate, null);
    }

    /** Returns this run at another rate from a tick on. */
    Playhead withRate(long tick, float newRate) {
        return new Playhead(
                source,
                entered,
                fadeTicks,
                transition,
                Timer.endingAt(tick + 1),
                cyclesAt((double) tick),
                newRate,
                lead);
    }

    Playhead withLead(EventLead newLead) {
        return new Playhead(source, entered, fadeTicks, transition, anchor, cycles, rate, newLead);
    }

    double cyclesAt(double tick) {
        return cycles + Math.max(0, tick + 1 - anchor.endTick()) * rate;
    }

    /** Returns how far it has faded in, from 0 to 1. */
    double weightAt(double tick) {
        return fadeTicks <= 0 ? 1 : Math.max(0, Math.min(1, (tick + 1 - entered.endTick()) / fadeTicks));
    }

    /** Tells whether time passes for it in a tick, which it does not in the one that began it. */
    boolean runsIn(long tick) {
        return tick >= entered.endTick();
    }

    @Override
    public long reachedBy(long tick, double mark) {
        // Until it has run, the very place where it starts is still to come.
        double reached = runsIn(tick) ? cyclesAt((double) tick) + TOLERANCE : cycles - TOLERANCE;
        return Math.max(0, (long) (Math.floor(reached - mark) + 1));
    }

    /** Tells whether a tick is the first to reach a mark: on any cycle, or else only on the first. */
    boolean reaches(long tick, double mark, boolean everyCycle) {
        long before = reachedBy(tick - 1, mark);
        return reachedBy(tick, mark) > before && (everyCycle || before == 0);
    }
}
