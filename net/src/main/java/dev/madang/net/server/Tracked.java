package dev.madang.net.server;

import dev.madang.engine.Viewer;
import org.jspecify.annotations.Nullable;

/** What one client knows of one actor. */
final class Tracked {
    private static final long NEVER = -1;

    final NetActor actor;
    Viewer viewer;
    /** The number of the last reliable message that needs this actor to exist. */
    long neededUntil;
    /** Whether a whole view is on the reliable stream, and has not arrived yet. */
    boolean streaming;

    private long viewerSince;
    private long ackedFrame = NEVER;
    private boolean mayBePredicted;

    Tracked(NetActor actor, Viewer viewer) {
        this.actor = actor;
        this.viewer = viewer;
        mayBePredicted = viewer.predicts();
    }

    /** Another viewer's views have another layout, so none of them can be a baseline. */
    void setViewer(Viewer newViewer, long frame) {
        if (newViewer != viewer) {
            viewer = newViewer;
            viewerSince = frame;
            ackedFrame = NEVER;
            mayBePredicted |= viewer.predicts();
        }
    }

    void acknowledge(long frame) {
        if (frame >= viewerSince) {
            ackedFrame = Math.max(ackedFrame, frame);
            mayBePredicted = viewer.predicts();
        }
    }

    /** Tells whether the client predicts the actor, or has yet to hear that it no longer does. */
    boolean concernsPrediction() {
        return mayBePredicted;
    }

    boolean isKnown() {
        return ackedFrame != NEVER;
    }

    boolean isUpToDate() {
        return !actor.isGone() && ackedFrame >= newest().frame;
    }

    ViewHistory.Version newest() {
        return actor.history(viewer).newest();
    }

    ViewHistory.@Nullable Version baseline() {
        return actor.history(viewer).at(ackedFrame);
    }
}
