package dev.madang.net.internal.server;

import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.state.Interest;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An actor as of the last snapshot. */
final class NetActor {
    /** Stands for the actor in packets. It is smaller than the actor's id, and is never used again. */
    final long number;

    final long id;
    final StateClass type;
    final ClassSettings settings;
    final Interest interest;
    final float radius;
    /** In the world. A child's is kept up only if it is {@code NEARBY}. */
    float x;

    float y;
    float z;
    long owner;
    long parentId;
    boolean gone;
    boolean dormant;

    /** The player along with whose pawn all clients have come to predict it, or 0. */
    long sharedBy;
    /** Whether {@link NetActors} has it among those to look at for the next snapshot. */
    boolean pending;
    /** Its cell in the grid, if it is in one. */
    InterestGrid.@Nullable Cell cell;

    int indexInCell;

    /** The players that its own rule allows, if it came and went between two snapshots; null for any other. */
    @Nullable
    LongSet shortLivedRecipients;

    /** The first of its histories, of which it has one for each kind of recipient that some client is. */
    private @Nullable VersionHistory histories;

    private int[] record = Records.NONE;

    NetActor(long number, ClassSettings settings, float radius, int[] record) {
        this.number = number;
        this.settings = settings;
        type = settings.type();
        id = Records.id(record);
        interest = settings.interest();
        this.radius = radius;
        setRecord(record);
    }

    int[] record() {
        return record;
    }

    boolean isPawn() {
        return type.input() != null;
    }

    /** Tells whether every client that has it predicts it, since its class is predicted and it has no owner. */
    boolean isCommon() {
        return owner == 0 && type.isPredicted();
    }

    void setRecord(int[] source) {
        int length = Records.length(source);
        boolean onlyPose = length == Records.length(record)
                && Arrays.equals(source, 0, Records.POSITION, record, 0, Records.POSITION)
                && Arrays.equals(source, Records.POSE_END, length, record, Records.POSE_END, length);
        record = Records.copy(source, record);
        owner = Records.owner(record);
        parentId = Records.parent(record);
        if (parentId == 0) {
            x = Float.intBitsToFloat(record[Records.POSITION]);
            y = Float.intBitsToFloat(record[Records.POSITION + 1]);
            z = Float.intBitsToFloat(record[Records.POSITION + 2]);
        }
        for (VersionHistory history = histories; history != null; history = history.next) {
            history.recordChanged(onlyPose);
        }
    }

    /** Shows every record and projection that it keeps. */
    void showWords(Consumer<int[]> marker) {
        marker.accept(record);
        for (VersionHistory history = histories; history != null; history = history.next) {
            history.showWords(marker);
        }
    }

    void placeAt(float x, float y, float z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** Tells the clients that have it that it has a new place. */
    void noteShifted() {
        for (VersionHistory history = histories; history != null; history = history.next) {
            history.watchers.noteShifted(this);
        }
    }

    /** Updates the histories that are due, lists those with a new version, and notes whether one will be due later. */
    void publish(Catalog catalog, long frame, List<VersionHistory> renewed) {
        pending = false;
        for (VersionHistory history = histories; history != null; history = history.next) {
            if (history.update(catalog, frame)) {
                renewed.add(history);
            }
            pending |= history.isPending();
        }
    }

    /** Returns its history for a recipient, which begins at this frame if there was none. */
    VersionHistory historyFor(Catalog catalog, int tickRate, Recipient recipient, long frame) {
        for (VersionHistory history = histories; history != null; history = history.next) {
            if (history.recipient == recipient) {
                return history;
            }
        }
        VersionHistory history = new VersionHistory(catalog, tickRate, this, recipient, frame);
        history.next = histories;
        histories = history;
        return history;
    }

    void remove(VersionHistory unused) {
        histories = histories == unused ? unused.next : histories;
        for (VersionHistory history = histories; history != null; history = history.next) {
            history.next = history.next == unused ? unused.next : history.next;
        }
    }
}
