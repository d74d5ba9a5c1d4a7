package dev.madang.world;

import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.Records;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayDeque;
import java.util.Deque;

/** The steps that a seek has taken off the history, so that another can put them back. */
final class RedoHistory {
    /** {@code redo} is the log of going back through the frame, so undoing it goes forward again. */
    private record Taken(History.Frame frame, ChangeLog redo, Globals after) {}

    /** The nearest comes first. */
    private final Deque<Taken> steps = new ArrayDeque<>();

    boolean isEmpty() {
        return steps.isEmpty();
    }

    void clear() {
        steps.clear();
    }

    long newestTick(long now) {
        return steps.isEmpty() ? now : steps.getLast().after.tick;
    }

    /** Takes records and globals back through a frame, and keeps it. */
    void goBack(History.Frame frame, Long2ObjectLinkedOpenHashMap<int[]> records, Globals globals, World world) {
        Taken taken = new Taken(frame, new ChangeLog(), new Globals());
        for (int entry = frame.changes.size() - 1; entry >= frame.first; entry--) {
            long id = frame.changes.id(entry);
            int[] known = records.get(id);
            int[] after = known != null ? known : Records.copy(world.actors.recordOf(id));
            taken.redo.addReverse(frame.changes, entry, after);
            records.put(id, frame.changes.undo(entry, after));
        }
        taken.after.copyFrom(globals);
        globals.copyFrom(frame.before);
        steps.addFirst(taken);
    }

    /** Takes records and globals forward to a tick, and gives the history its frames back. */
    void goForward(long tick, Long2ObjectLinkedOpenHashMap<int[]> records, Globals globals, World world) {
        // Changes that were made during a pause at the newest tick belong to it.
        boolean toTheEnd = tick >= newestTick(globals.tick);
        while (!steps.isEmpty() && (toTheEnd || globals.tick < tick)) {
            Taken taken = steps.removeFirst();
            History.undo(taken.redo, 0, records, world);
            globals.copyFrom(taken.after);
            world.history.putBack(taken.frame);
        }
    }
}
