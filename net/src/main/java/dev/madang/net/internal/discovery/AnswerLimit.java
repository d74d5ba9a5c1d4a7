package dev.madang.net.internal.discovery;

import java.net.InetAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Limits a host's answers in each second, so that one sender can use up only a part of them. */
final class AnswerLimit {
    static final int FOR_ONE_SENDER = 10;
    static final int FOR_ALL = 200;

    private static final long WINDOW_NANOS = Duration.ofSeconds(1).toNanos();

    private final Map<InetAddress, Integer> answered = new HashMap<>();
    private int total;
    private long windowStart;

    boolean allows(InetAddress sender, long nanos) {
        if (total == 0 || nanos - windowStart >= WINDOW_NANOS) {
            windowStart = nanos;
            answered.clear();
            total = 0;
        }
        if (total == FOR_ALL || answered.getOrDefault(sender, 0) == FOR_ONE_SENDER) {
            return false;
        }
        answered.merge(sender, 1, Integer::sum);
        total++;
        return true;
    }
}
