package dev.madang.net.internal.client;

import dev.madang.internal.engine.TimeState;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The server's tick at each recent frame. The two drift apart in a pause or a rewind. */
final class FrameTicks {
    private static final int MAX_FRAMES = 1024;

    private final NavigableMap<Long, TimeState> timeStates = new TreeMap<>();

    void add(long frame, TimeState timeState) {
        timeStates.put(frame, timeState);
        if (timeStates.size() > MAX_FRAMES) {
            timeStates.pollFirstEntry();
        }
    }

    /** Returns the tick at a time, and forgets the frames before it. At least one frame must have been added. */
    double at(double time) {
        Map.Entry<Long, TimeState> before = timeStates.floorEntry((long) time);
        before = before == null ? timeStates.firstEntry() : before;
        FrameMaps.removeBefore(timeStates, before.getKey());
        Map.Entry<Long, TimeState> after = timeStates.higherEntry(before.getKey());
        TimeState timeState = before.getValue();
        double ticksPerFrame = after == null
                ? (timeState.paused() ? 0 : 1)
                : (double) (after.getValue().tick() - timeState.tick()) / (after.getKey() - before.getKey());
        return timeState.tick() + (time - before.getKey()) * ticksPerFrame;
    }
}
