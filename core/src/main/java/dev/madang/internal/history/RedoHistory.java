package dev.madang.internal.history;

import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.kernel.Globals;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.Records;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** The steps that a seek has taken off the history, so that another can put them back. */
public final class RedoHistory {
    /** {@code redo} is the log of going back through the log, so undoing it goes forward again. */
    private record Taken(StepLog log, ChangeLog redo, Globals after) {}

    /** The nearest comes first. */
    private final Deque<Taken> steps = new ArrayDeque<>();

    boolean isEmpty() {
        return steps.isEmpty();
    }

    public void clear() {
        steps.clear();
    }

    public long newestTick(long now) {
        return steps.isEmpty() ? now : steps.getLast().after.tick;
    }

    void showHandles(Consumer<int[]> marker) {
        for (Taken taken : steps) {
            taken.log.changes.showHandles(marker);
            taken.redo.showHandles(marker);
        }
    }

    /** Takes records and globals back through a log, and keeps it. */
    void goBack(StepLog log, Long2ObjectLinkedOpenHashMap<int[]> records, Globals globals, ActorIndex actors) {
        Taken taken = new Taken(log, new ChangeLog(), new Globals());
        for (int entry = log.changes.size() - 1; entry >= log.first; entry--) {
            long id = log.changes.id(entry);
            int[] known = records.get(id);
            int[] after = known != null ? known : Records.copy(actors.recordOf(id));
            taken.redo.addReverse(log.changes, entry, after);
            records.put(id, log.changes.undo(entry, after));
        }
        taken.after.copyFrom(globals);
        globals.copyFrom(log.before);
        steps.addFirst(taken);
    }

    /** Takes records and globals forward to a tick, and gives the history its logs back. */
    void goForward(
            long tick,
            Long2ObjectLinkedOpenHashMap<int[]> records,
            Globals globals,
            ActorIndex actors,
            History history) {
        // Changes that were made during a pause at the newest tick belong to it.
        boolean toTheEnd = tick >= newestTick(globals.tick);
        while (!steps.isEmpty() && (toTheEnd || globals.tick < tick)) {
            Taken taken = steps.removeFirst();
            History.undo(taken.redo, 0, records, actors);
            globals.copyFrom(taken.after);
            history.putBack(taken.log);
        }
    }
}
