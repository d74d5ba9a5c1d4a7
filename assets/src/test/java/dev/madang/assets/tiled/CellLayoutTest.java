package dev.madang.assets.tiled;

import static dev.madang.assets.tiled.Maps.layer;
import static dev.madang.assets.tiled.Maps.map;
import static dev.madang.assets.tiled.Maps.tileset;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CellLayoutTest {
    @TempDir
    Path folder;

    static Stream<String> orientations() {
        return Stream.concat(
                Stream.of("orientation='orthogonal'", "orientation='isometric'"),
                Stream.of("orientation='staggered'", "orientation='hexagonal' hexsidelength='6'")
                        .flatMap(form -> Stream.of(form + " staggeraxis='x'", form + " staggeraxis='y'"))
                        .flatMap(form -> Stream.of(form + " staggerindex='odd'", form + " staggerindex='even'")));
    }

    @ParameterizedTest
    @MethodSource("orientations")
    void everyPointOfACellLeadsBackToItAndTheCellsJustFillTheirBox(String orientation) {
        CellLayout layout = new Maps(folder).load(map(5, 4, orientation, "")).layout();
        SplittableRandom random = new SplittableRandom(1);
        List<Vec2> corners = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            Cell cell = new Cell(i % 5, i / 5);
            Vec2 center = layout.center(cell.x(), cell.y());
            for (Vec2 corner : layout.outline()) {
                corners.add(center.plus(corner));
                Vec2 other =
                        layout.outline().get(random.nextInt(layout.outline().size()));
                assertThat(layout.cellAt(center.plus(
                                corner.lerp(other, random.nextFloat()).times(0.99f))))
                        .isEqualTo(cell);
            }
        }

        assertThat(corners.stream().mapToDouble(Vec2::x).summaryStatistics())
                .returns(0.0, DoubleSummaryStatistics::getMin)
                .returns((double) layout.size().x(), DoubleSummaryStatistics::getMax);
        assertThat(corners.stream().mapToDouble(Vec2::y).summaryStatistics())
                .returns(0.0, DoubleSummaryStatistics::getMin)
                .returns((double) layout.size().y(), DoubleSummaryStatistics::getMax);
    }

    @ParameterizedTest
    @MethodSource("orientations")
    void neighboursAreTheCellsAcrossEachSide(String orientation) {
        CellLayout layout = new Maps(folder).load(map(8, 8, orientation, "")).layout();
        List<Vec2> outline = layout.outline();
        for (int i = 3; i <= 4; i++) {
            Vec2 center = layout.center(i, i);
            assertThat(layout.neighbours(i, i))
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, outline.size())
                            .mapToObj(side -> outline.get(side).lerp(outline.get((side + 1) % outline.size()), 0.5f))
                            .map(middle -> layout.cellAt(center.plus(middle.times(1.1f))))
                            .toList());
        }
    }

    @ParameterizedTest
    @MethodSource("orientations")
    void aSolidCellBlocksItsOwnOutlineAndNoOther(String orientation) {
        TiledMap map = new Maps(folder)
                .load(map(3, 3, orientation, tileset("", "") + layer(3, 3, Maps.SOLID, "0,0,0,0,1,0,0,0,0")));
        World world = Simulation.start(TileMapTest.Mine.class, 1).world();
        map.spawnInto(world);

        for (Vec2 corner : map.layout().outline()) {
            assertThat(TileMapTest.isBlocked(world, map.layout().center(1, 1).plus(corner.times(0.9f))))
                    .isTrue();
            assertThat(TileMapTest.isBlocked(world, map.layout().center(1, 1).plus(corner.times(1.1f))))
                    .isFalse();
        }
    }

    @Test
    void anIsometricMapsRectangleIsTheDiamondOfItsCells() {
        TiledMap map = new Maps(folder)
                .load(map(
                                4,
                                3,
                                "orientation='isometric'",
                                "<objectgroup><object name='pond' x='32' y='0' width='16' height='16'/></objectgroup>")
                        .replace("tilewidth='16'", "tilewidth='32'"));
        Vec2 center = map.layout().center(2, 2);

        assertThat(map.object("pond").center()).isEqualTo(center);
        assertThat(map.object("pond").outline())
                .containsExactlyInAnyOrderElementsOf(
                        map.layout().outline().stream().map(center::plus).toList());
    }

    @Test
    void aHexagonTurnsInSixthsOfACircle() {
        TileLayer layer = new Maps(folder)
                .load(map(
                        3,
                        1,
                        "orientation='hexagonal' hexsidelength='8'",
                        tileset("", "") + layer(3, 1, "", "536870913,268435457,805306369")))
                .layer(TileLayer.class, "ground");

        assertThat(layer.tiles()).extracting(PlacedTile::angle).containsExactly(-60f, -120f, -180f);
        assertThat(layer.tiles()).noneMatch(PlacedTile::flipDiagonal);
    }
}
