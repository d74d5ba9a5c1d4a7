package dev.madang.net.internal.server;

import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.registry.Catalog;
import dev.madang.net.internal.wire.EntryHead;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.Trajectory;
import dev.madang.net.internal.wire.Version;
import dev.madang.net.internal.wire.VersionCodec;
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

    final NetActor actor;
    final Recipient recipient;
    final int classHash;
    final Watchers watchers = new Watchers();
    /** Its place in the {@link HistoryTable}. */
    int index;

    /** The actor's history for another recipient. */
    @Nullable
    VersionHistory next;

    private final int tickRate;
    private final int snapshotInterval;
    private final double busyInterval;
    private final double quietInterval;
    private final boolean slow;
    private final long phase;
    private final @Nullable TrajectoryTracker tracker;
    private EncodedVersion newest;
    /** The newest version's frame and parent, which are asked for far more often than the rest of it. */
    private long newestFrame;

    private long newestParent;
    private boolean outdated;
    private boolean fieldsOutdated;
    private boolean reparented;
    private int sincePruning;

    /** The first of the entries that have been made of the newest version. */
    private @Nullable EncodedEntry entries;

    VersionHistory(Catalog catalog, int tickRate, NetActor actor, Recipient recipient, long frame) {
        this.tickRate = tickRate;
        this.actor = actor;
        this.recipient = recipient;
        classHash = actor.type.hash();
        ClassSettings settings = actor.settings;
        snapshotInterval = SnapshotRate.snapshotInterval(tickRate);
        busyInterval =
                recipient.predicts() ? snapshotInterval : SnapshotRate.updateInterval(tickRate, settings.frequency());
        quietInterval = recipient.predicts() || settings.quietFrequency() <= 0
                ? busyInterval
                : Math.max(busyInterval, SnapshotRate.updateInterval(tickRate, settings.quietFrequency()));
        slow = busyInterval > snapshotInterval;
        // Spreads slow actors over the snapshots.
        phase = actor.number / ACTORS_PER_PHASE * snapshotInterval;
        int[] projection = Records.project(catalog, actor.record(), recipient);
        tracker = recipient.rounds() ? new TrajectoryTracker(settings.precision(), projection, frame) : null;
        newest = new EncodedVersion(new Version(projection, null), frame, null);
        newestFrame = frame;
        newestParent = actor.parentId;
    }

    long newestFrame() {
        return newestFrame;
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
        return slow;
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
        return outdated || isMoving();
    }

    /** Looks at the actor if that is due, and tells whether there is a new version. */
    boolean update(Catalog catalog, long frame) {
        boolean quiet = frame - newestFrame > tickRate && !isMoving();
        boolean newParent = actor.parentId != newestParent;
        if (!isPending() || !(newParent || isDue(frame, quiet ? quietInterval : busyInterval))) {
            return false;
        }
        long lastDue = frame - snapshotInterval;
        while (!isDue(lastDue, busyInterval)) {
            lastDue -= snapshotInterval;
        }
        outdated = false;
        int[] record = actor.record();
        boolean sameTrajectory = tracker == null || !tracker.follow(record, frame, frame - lastDue);
        Trajectory trajectory = tracker == null ? null : tracker.trajectory();
        if (sameTrajectory && trajectory != null && !fieldsOutdated) {
            return false;
        }
        Version last = newest.version;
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
        if (sameProjection && sameTrajectory) {
            return false;
        }
        newest.replace(lastDue, frame);
        reparented = newParent;
        newest = new EncodedVersion(
                new Version(sameProjection ? last.projection() : projection, trajectory), frame, newest);
        newestFrame = frame;
        newestParent = actor.parentId;
        entries = null;
        if (++sincePruning == PRUNE_EVERY || projection.length > 256) {
            prune(frame);
        }
        return true;
    }

    /** Returns the newest version's entry in a snapshot, for a client that has acknowledged the actor in two earlier ones. */
    EncodedEntry entryFor(VersionCodec codec, long frame, long acked, long ackedBefore) {
        EncodedEntry entry = entries;
        while (entry != null && !entry.suits(frame, acked, ackedBefore)) {
            entry = entry.next;
        }
        if (entry == null) {
            entry = encodeEntry(codec, frame, acked, ackedBefore);
            entry.next = entries;
            entries = entry;
        }
        entry.date(frame, newestFrame, snapshotInterval);
        return entry;
    }

    /** Returns the version that a client has from a snapshot; null if there is none, or it is too old to be a baseline. */
    @Nullable
    EncodedVersion baselineFor(long acked, long now) {
        return at(acked, newest.older, now);
    }

    private EncodedEntry encodeEntry(VersionCodec codec, long frame, long acked, long ackedBefore) {
        EncodedVersion base = baselineFor(acked, frame);
        if (base == null) {
            EncodedEntry whole =
                    new EncodedEntry(actor.number, EntryHead.WHOLE, newest.encoded(codec, recipient, null, null));
            whole.suitAcked(acked, acked + 1);
            return whole;
        }
        // Two baselines give a better forecast of a trajectory than one.
        boolean forecasts = base.version.trajectory() != null && newest.version.trajectory() != null;
        EncodedVersion earlier = forecasts && ackedBefore < base.frame ? at(ackedBefore, base.older, frame) : null;
        EntryHead head = new EntryHead(
                EntryHead.Kind.DELTA,
                snapshots(frame - newestFrame),
                snapshots(newestFrame - base.heldUntil),
                earlier == null ? 0 : snapshots(base.heldUntil - earlier.heldUntil));
        EncodedEntry delta = new EncodedEntry(actor.number, head, newest.encoded(codec, recipient, base, earlier));
        delta.suitAcked(base.frame, base.replacedAt);
        delta.expireAfter((earlier == null ? base : earlier).heldUntil + Protocol.WINDOW);
        if (earlier != null) {
            delta.suitAckedBefore(earlier.frame, earlier.replacedAt);
        } else if (forecasts) {
            delta.suitAckedBefore(
                    Math.min(ackedBefore, base.frame), ackedBefore < base.frame ? ackedBefore + 1 : Long.MAX_VALUE);
        }
        return delta;
    }

    private int snapshots(long frames) {
        return (int) frames / snapshotInterval;
    }

    private boolean isMoving() {
        return tracker != null && tracker.trajectory() != null;
    }

    /** Returns the version that a snapshot had, searching back from one; null if it is too old to be a baseline. */
    private static @Nullable EncodedVersion at(long snapshot, @Nullable EncodedVersion from, long now) {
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
