package dev.madang.internal.history;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.record.Records;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.Iterator;
import java.util.List;

/**
 * A walk back through one actor's life, which stops at its birth or at the end of history. Stretches that an earlier rewind
 * of that actor took back are passed without counting, so that rewinding again goes further.
 */
final class ActorPast {
    final long id;

    /** The earliest moment that it has come to, and the actor's record then. */
    long reachedTick;

    int[] reached;

    private int[] record;
    private long tick;
    private long goal;
    private long skipUntil;

    ActorPast(ActorEntry actor, long now, long goal) {
        id = actor.id;
        record = Records.copy(actor.record);
        reached = Records.copy(record);
        reachedTick = tick = skipUntil = now;
        this.goal = goal;
    }

    /** Takes them all back together, so that each log is read once however many there are. */
    static void walk(List<ActorPast> pasts, StepLog open, Iterator<StepLog> older) {
        Long2ObjectLinkedOpenHashMap<ActorPast> walking = new Long2ObjectLinkedOpenHashMap<>();
        pasts.stream().filter(ActorPast::goesOn).forEach(past -> walking.put(past.id, past));
        for (StepLog log = open; log != null && !walking.isEmpty(); log = older.hasNext() ? older.next() : null) {
            for (int entry = log.changes.size() - 1; entry >= log.first; entry--) {
                ActorPast past = walking.get(log.changes.id(entry));
                if (past != null) {
                    past.record = log.changes.undo(entry, past.record);
                }
            }
            for (Iterator<ActorPast> each = walking.values().iterator(); each.hasNext(); ) {
                if (!each.next().passed(log)) {
                    each.remove();
                }
            }
        }
    }

    /** Notes that a step has been undone, and tells whether to go on. */
    private boolean passed(StepLog log) {
        if (tick <= skipUntil && log.jumps.containsKey(id)) {
            skipUntil = log.jumps.get(id);
            goal -= tick - skipUntil;
        }
        tick = log.before.tick;
        if (Records.exists(record) && tick <= skipUntil) {
            reachedTick = tick;
            reached = Records.copy(record, reached);
        }
        return goesOn();
    }

    private boolean goesOn() {
        return Records.exists(record) && tick > goal;
    }

    /** Tells whether the history ended before the actor's birth or its goal was reached. */
    boolean fellShort() {
        return goesOn();
    }
}
