package dev.madang.benchmarks.navigation;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.benchmarks.navigation.Trips.Trip;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each side's check on small maps, without the measuring. */
class GridPathRowTest {
    @ParameterizedTest
    @EnumSource(Layout.class)
    void eachSideAgreesWithDijkstra(Layout layout) {
        Trips trips = new Trips(layout, 96);
        for (GridPathRow.Side side : List.of(new GridPathRow.Ours(trips), new GdxPaths(trips))) {
            side.findAll();

            assertThatCode(side::checkWork).doesNotThrowAnyException();
        }
    }

    @Test
    void theCheckNoticesADetour() {
        Trips trips = new Trips(Layout.ROOMS, 96);
        Trip trip = trips.all.get(0);
        GridPathRow.Side side = new GridPathRow.Ours(trips);
        side.find(trip);
        List<Vec2> steps = new ArrayList<>(side.steps());
        steps.addAll(0, List.of(steps.get(0), trip.from()));

        assertThatThrownBy(() -> trips.checkSteps(trip, steps)).hasMessageContaining("ended at");
    }
}
