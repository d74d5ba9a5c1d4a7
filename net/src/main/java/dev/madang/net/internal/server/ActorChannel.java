package dev.madang.net.internal.server;

import dev.madang.internal.record.Recipient;
import org.jspecify.annotations.Nullable;

/** What one client knows of one actor. */
final class ActorChannel {
    static final long NEVER = -1;

    private static final int INITIAL_BITS_ESTIMATE = 256;

    final NetActor actor;
    /** The actor's, kept here because packing reads it for every client. */
    final long number;

    VersionHistory history;
    /** False once the client is to lose it. */
    boolean shown = true;
    /** The frame of the last change of recipient, or of whether it is shown. */
    long since;
    /** The newest snapshot with this actor that the client has acknowledged, and the one before that. */
    long acked = NEVER;

    long ackedBefore = NEVER;
    /** The number of the last reliable packet that needs this actor to exist. */
    long neededUntil;
    /** Whether a version is on its way over the reliable stream. */
    boolean streaming;

    /** That version, until all of it has been sent. */
    @Nullable
    Transfer transfer;

    /** The version of the last transfer, which the client keeps as a baseline. */
    @Nullable
    EncodedVersion transferred;

    /** Whether its last entry was too large for a datagram. */
    boolean large;
    /** Whether the client predicts the actor, or has yet to hear that it no longer does. */
    boolean concernsPrediction;
    /** Whether it is on the list of those to send. */
    boolean queued;
    /** Whether the client has confirmed that it is gone, so that nothing is left to do. */
    boolean finished;

    /** The frame of the last packet that had it. */
    long sentAt = NEVER;

    long waitingSince;
    int lastBits = INITIAL_BITS_ESTIMATE;

    ActorChannel(NetActor actor, VersionHistory history, long frame) {
        this.actor = actor;
        number = actor.number;
        this.history = history;
        since = frame;
        concernsPrediction = history.recipient.predicts();
    }

    Recipient recipient() {
        return history.recipient;
    }

    boolean isGone() {
        return !shown || actor.gone;
    }

    boolean needsSending() {
        return !finished && (isGone() || acked < history.newest().frame);
    }

    /** Tells whether its newest version is on its way, and no further copy is due yet. A new actor never waits, as others may need it. */
    boolean mayWait(long frame, ResendSchedule resends) {
        if (!history.isSlow()) {
            return false;
        }
        long version = history.newest().frame;
        return !resends.isDue(frame - version, frame - sentAt, history.resendDelay())
                && sentAt >= Math.max(since, version)
                && acked != NEVER
                && !isGone()
                && !concernsPrediction;
    }

    /** Forgets the baselines, as when another recipient's projections have another layout. */
    void startOver(long frame) {
        since = frame;
        acked = NEVER;
        ackedBefore = NEVER;
        transferred = null;
        large = false;
        concernsPrediction |= recipient().predicts();
    }

    void acknowledge(long frame) {
        if (frame >= since && shown) {
            ackedBefore = frame > acked ? acked : frame < acked ? Math.max(ackedBefore, frame) : ackedBefore;
            acked = Math.max(acked, frame);
            concernsPrediction = recipient().predicts();
        }
    }
}
