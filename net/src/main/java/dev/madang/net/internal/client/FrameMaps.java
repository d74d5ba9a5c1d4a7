package dev.madang.net.internal.client;

import java.util.NavigableMap;

/** Trims maps whose keys are frames. */
final class FrameMaps {
    private FrameMaps() {}

    /** Removes the entries before a frame. It avoids {@code headMap(frame).clear()}, which under TeaVM empties the map. */
    static void removeBefore(NavigableMap<Long, ?> byFrame, long frame) {
        while (!byFrame.isEmpty() && byFrame.firstKey() < frame) {
            byFrame.pollFirstEntry();
        }
    }
}
