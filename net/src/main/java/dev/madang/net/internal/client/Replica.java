package dev.madang.net.internal.client;

import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.math.Vec3;
import dev.madang.net.internal.wire.PosePrecision;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the server has said of one actor lately, in order of frame. */
final class Replica {
    /**
     * A version, or {@link #ABSENT} from when the actor is gone.
     *
     * @param ropeWords what its ropes take beyond what they share with its baseline's
     */
    record Sample(long frame, Recipient recipient, Version version, long ropeWords) {
        Sample(long frame, Recipient recipient, Version version) {
            this(frame, recipient, version, 0);
        }

        boolean isPresent() {
            return Records.exists(version.projection());
        }

        boolean isPredicted() {
            return isPresent() && recipient.predicts();
        }

        /** Returns the projection, which for a predicted actor has the exact pose. */
        int[] projection() {
            return version.projection();
        }
    }

    static final Version ABSENT = new Version(Records.NONE, null);

    final long number;
    /** The actor's id, or 0 if all that has arrived is that it is gone. */
    long id;

    @Nullable
    PosePrecision precision;
    /** How many frames further in the past than others it is shown, because its updates are that much rarer. */
    int extraDelay;
    /** The number of the last reliable packet that needs this actor. */
    long neededUntil;
    /** Whether prediction has the actor, so that interpolation leaves it alone. */
    boolean predicted;
    /** The last sample that prediction was checked against. */
    @Nullable
    Sample confirmed;
    /** The sample of the last transfer, which the server may use as a baseline however old it is. */
    @Nullable
    Sample transferred;

    /** The newest frame that said anything of it. */
    long heardAt;
    /** The frame at which prediction let go of it. Interpolation, which is behind, waits there. */
    long notBefore;

    /** The last snapshot at which the server said that prediction will soon let go of it. */
    long leavingAt = Long.MIN_VALUE;

    boolean isPawn;

    /** How far it has been drawn from the truth, and where that was last; null until it has been measured. */
    @Nullable
    Distances errors;

    @Nullable
    Vec3 lastMeasured;

    /** The time since which its sample has named a parent that is not in the world, or NaN. */
    double orphanedAt = Double.NaN;

    private final List<Sample> samples = new ArrayList<>(2);
    private long reserved;

    Replica(long number) {
        this.number = number;
    }

    /** Adds a sample, forgets those that no datagram newer than a frame can need, and returns the words gained. */
    long add(Sample sample, long newestDatagram) {
        int at = samples.size();
        while (at > 0 && samples.get(at - 1).frame > sample.frame) {
            at--;
        }
        if (at > 0 && samples.get(at - 1).frame == sample.frame) {
            return 0;
        }
        // Of a run of absences, the last matters too: a late datagram may yet put a projection before it.
        if (at > 1
                && !sample.isPresent()
                && !samples.get(at - 1).isPresent()
                && !samples.get(at - 2).isPresent()) {
            samples.set(at - 1, sample);
            return 0;
        }
        samples.add(at, sample);
        long gained = wordCountOf(sample);
        // A datagram may be one window old, and its baseline another. One older projection may still hold at that time.
        int oldestNeeded = 0;
        for (int i = 1; i < samples.size() && samples.get(i).frame < newestDatagram - 2L * Protocol.WINDOW; i++) {
            oldestNeeded = samples.get(i).isPresent() ? i : oldestNeeded;
        }
        for (; oldestNeeded > 0; oldestNeeded--) {
            gained -= wordCountOf(samples.remove(0));
        }
        return gained;
    }

    /**
     * Counts a version's full length for as long as the actor lasts, and returns the words gained. A sample that is forgotten
     * may live on, in the ropes of later ones or as the last transfer.
     */
    long reserve(long fullLength) {
        long gained = Math.max(0, fullLength - reserved);
        reserved += gained;
        return gained;
    }

    void showWords(Consumer<int[]> marker) {
        Stream.concat(samples.stream(), Stream.of(confirmed, transferred).filter(Objects::nonNull))
                .forEach(sample -> marker.accept(sample.projection()));
    }

    long wordCount() {
        return reserved + samples.stream().mapToLong(Replica::wordCountOf).sum();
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

    /** Returns the time at which to show this actor while others are shown at a time. */
    double ownTime(double time) {
        return Math.max(delayedTime(time), (double) notBefore);
    }

    /** Returns that time as it would be had the actor never been predicted. */
    double delayedTime(double time) {
        double own = time - extraDelay;
        Sample then = extraDelay == 0 ? null : at(own);
        // It appears on time, and waits.
        Sample first = extraDelay == 0 || (then != null && then.isPresent()) ? null : after(own);
        own = first == null ? own : Math.min(time, (double) first.frame);
        return extraDelay == 0 ? own : lastReparenting(own, time);
    }

    /** It changes parent on time too, since the old one may be gone by then. Returns {@code from} if it does not. */
    private double lastReparenting(double from, double to) {
        for (int i = samples.size() - 1; i > 0 && samples.get(i).frame > from; i--) {
            Sample now = samples.get(i);
            Sample before = samples.get(i - 1);
            if (now.frame <= to
                    && now.isPresent()
                    && before.isPresent()
                    && Records.parent(now.projection()) != Records.parent(before.projection())) {
                return (double) now.frame;
            }
        }
        return from;
    }

    /** Returns the projection nearest before a frame, or else the first; null if the actor had gone by the frame before. */
    @Nullable
    Sample forMessageAt(long frame) {
        Sample before = at(frame - 1.0);
        Sample now = at((double) frame);
        if (now != null && now.isPresent()) {
            return now;
        }
        if (before != null) {
            return before.isPresent() ? before : null;
        }
        return samples.stream().filter(Sample::isPresent).findFirst().orElse(null);
    }

    /** Returns a sample's projection as posed at a time. */
    int[] projectionOf(Sample sample, double time) {
        return precision == null ? sample.projection() : sample.version.at(time, precision);
    }

    private static long wordCountOf(Sample sample) {
        return 64L + sample.projection().length + sample.ropeWords();
    }
}
