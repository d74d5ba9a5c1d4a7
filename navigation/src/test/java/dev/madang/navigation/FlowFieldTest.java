package dev.madang.navigation;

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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlowFieldTest {
    private static final int SEEDS = Integer.getInteger("navigation.seeds", 20);
    private static final float FAR = Float.POSITIVE_INFINITY;

    private final FlowField<Integer> field = new FlowField<>(COST);

    @ParameterizedTest
    @CsvSource({"false, Infinity", "true, Infinity", "false, 25", "true, 40"})
    void itAgreesWithDijkstraAndAFreshFieldThroughMovesEditsAndRewinds(boolean mixed, float range) {
        FlowField<Integer> old = new FlowField<>(COST, range);
        for (int seed = 0; seed < SEEDS; seed++) {
            Maps maps = new Maps(seed, mixed);
            List<Vec2> goals = new ArrayList<>(List.of(maps.anyPoint(), maps.anyPoint()));
            for (int round = 0; round < 25; round++) {
                if (maps.random.nextBoolean()) {
                    maps.change();
                }
                move(goals, maps);
                Grid<Integer> grid = maps.grid();
                Dijkstra truth = new Dijkstra(grid, sources(grid, goals));
                FlowField<Integer> fresh = new FlowField<>(COST, range);
                List<Vec2> wrong = new ArrayList<>();
                for (int y = 0; y < grid.height(); y++) {
                    for (int x = 0; x < grid.width(); x++) {
                        Vec2 at = centre(x, y);
                        long cost = truth.to(x, y);
                        float expected = cost == Dijkstra.NO_WAY || cost > range * 140 ? FAR : (float) (cost / 140.0);
                        Vec2 heading = old.direction(grid, goals, at);
                        int nextX = x + Math.round(heading.x()), nextY = y + Math.round(heading.y());
                        boolean right = !Maps.isOpen(grid, x, y)
                                || (old.distance(grid, goals, at) == expected
                                        && (expected == FAR
                                                ? heading.equals(Vec2.ZERO)
                                                : cost == 0
                                                        || cost - truth.to(nextX, nextY)
                                                                == Dijkstra.step(grid, x, y, nextX, nextY)));
                        if (!right || !heading.equals(fresh.direction(grid, goals, at))) {
                            wrong.add(at);
                        }
                    }
                }
                assertThat(wrong).as("seed %d, round %d", seed, round).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whoeverFollowsItArrivesWithoutEnteringAWall(boolean mixed) {
        int arrived = 0;
        for (int seed = 0; seed < SEEDS * 5; seed++) {
            Maps maps = new Maps(seed, mixed);
            List<Vec2> goals = List.of(maps.openPoint(), maps.openPoint());
            Vec2 at = maps.openPoint();
            Grid<Integer> grid = maps.grid();
            if (field.distance(grid, goals, at) == FAR) {
                continue;
            }
            for (int step = 0; at.distanceTo(goals.get(0)) > 0.1f && at.distanceTo(goals.get(1)) > 0.1f; step++) {
                at = at.plus(field.direction(grid, goals, at).times(0.08f));
                assertThat(step < 10_000 && Maps.isOpen(grid, (int) at.x(), (int) at.y()))
                        .as("seed %d", seed)
                        .isTrue();
            }
            arrived++;
        }
        assertThat(arrived).isGreaterThan(SEEDS);
    }

    @Test
    void aPointInAWallIsLedOutAndAGoalInOneIsApproached() {
        Grid<Integer> grid = Maps.of("#...#");
        List<Vec2> goals = List.of(centre(4, 0));

        assertThat(field.direction(grid, goals, centre(0, 0))).isEqualTo(Vec2.X);
        assertThat(field.distance(grid, goals, centre(0, 0))).isEqualTo(2);
        assertThat(field.direction(grid, goals, centre(3, 0))).isEqualTo(Vec2.X);
        assertThat(field.distance(grid, goals, new Vec2(-0.5f, 0))).isEqualTo(FAR);
        assertThat(field.direction(grid, List.of(), centre(1, 0))).isEqualTo(Vec2.ZERO);
    }

    @Test
    void inAGoalsCellItAimsAtTheGoalToWithinTwoDegrees() {
        Grid<Integer> grid = Maps.of(".");
        for (float angle = -179; angle < 180; angle += 0.37f) {
            Vec2 heading = field.direction(
                    grid, List.of(centre(0, 0).plus(Vec2.fromAngle(angle).times(0.4f))), centre(0, 0));

            assertThat(heading.signedAngleTo(Vec2.fromAngle(angle))).isCloseTo(0, within(2f));
            assertThat(heading.length()).isCloseTo(1, within(1e-6f));
        }
        assertThat(field.direction(grid, List.of(centre(0, 0)), centre(0, 0))).isEqualTo(Vec2.ZERO);
    }

    @Test
    void askingAgainReadsNoCellAndAnEditReadsOne() {
        int[] reads = {0};
        FlowField<Integer> counting = new FlowField<>(cell -> {
            reads[0]++;
            return cell;
        });
        StateGrid<Integer> grid = new StateGrid<>(50, 1, 1);
        counting.distance(grid, List.of(centre(0, 0)), centre(9, 0));
        counting.distance(grid, List.of(centre(1, 0)), centre(9, 0));
        grid.set(5, 0, 3);

        assertThat(counting.distance(grid, List.of(centre(1, 0)), centre(9, 0))).isEqualTo(10);
        assertThat(reads[0]).isEqualTo(51);
    }

    @Test
    void badInputIsNamedAndLeavesTheFieldSound() {
        Grid<Integer> grid = Maps.of("....");
        field.distance(grid, List.of(centre(0, 0), centre(0, 0)), centre(3, 0));

        assertThatThrownBy(() -> new FlowField<>(COST, -1)).hasMessageContaining("range");
        assertThatThrownBy(() -> field.distance(grid, List.of(centre(2, 0), new Vec2(0, Float.NaN)), Vec2.ZERO))
                .hasMessageContaining("goal must be finite");
        assertThat(field.distance(grid, List.of(centre(2, 0), centre(0, 0)), centre(3, 0)))
                .isEqualTo(1);
    }

    private static void move(List<Vec2> goals, Maps maps) {
        int kind = maps.random.nextInt(8);
        if (kind == 0 || goals.isEmpty()) {
            goals.add(maps.anyPoint());
        } else if (kind == 1) {
            goals.remove(maps.random.nextInt(goals.size()));
        } else if (kind > 3) {
            goals.replaceAll(goal -> goal.plus(Vec2.fromAngle(maps.random.nextInt(360))));
        }
    }

    private static List<Vec2> sources(Grid<Integer> grid, List<Vec2> goals) {
        List<Vec2> sources = new ArrayList<>();
        for (Vec2 goal : goals) {
            int x = (int) Math.floor(goal.x()), y = (int) Math.floor(goal.y());
            if (Maps.isOpen(grid, x, y)) {
                sources.add(goal);
            } else if (grid.contains(x, y)) {
                for (int[] side : new int[][] {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
                    if (Maps.isOpen(grid, side[0], side[1])) {
                        sources.add(centre(side[0], side[1]));
                    }
                }
            }
        }
        return sources;
    }
}
