package dev.madang.internal.history;

import dev.madang.internal.kernel.Globals;
import dev.madang.internal.record.ChangeLog;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;

/** One step: what undoes it, and what the globals were before it. */
public final class StepLog {
    public final ChangeLog changes = new ChangeLog();
    public final Globals before = new Globals();

    /** The first entry that can be undone; those before it are the start of the world, or a restore. */
    public int first;

    /** For each actor that was rewound by itself in this step, the tick whose state it took. */
    final Long2LongOpenHashMap jumps = new Long2LongOpenHashMap(0);
}
