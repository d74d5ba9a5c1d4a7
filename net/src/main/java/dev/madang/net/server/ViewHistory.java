package dev.madang.net.server;

import dev.madang.engine.Cadence;
import dev.madang.engine.Catalog;
import dev.madang.engine.Records;
import dev.madang.engine.Viewer;
import dev.madang.net.wire.Motion;
import dev.madang.net.wire.Protocol;
import dev.madang.net.wire.Version;
import dev.madang.state.Networked;
import org.jspecify.annotations.Nullable;

/**
 * The recent versions of one actor for one kind of viewer, which all clients of that kind share. When it looks at the
 * actor depends only on what that viewer can see, so not even the timing of packets gives a hidden change away.
 */
final class ViewHistory {
    private static final int PRUNE_EVERY = 16;

    /** Neighbours by number are updated together, so that their entries share a head. */
    private static final int ACTORS_PER_PHASE = 32;

    final Viewer viewer;
    /** How many clients use it. */
    int users;

    private final Catalog catalog;
    private final int tickRate;
    private final int snapshotInterval;
    private final double busyInterval;
    private final double quietInterval;
    private final long phase;
    private final @Nullable MotionTracker tracker;
    private Published newest;
    private boolean outdated;
    private boolean fieldsOutdated;
    private boolean reparented;
    private int sincePruning;

    ViewHistory(Catalog catalog, int tickRate, NetActor actor, Viewer viewer, long frame) {
        this.catalog = catalog;
        this.tickRate = tickRate;
        this.viewer = viewer;
        Networked settings = actor.type.networked();
        snapshotInterval = Cadence.snapshotInterval(tickRate);
        busyInterval = viewer.predicts() ? snapshotInterval : Cadence.updateInterval(tickRate, settings.frequency());
        quietInterval = viewer.predicts() || settings.quietFrequency() <= 0
                ? busyInterval
                : Math.max(busyInterval, Cadence.updateInterval(tickRate, settings.quietFrequency()));
        // Spreads slow actors over the snapshots.
        phase = actor.number / ACTORS_PER_PHASE * snapshotInterval;
        int[] view = Records.view(catalog, actor.record(), viewer);
        tracker = viewer.rounds() ? new MotionTracker(settings, view, frame) : null;
        newest = new Published(new Version(view, null), frame, null);
    }

    Published newest() {
        return newest;
    }

    boolean isSlow() {
        return busyInterval > snapshotInterval;
    }

    /** Returns the frames for which the newest version, once sent, need not be sent again. A new parent cannot wait. */
    double patience() {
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
        boolean quiet = frame - newest.frame > tickRate && newest.version.motion() == null;
        boolean newParent = Records.parent(record) != Records.parent(newest.version.view());
        if (!isPending() || !(newParent || isDue(frame, quiet ? quietInterval : busyInterval))) {
            return false;
        }
        long lastDue = frame - snapshotInterval;
        while (!isDue(lastDue, busyInterval)) {
            lastDue -= snapshotInterval;
        }
        outdated = false;
        Version last = newest.version;
        Motion motion = tracker == null ? null : tracker.follow(record, frame, frame - lastDue);
        int[] view = last.view();
        if (fieldsOutdated || motion == null) {
            view = Records.view(catalog, record, viewer);
            if (motion != null) {
                System.arraycopy(
                        last.view(), Records.POSITION, view, Records.POSITION, Records.POSE_END - Records.POSITION);
            }
        }
        fieldsOutdated = false;
        boolean sameView = view == last.view() || Records.same(view, last.view());
        if (sameView && motion == last.motion()) {
            return false;
        }
        newest.replacedAfter(lastDue);
        reparented = newParent;
        newest = new Published(new Version(sameView ? last.view() : view, motion), frame, newest);
        if (++sincePruning == PRUNE_EVERY || view.length > 256) {
            prune(frame);
        }
        return true;
    }

    /** Returns the version that a snapshot had, searching back from one; null if it is too old to be a baseline. */
    static @Nullable Published at(long snapshot, @Nullable Published from, long now) {
        Published version = from;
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
        Published kept = newest;
        while (kept.older != null && frame - kept.older.heldUntil <= Protocol.WINDOW) {
            kept = kept.older;
        }
        kept.older = null;
    }
}
