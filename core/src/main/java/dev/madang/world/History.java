package dev.madang.world;

import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.Records;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The change logs of recent steps, within a limit of ticks and of bytes. */
final class History {
    /** One step: what undoes it, and what the globals were before it. */
    static final class Frame {
        final ChangeLog changes = new ChangeLog();
        final Globals before = new Globals();
        /** The first entry that can be undone; those before it are the start of the world, or a restore. */
        int first;
        /** For each actor that was rewound by itself in this step, the tick whose state it took. */
        final Long2LongOpenHashMap jumps = new Long2LongOpenHashMap(0);
    }

    final RedoHistory future = new RedoHistory();

    private final Deque<Frame> frames = new ArrayDeque<>();
    private long maxTicks;
    private long maxBytes;
    private long bytes;
    private @Nullable Frame spare;

    void limit(long ticks, long bytes) {
        maxTicks = ticks;
        maxBytes = bytes;
    }

    boolean isOn() {
        return maxTicks > 0;
    }

    /** Returns the earliest tick that can be gone back to. */
    long oldestTick(long now) {
        return frames.isEmpty() ? now : frames.getFirst().before.tick;
    }

    Frame newFrame() {
        Frame frame = spare == null ? new Frame() : spare;
        spare = null;
        frame.changes.clear();
        frame.jumps.clear();
        frame.first = 0;
        return frame;
    }

    /** Takes a frame that nothing reads any more. */
    void recycle(Frame frame) {
        spare = frame;
    }

    /** Keeps the step that led to a tick, and tells whether it fitted. */
    boolean add(Frame frame, long tick) {
        if (frame.before.tick != tick) {
            future.clear();
        }
        putBack(frame);
        while (!frames.isEmpty() && (bytes > maxBytes || frames.getFirst().before.tick < tick - maxTicks || !isOn())) {
            Frame oldest = frames.removeFirst();
            bytes -= oldest.changes.bytes();
            spare = oldest == frame ? spare : oldest;
        }
        return !frames.isEmpty();
    }

    void putBack(Frame frame) {
        frames.add(frame);
        bytes += frame.changes.bytes();
    }

    void clear() {
        future.clear();
        frames.clear();
        bytes = 0;
    }

    /** Takes off the newest frame, if it began after a tick or with it. */
    @Nullable
    Frame removeSince(long tick) {
        if (frames.isEmpty() || frames.getLast().before.tick < tick) {
            return null;
        }
        bytes -= frames.getLast().changes.bytes();
        return frames.removeLast();
    }

    /** Undoes a log on records by id, taking those that are not there yet from the world. */
    static void undo(ChangeLog changes, int from, Long2ObjectLinkedOpenHashMap<int[]> records, World world) {
        for (int entry = changes.size() - 1; entry >= from; entry--) {
            long id = changes.id(entry);
            int[] after = records.get(id);
            records.put(id, changes.undo(entry, after != null ? after : Records.copy(world.actors.recordOf(id))));
        }
    }

    /** Where an actor's own past leads. */
    @SuppressWarnings("ArrayRecordComponent")
    record Moment(long tick, int[] record) {}

    /**
     * Walks back through one actor's life, and stops at its birth or at the end of history. Stretches that an earlier
     * rewind of that actor took back are passed without counting, so that rewinding again goes further.
     */
    Moment pastOf(Actor actor, Frame open, long now, long goalTick) {
        int[] record = Records.copy(actor.record);
        Moment reached = new Moment(now, Records.copy(record));
        long goal = goalTick;
        long tick = now;
        long skipUntil = now;
        Iterator<Frame> older = frames.descendingIterator();
        for (Frame frame = open; frame != null && tick > goal; frame = older.hasNext() ? older.next() : null) {
            if (tick <= skipUntil && frame.jumps.containsKey(actor.id)) {
                skipUntil = frame.jumps.get(actor.id);
                goal -= tick - skipUntil;
            }
            for (int entry = frame.changes.size() - 1; entry >= frame.first; entry--) {
                record = frame.changes.id(entry) == actor.id ? frame.changes.undo(entry, record) : record;
            }
            tick = frame.before.tick;
            if (!Records.exists(record)) {
                break;
            }
            reached = tick <= skipUntil ? new Moment(tick, Records.copy(record)) : reached;
        }
        return reached;
    }
}
