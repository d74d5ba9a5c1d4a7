package dev.madang.net.internal.client;

import dev.madang.internal.engine.TimeState;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The server's tick at each recent frame. The two drift apart in a pause or a rewind. */
final class FrameTicks {
    private static final int MAX_FRAMES = 1024;

    private final NavigableMap<Long, TimeState> paces = new TreeMap<>();

    void add(long frame, TimeState pace) {
        paces.put(frame, pace);
        if (paces.size() > MAX_FRAMES) {
            paces.pollFirstEntry();
        }
    }

    /** Returns the tick at a time, and forgets the frames before it. At least one frame must have been added. */
    double at(double time) {
        Map.Entry<Long, TimeState> before = paces.floorEntry((long) time);
        before = before == null ? paces.firstEntry() : before;
        FrameMaps.removeBefore(paces, before.getKey());
        Map.Entry<Long, TimeState> after = paces.higherEntry(before.getKey());
        TimeState pace = before.getValue();
        double ticksPerFrame = after == null
                ? (pace.paused() ? 0 : 1)
                : (double) (after.getValue().tick() - pace.tick()) / (after.getKey() - before.getKey());
        return pace.tick() + (time - before.getKey()) * ticksPerFrame;
    }
}
