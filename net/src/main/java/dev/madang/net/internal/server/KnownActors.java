package dev.madang.net.internal.server;

import dev.madang.math.Vec3;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * What one client knows of each actor, as a table. An actor has a <em>row</em> from when the client is to get it until the
 * client is sure to have lost it. A server has a row for each pair of client and actor, far more than the processor's
 * cache holds. So a row is a few numbers side by side, which one read from memory brings and the garbage collector ignores.
 */
final class KnownActors {
    static final int NO_ROW = -1;
    static final long NEVER = -1;

    private static final long NOT_WAITING = Long.MAX_VALUE;
    private static final int FIRST_ROWS = 16;
    private static final int FIRST_BITS_ESTIMATE = 256;

    // The columns. The first five are frames.
    /** The newest snapshot with the actor that the client has acknowledged, and the one before that. */
    private static final int ACKED = 0;

    private static final int ACKED_BEFORE = 1;
    /** The last change of recipient, or of whether the client is to have the actor. Older packets count for nothing. */
    private static final int SINCE = 2;
    /** The last packet with the actor, or never if the client has nothing of it. */
    private static final int SENT_AT = 3;

    private static final int WAITING_SINCE = 4;
    private static final int FLAGS = 5;
    /** The size of the last entry. */
    private static final int LAST_BITS = 6;
    /** An index into the table of histories. */
    private static final int HISTORY = 7;

    private static final int COLUMNS = 8;

    // The flags.
    private static final int HIDDEN = 1;
    private static final int ENDED = 1 << 1;
    private static final int PREDICTED = 1 << 2;
    /** The client predicted the actor, and has yet to hear of the change. */
    private static final int WAS_PREDICTED = 1 << 3;
    /** The last entry was too large for a datagram. */
    private static final int LARGE = 1 << 4;
    /** No actor has the row. */
    private static final int FREE = 1 << 5;

    /** The rows of which the client may lack the newest version. */
    final SendQueue queue = new SendQueue();

    /** Where its {@link InterestSet} last looked at all actors from. The viewpoint is near it, or else that looks again. */
    Vec3 scannedFrom = Vec3.ZERO;

    /** The rows of actors that have changed place since the last snapshot, and may be out of range. */
    private final IntList shifted = new IntArrayList();

    private final Long2IntOpenHashMap rowsByNumber = new Long2IntOpenHashMap();
    /** The numbers of those that are not hidden, so that asking whether the client has one fetches no row. */
    private final LongOpenHashSet shown = new LongOpenHashSet();

    private final IntArrayList freeRows = new IntArrayList();
    private final HistoryTable histories;
    private long[] cells = new long[FIRST_ROWS * COLUMNS];
    /** The number of the last reliable packet that needs the actor to exist. */
    private long[] neededUntil = new long[FIRST_ROWS];

    private int rows;

    /** Keeps the compiler from dropping the reads of {@link #prefetch}. */
    @SuppressWarnings("UnusedVariable")
    private long prefetched;

    KnownActors(HistoryTable histories) {
        this.histories = histories;
        rowsByNumber.defaultReturnValue(NO_ROW);
    }

    int rowOf(long number) {
        return rowsByNumber.get(number);
    }

    /** Tells whether the client has an actor, or is getting it. One that has just ended counts. */
    boolean has(long number) {
        return shown.contains(number);
    }

    /** Takes note of an actor's new place, if that is near enough to the edge of the client's range to be past it. */
    void noteShifted(int row, NetActor actor) {
        if (!new Ball(scannedFrom, actor.radius).contains(actor.x, actor.y, actor.z)) {
            shifted.add(row);
        }
    }

    /** Visits those that have been noted since the last call. */
    void takeShifted(Consumer<NetActor> visitor) {
        for (int i = 0; i < shifted.size(); i++) {
            visitor.accept(history(shifted.getInt(i)).actor);
        }
        shifted.clear();
    }

    int add(VersionHistory history, long frame) {
        int row = freeRows.isEmpty() ? newRow() : freeRows.popInt();
        rowsByNumber.put(history.actor.number, row);
        set(row, SENT_AT, NEVER);
        set(row, WAITING_SINCE, NOT_WAITING);
        set(row, FLAGS, 0);
        set(row, LAST_BITS, FIRST_BITS_ESTIMATE);
        set(row, HISTORY, histories.watch(history, this, row));
        neededUntil[row] = 0;
        startOver(row, history, frame);
        return row;
    }

    /** Shows the actor as a history has it, with no baselines, since another recipient's have another layout. */
    void startOver(int row, VersionHistory history, long frame) {
        VersionHistory old = history(row);
        if (history != old) {
            set(row, HISTORY, histories.watch(history, this, row));
            histories.release(old, this);
        }
        shown.add(history.actor.number);
        set(row, SINCE, frame);
        set(row, ACKED, NEVER);
        set(row, ACKED_BEFORE, NEVER);
        set(row, FLAGS, (history.recipient.predicts() ? PREDICTED : 0) | (concernsPrediction(row) ? WAS_PREDICTED : 0));
    }

