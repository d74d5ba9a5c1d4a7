package dev.madang.assets.tiled;

import static dev.madang.assets.tiled.Maps.cells;
import static dev.madang.assets.tiled.Maps.layer;
import static dev.madang.assets.tiled.Maps.map;
import static dev.madang.assets.tiled.Maps.tileset;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CellsTest {
    /** The 4 has the bit that only hexagonal maps use, which is to be cleared. */
    private static final int[] GIDS = {1, 0, 1 << 31 | 2, 1 << 30 | 3, 1 << 29 | 16, 1 << 28 | 4};

    private static final String JSON_TILESET = """
            'tilesets': [{'firstgid': 1, 'name': 'set', 'tilewidth': 16, 'tileheight': 16,
                          'image': 'sheet.png', 'imagewidth': 64, 'imageheight': 64}]""";

    private Maps maps;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        maps = new Maps(folder);
    }

    private static String csv() {
        return Arrays.stream(GIDS).mapToObj(Integer::toUnsignedString).collect(joining(",\r\n"));
    }

    private static String base64(String compression) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * GIDS.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(GIDS);
        return Maps.packed(compression, bytes.array());
    }

    private TiledMap xml(String data) {
        return maps.load(3, 2, tileset("", "") + "<layer name='ground' width='3' height='2'>" + data + "</layer>");
    }

    private TiledMap json(boolean infinite, String data) {
        return maps.load("""
                {'type': 'map', 'width': 3, 'height': 2, 'tilewidth': 16, 'tileheight': 16, 'infinite': %s, %s,
                 'layers': [{'type': 'tilelayer', 'name': 'ground', 'width': 3, 'height': 2, %s}]}""".formatted(infinite, JSON_TILESET, data));
    }

    private static void assertHoldsTheGids(TiledMap map) {
        TileLayer layer = map.layer(TileLayer.class, "ground");
        assertThat(cells(layer)).containsExactly("0,1=0", "2,1=1", "0,0=2", "1,0=15", "2,0=3");
        assertThat(List.of(layer.filled(), layer.flipped())).containsExactly(5, 3);
        assertThat(layer.at(1, 1)).isNull();
        assertThat(layer.at(3, 1)).isNull();
        assertThat(List.of(
                        layer.at(2, 1).flipX(),
                        layer.at(0, 0).flipY(),
                        layer.at(1, 0).flipDiagonal(),
                        !layer.at(2, 0).isFlipped()))
                .containsOnly(true);
    }

    @Test
    void plainCellsAreTheSameInEveryForm() {
        assertHoldsTheGids(xml("<data encoding='csv'>\n" + csv() + "\n</data>"));
        assertHoldsTheGids(xml(Arrays.stream(GIDS)
                .mapToObj(gid -> gid == 0 ? "<tile/>" : "<tile gid='" + Integer.toUnsignedString(gid) + "'/>")
                .collect(joining("\n", "<data>", "</data>"))));
        assertHoldsTheGids(json(false, "'data': [" + csv() + "]"));
        assertHoldsTheGids(json(false, "'data': [" + csv().replace(",", ".0,") + "]"));
        assertHoldsTheGids(
                json(true, "'chunks': [{'x': -8, 'y': 5, 'width': 3, 'height': 2, 'data': [" + csv() + "]}]"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void base64IsTheSameWithEveryCompression(String compression) {
        String data = base64(compression);
        String xmlFormat = "<data encoding='base64' compression='" + compression + "'>";
        String jsonFormat = "'encoding': 'base64', 'compression': '" + compression + "', ";

        assertHoldsTheGids(xml(xmlFormat + "\n   " + data + "\n  </data>"));
        assertHoldsTheGids(xml(xmlFormat + "<chunk x='0' y='0' width='3' height='2'>" + data + "</chunk></data>"));
        assertHoldsTheGids(json(false, jsonFormat + "'data': '" + data + "'"));
        assertHoldsTheGids(json(true, jsonFormat + "'chunks': [{'width': 3, 'height': 2, 'data': '" + data + "'}]"));
    }

    @Test
    void anInfiniteMapIsTheBoxAroundItsTilesAndItsObjectsMoveWithThem() {
        TiledMap map = maps.load(map(30, 20, "infinite='1'", tileset("", "") + """
                <layer name='ground' width='30' height='20'><data encoding='csv'>
                 <chunk x='-16' y='-2' width='2' height='2'>0,0,0,1</chunk>
                 <chunk x='10000' y='4' width='2' height='2'>2,0,0,0</chunk></data></layer>
                <objectgroup><object name='start' x='-240' y='0'><point/></object></objectgroup>"""));

        assertThat(map.size()).isEqualTo(new Vec2(10_016, 6));
        assertThat(cells(map.layer(TileLayer.class, "ground"))).containsExactly("0,5=0", "10015,0=1");
        assertThat(map.object("start").center()).isEqualTo(new Vec2(0, 5));
    }

    @ParameterizedTest
    @CsvSource({"right-down, 0123", "right-up, 2301", "left-down, 1032", "left-up, 3210"})
    void cellsAreVisitedInTheRenderOrder(String order, String ids) {
        TiledMap map =
                maps.load(map(2, 2, "renderorder='" + order + "'", tileset("", "") + layer(2, 2, "", "1,2,3,4")));

        assertThat(cells(map.layer(TileLayer.class, "ground")).stream()
                        .map(cell -> cell.substring(4))
                        .collect(joining()))
                .isEqualTo(ids);
    }

    @ParameterizedTest
    @ValueSource(strings = {"right-down", "right-up", "left-down", "left-up"})
    void anyRectangleVisitsJustTheCellsInIt(String order) {
        Random random = new Random(3);
        String csv = random.ints(12 * 9, 0, 2).mapToObj(gid -> gid + "").collect(joining(","));
        TileLayer layer = maps.load(map(12, 9, "renderorder='" + order + "'", tileset("", "") + layer(12, 9, "", csv)))
                .layer(TileLayer.class, "ground");

        for (int round = 0; round < 300; round++) {
            int[] edges = random.ints(4, -3, 15).toArray();
            List<Vec2> inside = new ArrayList<>();
            List<Vec2> visited = new ArrayList<>();
            layer.forEach((column, row, tile) -> {
                if (column >= edges[0] && row >= edges[1] && column <= edges[2] && row <= edges[3]) {
                    inside.add(new Vec2(column, row));
                }
            });
            layer.forEachIn(
                    edges[0], edges[1], edges[2], edges[3], (column, row, tile) -> visited.add(new Vec2(column, row)));
            assertThat(visited).isEqualTo(inside);
        }
    }
}
