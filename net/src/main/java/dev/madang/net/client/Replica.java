package dev.madang.net.client;

import dev.madang.engine.Records;
import dev.madang.engine.Viewer;
import dev.madang.net.wire.Protocol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the server has said of one actor lately, in order of frame. */
final class Replica {
    /** A view, or {@link Records#NONE} once the actor is gone. */
    @SuppressWarnings("ArrayRecordComponent")
    record Sample(long frame, Viewer viewer, int[] view) {
        boolean isPresent() {
            return Records.exists(view);
        }

        boolean isPredicted() {
            return isPresent() && viewer.predicts();
        }
    }

    final long number;
    /** The actor's id, or 0 if all that has arrived is that it is gone. */
    long id;
    /** The number of the last reliable message that needs this actor. */
    long neededUntil;
    /** Whether prediction has the actor, so that interpolation leaves it alone. */
    boolean predicted;
    /** The newest frame that said anything of it. */
    long heardAt;
    /** The frame at which prediction let go of it. Interpolation, which is behind, waits there. */
    long notBefore;

    private final List<Sample> samples = new ArrayList<>(2);

    Replica(long number) {
        this.number = number;
    }

    /** Adds a sample, and forgets those that no datagram newer than a frame can need. */
    void add(Sample sample, long newestDatagram) {
        heardAt = Math.max(heardAt, sample.frame);
        int at = samples.size();
        while (at > 0 && samples.get(at - 1).frame > sample.frame) {
            at--;
        }
        if (at == 0
                || (samples.get(at - 1).frame != sample.frame
                        && (sample.isPresent() || samples.get(at - 1).isPresent()))) {
            samples.add(at, sample);
        }
        // A datagram may be one window old, and its baseline another. One older sample may still hold at that time.
        while (samples.size() > 1
                && samples.get(1).isPresent()
                && samples.get(1).frame < newestDatagram - 2L * Protocol.WINDOW) {
            samples.remove(0);
        }
    }

    Sample newest() {
        return samples.get(samples.size() - 1);
    }

    /** Returns the sample that holds at a time, or null if the first is later. */
    @Nullable
    Sample at(double time) {
        for (int i = samples.size() - 1; i >= 0; i--) {
            if (samples.get(i).frame <= time) {
                return samples.get(i);
            }
        }
        return null;
    }

    @Nullable
    Sample after(double time) {
        Sample first = null;
        for (int i = samples.size() - 1; i >= 0 && samples.get(i).frame > time; i--) {
            first = samples.get(i);
        }
        return first;
    }

    /** Returns the view nearest before a frame, or else the first; null if the actor had gone by the frame before. */
    @Nullable
    Sample forMessageAt(long frame) {
        Sample found = null;
        for (Sample sample : samples) {
            if (!sample.isPresent() && sample.frame < frame) {
                return null;
            }
            if (sample.isPresent() && (found == null || sample.frame <= frame)) {
                found = sample;
            }
        }
        return found;
    }
}
