package dev.madang.navigation;

import static dev.madang.navigation.CellCost.WALL;
import static dev.madang.navigation.Maps.centre;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.math.Vec2;
import dev.madang.state.Grid;
import dev.madang.state.StateGrid;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SightTest {
    private static final int SEEDS = Integer.getInteger("navigation.seeds", 60);
    private static final float FAR = Float.POSITIVE_INFINITY;

    private final Sight<Integer> sight = new Sight<>(cell -> cell == WALL);

    @Test
    void aFieldOfViewIsTheClearCellsThatSeeAndAreSeenByTheEye() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Maps maps = new Maps(seed, false);
            for (float range : new float[] {0, 5, 12.5f, FAR}) {
                Vec2 point = maps.anyPoint(), eye = centre((int) point.x(), (int) point.y());
                Grid<Integer> grid = maps.grid();
                List<Vec2> shown = view(grid, point, range);
                Set<Vec2> seen = new HashSet<>(shown);
                List<Vec2> wrong = new ArrayList<>();
                for (int y = 0; y < grid.height(); y++) {
                    for (int x = 0; x < grid.width(); x++) {
                        Vec2 at = centre(x, y);
                        boolean inRange = at.distanceTo(eye) <= range, inLine = sight.canSee(grid, eye, at);
                        boolean mayShowMore = grid.get(x, y) == WALL && inRange && !inLine;
                        if (inLine != sight.canSee(grid, at, eye)
                                || (!mayShowMore && seen.contains(at) != (inLine && inRange))) {
                            wrong.add(at);
                        }
                    }
                }
                assertThat(wrong).as("seed %d, from %s", seed, eye).isEmpty();
                assertThat(shown).hasSameSizeAs(seen);
            }
        }
    }

    @Test
    void aLineOfSightIsSymmetricAndAgreesWithPlainGeometry() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Maps maps = new Maps(seed, false);
            for (int i = 0; i < 50; i++) {
                Vec2 a = maps.openPoint(), b = maps.openPoint();
                boolean sees = sight.canSee(maps.grid(), a, b);

                assertThat(sight.canSee(maps.grid(), b, a)).isEqualTo(sees);
                assertThat(crossesAWall(maps.grid(), a, b, sees ? -0.002 : 0.002))
                        .as("seed %d", seed)
                        .isEqualTo(!sees);
            }
        }
    }

    @Test
    void aRoomShowsAllItsWallsAndNothingBeyond() {
        Grid<Integer> room =
                Maps.of(".........", ".#######.", ".#.....#.", ".#.....#.", ".#.....#.", ".#######.", ".........");
        for (int y = 2; y <= 4; y++) {
            for (int x = 2; x <= 6; x++) {
                assertThat(view(room, centre(x, y), FAR))
                        .hasSize(35)
                        .allMatch(at -> at.x() > 1 && at.x() < 8 && at.y() > 1 && at.y() < 6);
            }
        }
    }

    @Test
    void sightGrazesOneCornerButDoesNotPassBetweenTwo() {
        assertThat(sight.canSee(Maps.of(".#", ".."), centre(0, 0), centre(1, 1)))
                .isTrue();
        assertThat(sight.canSee(Maps.of(".#", "#."), centre(0, 0), centre(1, 1)))
                .isFalse();
    }

    @Test
    void aVisitorMayEditTheGridAndLookAgain() {
        StateGrid<Integer> grid = Maps.of("..#..");
        List<Integer> counts = new ArrayList<>();

        sight.forEachVisible(grid, centre(0, 0), FAR, (x, y) -> {
            grid.set(x, y, 1);
            counts.add(view(grid, centre(x, y), FAR).size());
        });

        assertThat(counts).containsExactlyInAnyOrder(3, 3, 5);
    }

    @Test
    void nothingIsSeenFromOutsideAndBadInputIsNamed() {
        Grid<Integer> grid = Maps.of("..");

        assertThat(view(grid, new Vec2(-0.5f, 0.5f), FAR)).isEmpty();
        assertThat(sight.canSee(grid, centre(0, 0), centre(2, 0))).isFalse();
        assertThatThrownBy(() -> view(grid, Vec2.ZERO, Float.NaN)).hasMessageContaining("range");
        assertThatThrownBy(() -> sight.canSee(grid, new Vec2(FAR, 0), Vec2.ZERO))
                .hasMessageContaining("finite");
    }

    private List<Vec2> view(Grid<Integer> grid, Vec2 eye, float range) {
        List<Vec2> seen = new ArrayList<>();
        sight.forEachVisible(grid, eye, range, (x, y) -> seen.add(centre(x, y)));
        return seen;
    }

    private static boolean crossesAWall(Grid<Integer> grid, Vec2 a, Vec2 b, double margin) {
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (grid.get(x, y) == WALL
                        && new Rectangle2D.Double(x - margin, y - margin, 1 + 2 * margin, 1 + 2 * margin)
                                .intersectsLine(a.x(), a.y(), b.x(), b.y())) {
                    return true;
                }
            }
        }
        return false;
    }
}
