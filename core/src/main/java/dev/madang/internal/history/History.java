package dev.madang.internal.history;

import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.Records;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The change logs of recent steps, within a limit of ticks and of bytes. */
public final class History {

    public final RedoHistory future = new RedoHistory();

    private final Deque<StepLog> logs = new ArrayDeque<>();
    private long maxTicks;
    private long maxBytes;
    private long bytes;

    /** Whether the oldest step was dropped for lack of memory, and not for its age. */
    private boolean cutShort;

    private @Nullable StepLog spare;

    public void limit(long ticks, long bytes) {
        maxTicks = ticks;
        maxBytes = bytes;
    }

    boolean isOn() {
        return maxTicks > 0;
    }

    /** Returns the earliest tick that can be gone back to. */
    public long oldestTick(long now) {
        return logs.isEmpty() ? now : logs.getFirst().before.tick;
    }

    StepLog newLog(StepLog last) {
        StepLog log = spare == null ? new StepLog() : spare;
        spare = null;
        log.changes.clearFor(last.changes);
        log.jumps.clear();
        log.first = 0;
        return log;
    }

    /** Takes a log that nothing reads any more. */
    void recycle(StepLog log) {
        spare = log;
    }

    /** Keeps the step that led to a tick, and tells whether it fitted. */
    boolean add(StepLog log, long tick) {
        if (log.before.tick != tick) {
            future.clear();
        }
        putBack(log);
        while (!logs.isEmpty() && (bytes > maxBytes || logs.getFirst().before.tick < tick - maxTicks || !isOn())) {
            cutShort = bytes > maxBytes;
            StepLog oldest = logs.removeFirst();
            bytes -= oldest.changes.bytes();
            spare = oldest == log ? spare : oldest;
        }
        return !logs.isEmpty();
    }

    void showHandles(Consumer<int[]> marker) {
        logs.forEach(log -> log.changes.showHandles(marker));
        future.showHandles(marker);
    }

    void putBack(StepLog log) {
        logs.add(log);
        bytes += log.changes.bytes();
    }

    void clear() {
        future.clear();
        logs.clear();
        cutShort = false;
        bytes = 0;
    }

    /** Takes off the newest log, if it began after a tick or with it. */
    @Nullable
    StepLog removeSince(long tick) {
        if (logs.isEmpty() || logs.getLast().before.tick < tick) {
            return null;
        }
        bytes -= logs.getLast().changes.bytes();
        return logs.removeLast();
    }

    /** Undoes a log on records by id, taking those that are not there yet from the world. */
    public static void undo(
            ChangeLog changes, int from, Long2ObjectLinkedOpenHashMap<int[]> records, ActorIndex actors) {
        for (int entry = changes.size() - 1; entry >= from; entry--) {
            long id = changes.id(entry);
            int[] after = records.get(id);
            records.put(id, changes.undo(entry, after != null ? after : Records.copy(actors.recordOf(id))));
        }
    }

    /** Tells whether it reaches less far back than the rules ask, for lack of memory. */
    boolean isCutShort() {
        return cutShort;
    }

    Iterator<StepLog> newestFirst() {
        return logs.descendingIterator();
    }
}
