package dev.madang.net.internal.server;

import org.jspecify.annotations.Nullable;

/**
 * Finds how many bytes a second one client's link carries. Loss alone says nothing, since radios lose packets at any
 * rate. A round trip that has grown says that a queue is filling, and what arrives meanwhile is all that the link can do.
 * So this then sends less until the queue is empty, and afterwards raises the rate again step by step. Times are in seconds.
 */
final class CongestionControl {
    /** Enough for a client's own actors and a trickle of others. */
    private static final double LEAST = 4000;

    private static final double UNLIMITED = 1e6;

    /** The wait in a queue, beyond jitter, at which a link counts as full, and that at which it counts as drained. */
    private static final double FULL = 0.1;

    private static final double DRAINED = 0.04;

    /** How long a lower rate is tried before its effect on the round trip is judged, and the least that counts as one. */
    private static final double TRIAL = 0.25;

    private static final double EFFECT = 0.025;

    private static final double EXCESS_LOSS = 0.25;
    /** The bytes that may be under way before a link has shown what it carries. */
    private static final double FIRST_WINDOW = 20_000;

    private static final double TOLERATED_MISSES = 0.003;

    /** A client waits no longer than this many snapshots for one that is lost. */
    private static final int MOST_COPIES = 4;

    private final LinkMeter meter = new LinkMeter();
    private double now;
    private double rate = UNLIMITED;
    private double shortestRoundTrip = Double.POSITIVE_INFINITY;
    private double settledAt;
    private @Nullable Drain drain;

    /** One episode of sending less, to empty a queue. */
    private static final class Drain {
        final double rateBefore;
        double capacity;
        double trialStart;
        double roundTripAtStart = Double.NaN;
        int trialsWithoutEffect;

        Drain(double rateBefore) {
            this.rateBefore = rateBefore;
        }
    }

    void elapse(double seconds) {
        now += seconds;
    }

    double bytesPerSecond() {
        return rate;
    }

    /** Returns how many more bytes may be under way. News of a queue takes a round trip, and this bounds it until then. */
    double room() {
        double proven = Double.isFinite(shortestRoundTrip)
                ? 1.5 * meter.deliveryRate(now) * (shortestRoundTrip + 2 * meter.jitter() + FULL)
                : 0;
        return Math.max(0, Math.max(FIRST_WINDOW, proven) - meter.bytesInFlight());
    }

    /** Returns how long an acknowledgement may take before its datagram is likely to be lost. */
    double acknowledgementTime() {
        return meter.roundTrip() + 2 * meter.jitter();
    }

    /** Returns how many datagrams in a row should carry something, for one of them to arrive. */
    int copiesToOutlastLoss() {
        int copies = 1;
        for (double miss = meter.loss(); miss > TOLERATED_MISSES && copies < MOST_COPIES; miss *= meter.loss()) {
            copies++;
        }
        return copies;
    }

    void sent(long sequence, int bytes, boolean leads) {
        meter.sent(sequence, bytes, leads, now);
    }

    /** Counts bytes of the stream as delivered. A link that a transfer fills would otherwise seem to carry only its datagrams. */
    void chunksArrived(long bytes) {
        meter.delivered(bytes, now);
    }

    /** Says that this rate has held something back for a while. It rises slowly near the last limit, and then ever faster. */
    void wantMore(double seconds) {
        if (drain == null && room() > 0) {
            double secondsSettled = now - settledAt;
            rate = Math.min(
                    UNLIMITED, rate * (1 + seconds * Math.min(1, 0.03 + 0.01 * secondsSettled * secondsSettled)));
        }
    }

    void acknowledge(long sequence, int arrivedBits) {
        if (!meter.acknowledge(sequence, arrivedBits, now)) {
            return;
        }
        shortestRoundTrip = Math.min(shortestRoundTrip, meter.roundTrip());
        if (drain != null) {
            follow(drain);
        } else if (meter.newestSentAt() < settledAt) {
            meter.forgetLoss();
        } else if (queue() > FULL) {
            drain = new Drain(rate);
            cut(drain);
        } else if (meter.excessLoss() > EXCESS_LOSS) {
            settle(Math.max(0.95 * meter.deliveryRate(now), 0.7 * Math.min(rate, 3 * meter.deliveryRate(now))));
        }
    }

    private double queue() {
        return meter.roundTrip() - shortestRoundTrip - 1.5 * meter.jitter();
    }

    private void cut(Drain episode) {
        episode.capacity = Math.min(rate, meter.deliveryRate(now));
        rate = Math.max(LEAST, episode.capacity * (queue() > 2 * FULL ? 0.4 : 0.7));
        beginTrial(episode);
    }

    private void beginTrial(Drain episode) {
        episode.trialStart = now;
        episode.roundTripAtStart = Double.NaN;
    }

    private void follow(Drain episode) {
        double intoTrial = meter.newestSentAt() - episode.trialStart;
        if (queue() < DRAINED) {
            settle(intoTrial < 0 ? episode.rateBefore : 0.95 * episode.capacity);
        } else if (intoTrial < 0) {
            // What was sent before the cut is still arriving, so this is what the link carries, and it may be a lot.
            episode.capacity = Math.min(episode.capacity * 1.05, Math.max(meter.deliveryRate(now), rate));
            rate = Math.max(LEAST, Math.min(rate, episode.capacity * (queue() > 2 * FULL ? 0.4 : 0.7)));
        } else if (Double.isNaN(episode.roundTripAtStart)) {
            episode.roundTripAtStart = meter.roundTrip();
        } else if (intoTrial > TRIAL) {
            judgeTrial(episode, meter.roundTrip() - episode.roundTripAtStart);
        }
    }

    private void judgeTrial(Drain episode, double change) {
        if (change > EFFECT && rate > LEAST) {
            cut(episode);
        } else if (change < -EFFECT) {
            episode.trialStart = meter.newestSentAt();
            episode.roundTripAtStart = meter.roundTrip();
        } else if (++episode.trialsWithoutEffect < 2 && rate > LEAST) {
            rate = Math.max(LEAST, rate / 2);
            beginTrial(episode);
        } else {
            // The delay is not of this sender's making: the path has grown longer, or others fill it.
            shortestRoundTrip = meter.roundTrip();
            settle(episode.rateBefore);
        }
    }

    private void settle(double next) {
        rate = Math.max(LEAST, next);
        drain = null;
        settledAt = now;
        meter.forgetLoss();
    }
}
