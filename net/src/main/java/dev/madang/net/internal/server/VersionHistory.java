package dev.madang.net.internal.server;

import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.registry.Catalog;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.Trajectory;
import dev.madang.net.internal.wire.Version;
import dev.madang.state.Networked;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The recent versions of one actor for one kind of recipient, which all clients of that kind share. When it looks at the
 * actor depends only on what that recipient can see, so not even the timing of packets gives a hidden change away.
 */
final class VersionHistory {
    private static final int PRUNE_EVERY = 16;

    /** Neighbours by number are updated together, so that their entries share a head. */
    private static final int ACTORS_PER_PHASE = 32;

    final Recipient recipient;
    /** How many clients use it. */
    int users;

    private final Catalog catalog;
    private final int tickRate;
    private final int snapshotInterval;
    private final double busyInterval;
    private final double quietInterval;
    private final long phase;
    private final @Nullable TrajectoryTracker tracker;
    private EncodedVersion newest;
    private boolean outdated;
    private boolean fieldsOutdated;
    private boolean reparented;
    private int sincePruning;

    VersionHistory(Catalog catalog, int tickRate, NetActor actor, Recipient recipient, long frame) {
        this.catalog = catalog;
        this.tickRate = tickRate;
        this.recipient = recipient;
        Networked settings = actor.type.networked();
        snapshotInterval = SnapshotRate.snapshotInterval(tickRate);
        busyInterval =
                recipient.predicts() ? snapshotInterval : SnapshotRate.updateInterval(tickRate, settings.frequency());
        quietInterval = recipient.predicts() || settings.quietFrequency() <= 0
                ? busyInterval
                : Math.max(busyInterval, SnapshotRate.updateInterval(tickRate, settings.quietFrequency()));
        // Spreads slow actors over the snapshots.
        phase = actor.number / ACTORS_PER_PHASE * snapshotInterval;
        int[] projection = Records.project(catalog, actor.record(), recipient);
        tracker = recipient.rounds() ? new TrajectoryTracker(settings, projection, frame) : null;
        newest = new EncodedVersion(new Version(projection, null), frame, null);
    }

    EncodedVersion newest() {
        return newest;
    }

    void showWords(Consumer<int[]> marker) {
        for (EncodedVersion each = newest; each != null; each = each.older) {
            marker.accept(each.version.projection());
        }
    }

    boolean isSlow() {
        return busyInterval > snapshotInterval;
    }

    /** Returns the frames for which the newest version, once sent, need not be sent again. A new parent cannot wait. */
    double resendDelay() {
        return reparented ? 0 : busyInterval;
    }

    void recordChanged(boolean onlyPose) {
        outdated = true;
        fieldsOutdated |= !onlyPose;
    }

    /** Tells whether it must look at the actor again, if only to see that it has stopped. */
    boolean isPending() {
        return outdated || (tracker != null && tracker.isMoving());
    }

    /** Looks at the actor if that is due, and tells whether there is a new version. */
    boolean update(int[] record, long frame) {
        boolean quiet = frame - newest.frame > tickRate && newest.version.trajectory() == null;
        boolean newParent = Records.parent(record) != Records.parent(newest.version.projection());
        if (!isPending() || !(newParent || isDue(frame, quiet ? quietInterval : busyInterval))) {
            return false;
        }
        long lastDue = frame - snapshotInterval;
        while (!isDue(lastDue, busyInterval)) {
            lastDue -= snapshotInterval;
        }
        outdated = false;
        Version last = newest.version;
        Trajectory trajectory = tracker == null ? null : tracker.follow(record, frame, frame - lastDue);
        int[] projection = last.projection();
        if (fieldsOutdated || trajectory == null) {
            projection = Records.project(catalog, record, recipient);
            if (trajectory != null) {
                System.arraycopy(
                        last.projection(),
                        Records.POSITION,
                        projection,
                        Records.POSITION,
                        Records.POSE_END - Records.POSITION);
            }
        }
        fieldsOutdated = false;
        boolean sameProjection = projection == last.projection() || Records.same(projection, last.projection());
        if (sameProjection && trajectory == last.trajectory()) {
            return false;
        }
        newest.replacedAfter(lastDue);
        reparented = newParent;
        newest = new EncodedVersion(
                new Version(sameProjection ? last.projection() : projection, trajectory), frame, newest);
        if (++sincePruning == PRUNE_EVERY || projection.length > 256) {
            prune(frame);
        }
        return true;
    }

    /** Returns the version that a snapshot had, searching back from one; null if it is too old to be a baseline. */
    static @Nullable EncodedVersion at(long snapshot, @Nullable EncodedVersion from, long now) {
        EncodedVersion version = from;
        while (version != null && version.frame > snapshot) {
            version = version.older;
        }
        return version != null && now - version.heldUntil <= Protocol.WINDOW ? version : null;
    }

    private boolean isDue(long frame, double interval) {
        return interval == snapshotInterval
                || Math.floor((frame + phase) / interval) > Math.floor((frame + phase - snapshotInterval) / interval);
    }

    private void prune(long frame) {
        sincePruning = 0;
        EncodedVersion kept = newest;
        while (kept.older != null && frame - kept.older.heldUntil <= Protocol.WINDOW) {
            kept = kept.older;
        }
        kept.older = null;
    }
}
