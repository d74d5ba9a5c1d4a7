package dev.madang.navigation;

import static dev.madang.navigation.CellCost.WALL;
import static dev.madang.navigation.Maps.COST;
import static dev.madang.navigation.Maps.centre;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec2;
import dev.madang.state.Grid;
import dev.madang.state.StateGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathfinderTest {
    private static final int SEEDS = Integer.getInteger("navigation.seeds", 40);

    private final Pathfinder<Integer> finder = new Pathfinder<>(COST);
    private final Waypoints path = new Waypoints();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void stepsAgreeWithDijkstraThroughEditsAndRewinds(boolean mixed) {
        int reached = 0, missed = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Maps maps = new Maps(seed, mixed);
            for (int round = 0; round < 15; round++, maps.change()) {
                Vec2 from = maps.openPoint();
                Dijkstra truth = new Dijkstra(maps.grid(), List.of(from));
                for (int i = 0; i < 12; i++) {
                    Vec2 to = maps.anyPoint();
                    boolean found = finder.findSteps(maps.grid(), from, to, path);

                    Vec2 end = path.isOver() ? from : path.point(path.size() - 1);
                    assertThat(found).as("seed %d", seed).isEqualTo(truth.to(to) != Dijkstra.NO_WAY);
                    assertThat(costOfSteps(maps.grid(), from))
                            .as("seed %d", seed)
                            .isEqualTo(truth.to(end));
                    assertThat(path.cost()).isEqualTo((float) (truth.to(end) / 140.0));
                    assertThat(end.distanceTo(to)).isCloseTo(nearestGap(maps.grid(), truth, to), within(1e-4f));
                    reached += found ? 1 : 0;
                    missed += found ? 0 : 1;
                }
            }
        }
        assertThat(Math.min(reached, missed)).isGreaterThan(SEEDS * 20);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPathDoesNotDependOnWhatWasAskedBefore(boolean mixed) {
        Waypoints fresh = new Waypoints();
        for (int seed = 0; seed < SEEDS; seed++) {
            Maps maps = new Maps(seed, mixed);
            for (int round = 0; round < 15; round++, maps.change()) {
                Vec2 from = maps.anyPoint(), to = maps.anyPoint();
                finder.find(maps.grid(), from, to, 0.3f, path);
                new Pathfinder<>(COST).find(maps.grid(), from, to, 0.3f, fresh);

                assertThat(points(path)).as("seed %d", seed).isEqualTo(points(fresh));
                assertThat(path.cost()).isEqualTo(fresh.cost());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void smoothingKeepsTheRadiusClearAndIsNeverDearer(boolean mixed) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Maps maps = new Maps(seed, mixed);
            for (float radius : new float[] {0, 0.2f, 0.45f, 0.5f}) {
                Vec2 start = maps.openPoint(), goal = maps.anyPoint();
                Vec2 from = centre((int) start.x(), (int) start.y()), to = centre((int) goal.x(), (int) goal.y());
                boolean found = finder.findSteps(maps.grid(), from, to, path);
                float bySteps = path.cost();

                assertThat(finder.find(maps.grid(), from, to, radius, path)).isEqualTo(found);
                double sampled = walkClear(maps.grid(), from, radius);
                assertThat((double) path.cost()).as("seed %d", seed).isCloseTo(sampled, within(1 + sampled * 0.02));
                if (found) {
                    assertThat(path.cost()).as("seed %d", seed).isLessThanOrEqualTo(bySteps);
                }
                finder.find(maps.grid(), from, goal, radius, path);
                walkClear(maps.grid(), from, radius);
            }
        }
    }

    @Test
    void openGroundIsCrossedInOneLine() {
        Vec2 from = new Vec2(1.2f, 1.9f), to = new Vec2(37, 11.3f);

        assertThat(finder.find(new StateGrid<>(40, 20, 1), from, to, 0.4f, path))
                .isTrue();
        assertThat(points(path)).containsExactly(to);
        assertThat(path.cost()).isCloseTo(from.distanceTo(to), within(1e-4f));
    }

    @Test
    void aLineDoesNotCutThroughMud() {
        finder.find(Maps.of(".999.", ".999.", "....."), centre(0, 0), centre(4, 0), 0, path);

        assertThat(path.cost()).isLessThan(7);
    }

    @Test
    void aWayOutOfAWideDoorAndBackCanBeTheCheapest() {
        StateGrid<Integer> grid = new StateGrid<>(32, 16, 1);
        IntStream.range(0, 16).forEach(x -> grid.set(x, 8, 200));

        finder.findSteps(grid, centre(15, 6), centre(15, 10), path);

        assertThat(path.cost()).isLessThan(5);
    }

    @Test
    void wallsThatTouchAtACornerAreClosed() {
        assertThat(finder.find(Maps.of(".#", "#."), centre(0, 0), centre(1, 1), 0.25f, path))
                .isFalse();
        assertThat(points(path)).containsExactly(new Vec2(0.75f, 0.75f));
    }

    @Test
    void aGoalInAWallIsApproachedFromTheNearSide() {
        Grid<Integer> pillar = Maps.of(".....", "..#..", ".....");

        assertThat(finder.findSteps(pillar, centre(4, 1), centre(2, 1), path)).isFalse();
        assertThat(points(path)).containsExactly(centre(3, 1));
    }

    @Test
    void endsOutsideTheGridOrInAWallComeToTheNearestOpenCell() {
        Grid<Integer> grid = Maps.of("#...");

        assertThat(finder.find(grid, new Vec2(-50, 0.5f), new Vec2(1e30f, 0.5f), 0.5f, path))
                .isFalse();
        assertThat(path.point(0)).isEqualTo(centre(1, 0));
        finder.find(grid, centre(0, 0), new Vec2(90, 0.5f), 0.5f, path);
        assertThat(points(path)).containsExactly(centre(1, 0), centre(3, 0));
        assertThat(finder.find(Maps.of("##"), centre(0, 0), centre(1, 0), 0, path))
                .isFalse();
        assertThat(path.isOver()).isTrue();
    }

    @Test
    void anEditReadsItsOwnCellAlone() {
        int[] reads = {0};
        Pathfinder<Integer> counting = new Pathfinder<>(cell -> {
            reads[0]++;
            return cell;
        });
        StateGrid<Integer> grid = new StateGrid<>(50, 1, 1);
        counting.find(grid, centre(0, 0), centre(49, 0), 0, path);

        grid.set(20, 0, WALL);

        assertThat(counting.find(grid, centre(0, 0), centre(49, 0), 0, path)).isFalse();
        assertThat(reads[0]).isEqualTo(51);
    }

    @Test
    void badInputIsNamedAndLeavesThePathfinderSound() {
        StateGrid<Integer> grid = Maps.of("....");
        finder.findSteps(grid, centre(0, 0), centre(3, 0), path);
        grid.set(1, 0, 5);
        grid.set(2, 0, 0);

        assertThatThrownBy(() -> finder.findSteps(grid, centre(0, 0), centre(3, 0), path))
                .hasMessageContaining("(2, 0) costs 0");
        assertThatThrownBy(() -> finder.find(grid, Vec2.ZERO, Vec2.ONE, 0.6f, path))
                .hasMessageContaining("from 0 to 0.5");
        assertThatThrownBy(() -> finder.find(grid, Vec2.ZERO, new Vec2(Float.NaN, 0), 0, path))
                .hasMessageContaining("goal must be finite");
        grid.set(2, 0, 1);
        finder.findSteps(grid, centre(0, 0), centre(3, 0), path);
        assertThat(path.cost()).isEqualTo(7);
    }

    @Test
    void advancingGoesRoundCornersAndStopsOnTheEnd() {
        finder.findSteps(Maps.of("...", "##."), centre(0, 0), centre(2, 1), path);

        Vec2 at = path.advance(centre(0, 0), 2.25f);
        assertThat(at).isEqualTo(new Vec2(2.5f, 0.75f));
        assertThat(path.size()).isEqualTo(1);
        assertThat(path.advance(at, -1)).isEqualTo(at);
        assertThat(path.advance(at, 9)).isEqualTo(centre(2, 1));
        assertThat(path.isOver()).isTrue();
    }

    private static List<Vec2> points(Waypoints path) {
        return IntStream.range(0, path.size()).mapToObj(path::point).toList();
    }

    private long costOfSteps(Grid<Integer> grid, Vec2 from) {
        long cost = 0;
        int x = (int) from.x(), y = (int) from.y();
        for (Vec2 point : points(path)) {
            if (path.size() > 1 || !point.equals(centre(x, y))) {
                cost = Math.addExact(cost, Dijkstra.step(grid, x, y, (int) point.x(), (int) point.y()));
            }
            x = (int) point.x();
            y = (int) point.y();
        }
        return cost;
    }

    private static float nearestGap(Grid<Integer> grid, Dijkstra truth, Vec2 goal) {
        float gap = Float.POSITIVE_INFINITY;
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (truth.to(x, y) != Dijkstra.NO_WAY) {
                    gap = Math.min(gap, centre(x, y).distanceTo(goal));
                }
            }
        }
        return gap;
    }

    /** Samples the path finely, fails if it comes too near a wall, and returns its cost. */
    private double walkClear(Grid<Integer> grid, Vec2 from, float radius) {
        List<Vec2> line = new ArrayList<>(points(path));
        line.add(0, from);
        double cost = 0, clearance = 1;
        for (int i = 1; i < line.size(); i++) {
            Vec2 a = line.get(i - 1), b = line.get(i);
            int samples = 2 * (int) (1 + a.distanceTo(b) * 150);
            for (int sample = 0; sample < samples; sample++) {
                Vec2 at = a.lerp(b, (sample + 0.5f) / samples);
                cost += (double) grid.get((int) at.x(), (int) at.y()) * a.distanceTo(b) / samples;
                clearance = Math.min(clearance, clearance(grid, at));
            }
        }
        assertThat(clearance).isPositive().isGreaterThan(radius - 0.002);
        return cost;
    }

    private static double clearance(Grid<Integer> grid, Vec2 at) {
        double least = 1;
        for (int y = (int) at.y() - 1; y <= (int) at.y() + 1; y++) {
            for (int x = (int) at.x() - 1; x <= (int) at.x() + 1; x++) {
                if (!Maps.isOpen(grid, x, y)) {
                    Vec2 nearest = new Vec2(Math.max(x, Math.min(x + 1, at.x())), Math.max(y, Math.min(y + 1, at.y())));
                    least = Math.min(least, nearest.distanceTo(at));
                }
            }
        }
        return least;
    }
}
