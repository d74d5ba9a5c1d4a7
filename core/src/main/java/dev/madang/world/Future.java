package dev.madang.world;

import dev.madang.engine.ChangeLog;
import dev.madang.engine.Records;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** The steps that a seek has taken off the history, so that another can put them back. */
final class Future {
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
        Long2ObjectLinkedOpenHashMap<int[]> after = new Long2ObjectLinkedOpenHashMap<>();
        for (int entry = frame.first; entry < frame.changes.size(); entry++) {
            long id = frame.changes.id(entry);
            after.put(id, Records.copy(records.containsKey(id) ? records.get(id) : world.actors.recordOf(id)));
        }
        History.undo(frame.changes, frame.first, records, world);
        Taken taken = new Taken(frame, new ChangeLog(), new Globals());
        after.forEach((id, record) -> log(taken.redo, id, record, Records.copy(records.get(id))));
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

    private static void log(ChangeLog log, long id, int[] from, int[] to) {
        if (!Records.exists(from)) {
            log.born(id);
        } else if (!Records.exists(to)) {
            log.died(from);
        } else {
            int length = Math.max(from.length, to.length);
            log.write(Arrays.copyOf(from, length), Arrays.copyOf(to, length), 0, length);
            log.endEntry(id);
        }
    }
}
