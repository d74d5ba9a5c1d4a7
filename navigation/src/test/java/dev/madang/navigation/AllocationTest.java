package dev.madang.navigation;

import static dev.madang.navigation.CellCost.WALL;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.madang.math.Vec2;
import dev.madang.state.Grid;
import dev.madang.state.StateGrid;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AllocationTest {
    private static final int SIDE = 64;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final SplittableRandom random = new SplittableRandom(1);
    private final StateGrid<Integer> grid = new StateGrid<>(SIDE, SIDE, 1);
    private final Pathfinder<Integer> finder = new Pathfinder<>(Maps.COST);
    private final FlowField<Integer> field = new FlowField<>(Maps.COST);
    private final Sight<Integer> sight = new Sight<>(cell -> cell == WALL);
    private final Waypoints path = new Waypoints();
    private final List<Vec2> goals = Arrays.asList(Vec2.ONE, Vec2.ONE, Vec2.ONE);
    private final Vec2[] points = Stream.generate(() -> Maps.centre(random.nextInt(SIDE), random.nextInt(SIDE)))
            .limit(200)
            .toArray(Vec2[]::new);

    private double answers;
    private Vec2 heading = Vec2.ZERO;
    private final Grid.CellVisitor count = (x, y) -> answers++;

    @Test
    void nothingAllocatesOnceWarmThoughCellsAndGoalsChange() {
        for (int i = 0; i < SIDE * SIDE / 3; i++) {
            grid.set(random.nextInt(SIDE), random.nextInt(SIDE), i % 9 == 0 ? 4 : WALL);
        }

        // The JVM itself may allocate on this thread when it changes compiled code.
        long fewest = Long.MAX_VALUE;
        for (int round = 0; round < 6; round++) {
            fewest = Math.min(fewest, bytesOfARound());
        }

        assertThat(fewest).isZero();
        assertThat(answers).isGreaterThan(1000);
        assertThat(heading.length()).isLessThan(1.01f);
    }

    private long bytesOfARound() {
        long bytes = 0;
        for (int i = 0; i < points.length; i++) {
            Vec2 from = points[i], to = points[(i + 1) % points.length];
            int x = (int) to.x(), y = (int) from.y();
            grid.set(x, y, grid.get(x, y) == WALL ? 1 : WALL);
            goals.set(i % goals.size(), to);

            long before = threads.getCurrentThreadAllocatedBytes();
            answers += finder.find(grid, from, to, 0.3f, path) ? 1 : 0;
            answers += finder.findSteps(grid, to, from, path) ? 1 : 0;
            answers += Math.min(1, field.distance(grid, goals, from));
            heading = field.direction(grid, goals, from);
            answers += sight.canSee(grid, from, to) ? 1 : 0;
            sight.forEachVisible(grid, from, 12, count);
            bytes += threads.getCurrentThreadAllocatedBytes() - before;
        }
        return bytes;
    }
}
