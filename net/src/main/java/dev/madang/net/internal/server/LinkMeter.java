package dev.madang.net.internal.server;

import dev.madang.net.transport.Link;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;

/** Measures one client's link from the acknowledgements of snapshots. Times are in seconds. */
final class LinkMeter {

    private static final double DELIVERY_SECONDS = 0.4;
    private static final double GAIN = 1.0 / 32;
    private static final int LOSS_DATAGRAMS = 256;

    /** More than a link that still works can have under way. */
    private static final int MAX_UNSETTLED = 1024;

    private record Sent(long sequence, double time, int bytes, long bytesSoFar, boolean leads) {}

    private record Delivery(double time, long bytes) {}

    private final Deque<Sent> unsettled = new ArrayDeque<>();
    private final Deque<Delivery> delivered = new ArrayDeque<>();
    private final double[] samples = new double[5];
    private long sampleCount;
    private long newestSequence;
    private double firstArrival = Double.NaN;
    private long deliveredBytes;
    private long bytesSent;
    private long bytesPassed;
    private double newestSentAt;
    private double roundTrip;
    private double jitter;
    private long settled;
    private double loss;
    private double leadingLoss;
    private double trailingLoss;

    /** {@code leads} tells whether it is the first of its snapshot. */
    void sent(long sequence, int bytes, boolean leads, double now) {
        bytesSent += bytes + Link.HEADER_BYTES;
        unsettled.add(new Sent(sequence, now, bytes + Link.HEADER_BYTES, bytesSent, leads));
        if (unsettled.size() > MAX_UNSETTLED) {
            unsettled.remove();
        }
    }

    /** Takes an acknowledgement, and tells whether it has given a new round trip. */
    boolean acknowledge(long sequence, int arrivedBits, double now) {
        boolean sampled = false;
        for (Iterator<Sent> each = unsettled.iterator(); each.hasNext(); ) {
            Sent sent = each.next();
            long age = sequence - sent.sequence;
            if (age < 0) {
                break;
            }
            boolean arrived = age < Integer.SIZE && (arrivedBits >>> age & 1) != 0;
            if (arrived) {
                delivered(sent.bytes, now);
            }
            if (arrived || age >= Integer.SIZE) {
                each.remove();
                settle(sent, arrived);
            }
            // Only the newest says how long the link takes. The others may have waited for a slow client.
            if (arrived && age == 0 && sequence > newestSequence) {
                sample(sent, now);
                sampled = true;
            }
        }
        while (!delivered.isEmpty() && delivered.getFirst().time <= now - DELIVERY_SECONDS) {
            deliveredBytes -= delivered.remove().bytes;
        }
        return sampled;
    }

    void delivered(long bytes, double now) {
        // The first datagram to arrive begins the time that is measured, and so is no part of it.
        if (sampleCount > 0 && bytes > 0) {
            delivered.add(new Delivery(now, bytes));
            deliveredBytes += bytes;
        }
    }

    /** Returns the median of the last few, so that one packet which was held up or a stalled server does not count. */
    double roundTrip() {
        return roundTrip;
    }

    double jitter() {
        return jitter;
    }

    /** Returns when the newest datagram that has arrived was sent. */
    double newestSentAt() {
        return newestSentAt;
    }

    /** Returns the bytes that were sent after the newest datagram that has arrived. */
    long bytesInFlight() {
        return bytesSent - bytesPassed;
    }

    /** Returns the bytes a second that have arrived lately. */
    double deliveryRate(double now) {
        return deliveredBytes == 0
                ? 0
                : deliveredBytes / Math.max(0.05, Math.min(DELIVERY_SECONDS, now - firstArrival));
    }

    /** Returns the share of datagrams that were lost, over the last several seconds. */
    double loss() {
        return loss;
    }

    /** Random loss strikes all of a snapshot's datagrams alike. A queue that is too short for them drops the later ones. */
    double excessLoss() {
        return trailingLoss - leadingLoss;
    }

    void forgetLoss() {
        trailingLoss = leadingLoss;
    }

    private void settle(Sent sent, boolean arrived) {
        loss += ((arrived ? 0 : 1) - loss) / Math.min(++settled, LOSS_DATAGRAMS);
        if (sent.leads) {
            leadingLoss += ((arrived ? 0 : 1) - leadingLoss) * GAIN;
        } else {
            trailingLoss += ((arrived ? 0 : 1) - trailingLoss) * GAIN;
        }
    }

    private void sample(Sent sent, double now) {
        double sample = now - sent.time;
        if (sampleCount == 0) {
            Arrays.fill(samples, sample);
            firstArrival = now;
        }
        jitter += (Math.abs(sample - samples[(int) (sampleCount++ % samples.length)]) - jitter) * GAIN;
        samples[(int) (sampleCount % samples.length)] = sample;
        double[] sorted = samples.clone();
        Arrays.sort(sorted);
        roundTrip = sorted[sorted.length / 2];
        newestSequence = sent.sequence;
        newestSentAt = sent.time;
        bytesPassed = sent.bytesSoFar;
    }
}