    void hide(int row, long frame) {
        shown.remove(history(row).actor.number);
        setFlag(row, HIDDEN, true);
        set(row, SINCE, frame);
    }

    void end(int row, long frame) {
        setFlag(row, ENDED, true);
        set(row, SINCE, frame);
    }

    /** Frees a row. Packets in flight may still name it, but they are older than any actor that takes it next. */
    void remove(int row) {
        VersionHistory history = history(row);
        histories.release(history, this);
        rowsByNumber.remove(history.actor.number);
        shown.remove(history.actor.number);
        set(row, FLAGS, FREE);
        freeRows.add(row);
    }

    void clear() {
        for (int row = 0; row < rows; row++) {
            if (!hasAny(row, FREE)) {
                remove(row);
            }
        }
        queue.clear();
        shifted.clear();
    }

    /**
     * Brings rows into the cache. A loop that does nothing else waits for many of them at once, and so takes a tenth as long
     * as one that decides something from each row before it reads the next.
     */
    void prefetch(int[] someRows, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += get(someRows[i], 0) + get(someRows[i], COLUMNS - 1);
        }
        prefetched = sum;
    }

    VersionHistory history(int row) {
        return histories.get((int) get(row, HISTORY));
    }

    boolean isHidden(int row) {
        return hasAny(row, HIDDEN);
    }

    /** Tells whether the client is to lose the actor. */
    boolean isGone(int row) {
        return hasAny(row, HIDDEN | ENDED);
    }

    /** Tells whether the client has nothing of the actor, and nothing of it is on its way. */
    boolean isUnsent(int row) {
        return get(row, SENT_AT) == NEVER;
    }

    boolean concernsPrediction(int row) {
        return hasAny(row, PREDICTED | WAS_PREDICTED);
    }

    boolean needsSending(int row) {
        return isGone(row) || acked(row) < history(row).newestFrame();
    }

    /** Tells whether its newest version is on its way, and no further copy is due yet. A new actor never waits, as others may need it. */
    boolean mayWait(int row, long frame, ResendSchedule resends) {
        VersionHistory history = history(row);
        long sentAt = get(row, SENT_AT);
        return history.isSlow()
                && !resends.isDue(frame - history.newestFrame(), frame - sentAt, history.resendDelay())
                && sentAt >= Math.max(since(row), history.newestFrame())
                && acked(row) != NEVER
                && !isGone(row)
                && !concernsPrediction(row);
    }

    long acked(int row) {
        return get(row, ACKED);
    }

    long ackedBefore(int row) {
        return get(row, ACKED_BEFORE);
    }

    long since(int row) {
        return get(row, SINCE);
    }

    /** Takes note that a packet of a frame has brought the client a row's entry. */
    void acknowledge(int row, long frame) {
        if (frame < since(row)) {
            return;
        }
        if (isGone(row)) {
            set(row, SENT_AT, NEVER);
            return;
        }
        long acked = acked(row);
        if (frame > acked) {
            set(row, ACKED_BEFORE, acked);
            set(row, ACKED, frame);
        } else if (frame < acked) {
            set(row, ACKED_BEFORE, Math.max(ackedBefore(row), frame));
        }
        setFlag(row, WAS_PREDICTED, false);
    }

    void noteSent(int row, long frame) {
        set(row, SENT_AT, frame);
    }

    /** Has a row wait from the last snapshot on, unless it waits already. */
    void startWaiting(int row, long lastSnapshot) {
        set(row, WAITING_SINCE, Math.min(waitingSince(row), Math.max(lastSnapshot, since(row) - 1)));
    }

    void stopWaiting(int row) {
        set(row, WAITING_SINCE, NOT_WAITING);
    }

    long waitingSince(int row) {
        return get(row, WAITING_SINCE);
    }

    /** Notes that a row has had its turn at the budget, and what that cost. */
    void noteTurn(int row, long frame, int bits) {
        set(row, WAITING_SINCE, frame);
        set(row, LAST_BITS, Math.min(bits, StatePacket.CAPACITY));
    }

    long lastBits(int row) {
        return get(row, LAST_BITS);
    }

    boolean isLarge(int row) {
        return hasAny(row, LARGE);
    }

    void setLarge(int row, boolean large) {
        setFlag(row, LARGE, large);
    }

    long neededUntil(int row) {
        return neededUntil[row];
    }

    void setNeededUntil(int row, long reliablePacket) {
        neededUntil[row] = reliablePacket;
    }

    private int newRow() {
        if (rows == neededUntil.length) {
            int capacity = rows + rows / 2;
            cells = Arrays.copyOf(cells, capacity * COLUMNS);
            neededUntil = Arrays.copyOf(neededUntil, capacity);
        }
        return rows++;
    }

    private long get(int row, int column) {
        return cells[row * COLUMNS + column];
    }

    private void set(int row, int column, long value) {
        cells[row * COLUMNS + column] = value;
    }

    private boolean hasAny(int row, int mask) {
        return (get(row, FLAGS) & mask) != 0;
    }

    private void setFlag(int row, int flag, boolean on) {
        set(row, FLAGS, on ? get(row, FLAGS) | flag : get(row, FLAGS) & ~flag);
    }
}
