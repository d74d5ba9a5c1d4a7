package dev.madang.net.internal.server;

import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.state.Interest;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An actor as of the last snapshot. */
final class NetActor {
    private static final @Nullable ActorChannel[] NOBODY = {};

    /** Stands for the actor in packets. It is smaller than the actor's id, and is never used again. */
    final long number;

    final long id;
    final StateClass type;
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
    /** Whether {@link NetActors} has it among those to look at for the next snapshot. */
    boolean pending;
    /** The key of its cell in the grid, if it is in one. */
    long cell = InterestGrid.NOWHERE;

    /** The players that its own rule allows, if it came and went between two snapshots; null for any other. */
    @Nullable
    LongSet shortLivedRecipients;

    private final List<VersionHistory> histories = new ArrayList<>(0);
    /** By client slot. */
    private @Nullable ActorChannel[] trackedBy = NOBODY;

    private int[] record = Records.NONE;

    NetActor(long number, StateClass type, int[] record) {
        this.number = number;
        this.type = type;
        id = Records.id(record);
        interest = type.networked().interest();
        radius = type.networked().radius();
        setRecord(record);
    }

    int[] record() {
        return record;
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
        for (int i = 0; i < histories.size(); i++) {
            histories.get(i).recordChanged(onlyPose);
        }
    }

    /** Shows every record and projection that it keeps. */
    void showWords(Consumer<int[]> marker) {
        marker.accept(record);
        histories.forEach(history -> history.showWords(marker));
        for (ActorChannel channel : trackedBy) {
            if (channel != null && channel.transfer != null) {
                marker.accept(channel.transfer.version.version.projection());
            }
            if (channel != null && channel.transferred != null) {
                marker.accept(channel.transferred.version.projection());
            }
        }
    }

    void placeAt(float x, float y, float z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** Updates the histories that are due, tells whether any has a new version, and notes whether one will be. */
    boolean publish(long frame) {
        boolean changed = false;
        pending = false;
        for (int i = 0; i < histories.size(); i++) {
            changed |= histories.get(i).update(record, frame);
            pending |= histories.get(i).isPending();
        }
        return changed;
    }

    VersionHistory useHistory(Catalog catalog, int tickRate, Recipient recipient, long frame) {
        VersionHistory history = null;
        for (VersionHistory each : histories) {
            history = each.recipient == recipient ? each : history;
        }
        if (history == null) {
            history = new VersionHistory(catalog, tickRate, this, recipient, frame);
            histories.add(history);
        }
        history.users++;
        return history;
    }

    void release(VersionHistory history) {
        if (--history.users == 0) {
            histories.remove(history);
        }
    }

    @Nullable
    ActorChannel trackedBy(int slot) {
        return slot < trackedBy.length ? trackedBy[slot] : null;
    }

    void setTrackedBy(int slot, @Nullable ActorChannel tracked) {
        if (slot >= trackedBy.length) {
            trackedBy = Arrays.copyOf(trackedBy, slot + 8);
        }
        trackedBy[slot] = tracked;
        if (histories.isEmpty()) {
            trackedBy = NOBODY;
        }
    }
}
