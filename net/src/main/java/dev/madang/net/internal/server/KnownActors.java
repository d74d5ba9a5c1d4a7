package dev.madang.net.internal.server;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What one client knows of each actor, as a table. An actor has a <em>row</em> from when the client is to get it until the
 * client is sure to have lost it. A server has a row for each pair of client and actor, so they are numbers in a few arrays:
 * as objects they would cost more in waiting for memory than all the rest of a snapshot.
 */
final class KnownActors {
    static final int NO_ROW = -1;
    static final long NEVER = -1;

    private static final long NOT_WAITING = Long.MAX_VALUE;
    private static final int FIRST_ROWS = 16;
    private static final short FIRST_BITS_ESTIMATE = 256;

    // A row's frames, which lie side by side since they are read together.
    /** The newest snapshot with the actor that the client has acknowledged, and the one before that. */
    private static final int ACKED = 0;

    private static final int ACKED_BEFORE = 1;
    /** The last change of recipient, or of whether the client is to have the actor. Older packets count for nothing. */
    private static final int SINCE = 2;
    /** The last packet with the actor, or never if the client has nothing of it. */
    private static final int SENT_AT = 3;

    private static final int WAITING_SINCE = 4;
    private static final int FRAMES = 5;

    // A row's flags.
    private static final int HIDDEN = 1;
    private static final int ENDED = 1 << 1;
    private static final int PREDICTED = 1 << 2;
    /** The client predicted the actor, and has yet to hear of the change. */
    private static final int WAS_PREDICTED = 1 << 3;
    /** The last entry was too large for a datagram. */
    private static final int LARGE = 1 << 4;

    /** The rows of which the client may lack the newest version. */
    final SendQueue queue = new SendQueue();
    /** The rows of actors that have only changed place since the last snapshot, and so may be out of range. */
    private final IntList shifted = new IntArrayList();

    private final Long2IntOpenHashMap rowsByNumber = new Long2IntOpenHashMap();
    private final IntArrayList freeRows = new IntArrayList();
    private @Nullable VersionHistory[] histories = new VersionHistory[FIRST_ROWS];
    private long[] frames = new long[FIRST_ROWS * FRAMES];
    private byte[] flags = new byte[FIRST_ROWS];
    private short[] lastBits = new short[FIRST_ROWS];
    /** The number of the last reliable packet that needs the actor to exist. */
    private long[] neededUntil = new long[FIRST_ROWS];

    private int rows;

    KnownActors() {
        rowsByNumber.defaultReturnValue(NO_ROW);
    }

    int rowOf(long number) {
        return rowsByNumber.get(number);
    }

    /** Tells whether the client has an actor, or is getting it. One that has just ended counts. */
    boolean has(long number) {
        int row = rowOf(number);
        return row != NO_ROW && !isHidden(row);
    }

    /** Visits the actors that the client has. The visitor may hide them, and show others. */
    void forEachShown(Consumer<NetActor> visitor) {
        for (int row = 0; row < rows; row++) {
            if (histories[row] != null && !isHidden(row)) {
                visitor.accept(history(row).actor);
            }
        }
    }

    void noteShifted(int row) {
        shifted.add(row);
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
        flags[row] = 0;
        lastBits[row] = FIRST_BITS_ESTIMATE;
        neededUntil[row] = 0;
        startOver(row, history, frame);
        return row;
    }

    /** Shows the actor as a history has it, with no baselines, since another recipient's have another layout. */
    void startOver(int row, VersionHistory history, long frame) {
        VersionHistory old = histories[row];
        if (history != old) {
            history.watchers.add(this, row);
            histories[row] = history;
            if (old != null) {
                old.release(this);
            }
        }
        set(row, SINCE, frame);
        set(row, ACKED, NEVER);
        set(row, ACKED_BEFORE, NEVER);
        flags[row] =
                (byte) ((history.recipient.predicts() ? PREDICTED : 0) | (concernsPrediction(row) ? WAS_PREDICTED : 0));
    }

    void hide(int row, long frame) {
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
        history.release(this);
        rowsByNumber.remove(history.actor.number);
        histories[row] = null;
        freeRows.add(row);
    }

    void clear() {
        for (int row = 0; row < rows; row++) {
            if (histories[row] != null) {
                remove(row);
            }
        }
        queue.clear();
        shifted.clear();
    }

    VersionHistory history(int row) {
        return requireNonNull(histories[row]);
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
        lastBits[row] = (short) Math.min(bits, StatePacket.CAPACITY);
    }

    int lastBits(int row) {
        return lastBits[row];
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
        if (rows == histories.length) {
            int capacity = rows + rows / 2;
            histories = Arrays.copyOf(histories, capacity);
            frames = Arrays.copyOf(frames, capacity * FRAMES);
            flags = Arrays.copyOf(flags, capacity);
            lastBits = Arrays.copyOf(lastBits, capacity);
            neededUntil = Arrays.copyOf(neededUntil, capacity);
        }
        return rows++;
    }

    private long get(int row, int column) {
        return frames[row * FRAMES + column];
    }

    private void set(int row, int column, long frame) {
        frames[row * FRAMES + column] = frame;
    }

    private boolean hasAny(int row, int mask) {
        return (flags[row] & mask) != 0;
    }

    private void setFlag(int row, int flag, boolean on) {
        flags[row] = (byte) (on ? flags[row] | flag : flags[row] & ~flag);
    }
}
