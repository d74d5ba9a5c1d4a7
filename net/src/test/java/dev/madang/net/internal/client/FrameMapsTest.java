package dev.madang.net.internal.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class FrameMapsTest {
    @Test
    void onlyEarlierFramesAreRemoved() {
        NavigableMap<Long, String> byFrame = new TreeMap<>(Map.of(1L, "a", 4L, "b", 5L, "c", 9L, "d"));

        FrameMaps.removeBefore(byFrame, 5);
        assertThat(byFrame).containsOnlyKeys(5L, 9L);

        FrameMaps.removeBefore(byFrame, 10);
        assertThat(byFrame).isEmpty();
    }
}
