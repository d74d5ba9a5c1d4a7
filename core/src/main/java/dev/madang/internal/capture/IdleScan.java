package dev.madang.internal.capture;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.kernel.StepContext;
import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the writes that nothing marked: those to an idle actor, through a reference that was kept from an earlier tick. It
 * goes round all actors within a second, and round a small world on every step. An actor in which it has found a write is
 * then watched on every step, since such a reference is usually used again.
 */
final class IdleScan {
    /** The least that a step reads, in words. That is some 60 small actors. */
    private static final int LEAST_WORDS = 2048;

    /** The rest of the second is for the snapshot's way to the clients. */
    private static final float ROUND_SECONDS = 0.6f;

    private static final int WATCH_SECONDS = 10;

    /** Captures an actor, and tells whether it had changed. */
    interface Capture {
        boolean settle(ActorEntry actor);
    }

    private final StepContext context;
    private final ActorIndex actors;
    private final Capture capture;

    /** By id, the step in which each watched actor was last found to have been written to. */
    private final Long2LongLinkedOpenHashMap watched = new Long2LongLinkedOpenHashMap();

    private int nextSlot;

    /** Negative after a large actor, which the following steps then pay for. */
    private long credit;

    /** The share of a slot that the round is behind, so that a world of few actors goes round no faster than it must. */
    private double slotsDue;

    IdleScan(StepContext context, ActorIndex actors, Capture capture) {
        this.context = context;
        this.actors = actors;
        this.capture = capture;
    }

    /** Call it before the actors that were marked are captured and lose their marks. */
    void step() {
        if (!watched.isEmpty()) {
            watched.long2LongEntrySet()
                    .removeIf(each -> actors.find(each.getLongKey()) == null
                            || context.steps() - each.getLongValue() > (long) WATCH_SECONDS * context.tickRate());
            for (long id : watched.keySet().toLongArray()) {
                check(actors.find(id));
            }
        }
        int slots = actors.slotCount();
        credit = Math.min(credit, 0) + LEAST_WORDS;
        slotsDue += slots / Math.max(1.0, ROUND_SECONDS * context.tickRate());
        for (int left = slots; left > 0 && (credit > 0 || slotsDue >= 1); left--) {
            nextSlot = nextSlot + 1 < slots ? nextSlot + 1 : 0;
            slotsDue = Math.max(0, slotsDue - 1);
            credit -= check(actors.inSlot(nextSlot));
        }
    }

    void checkAll() {
        for (int slot = 0; slot < actors.slotCount(); slot++) {
            check(actors.inSlot(slot));
        }
    }

    boolean hasLatelyFound(ActorEntry actor) {
        return watched.containsKey(actor.id) && context.steps() - watched.get(actor.id) <= context.tickRate();
    }

    /** Returns about how many words it read. */
    long check(@Nullable ActorEntry actor) {
        if (actor == null || actor.inTickList || actor.touched || actor.clientLocal) {
            return 8;
        }
        if (capture.settle(actor)) {
            watched.put(actor.id, context.steps());
        }
        return actor.record.length + (actor.ropeSlots == null ? 0 : actor.ropeSlots.wordsCompared());
    }
}
