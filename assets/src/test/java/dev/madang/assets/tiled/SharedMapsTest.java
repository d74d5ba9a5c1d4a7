package dev.madang.assets.tiled;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.madang.assets.Assets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Maps that Tiled itself saved. A tile layer is its filled cells, its flipped ones and the sum of its global ids. */
class SharedMapsTest {
    private static final Path FOLDER = Path.of("../../shared/data/tiled");

    @ParameterizedTest
    @CsvSource({
        "rs-tiled/tiled_csv.tmx, 161/0/5963, 4, 0",
        "rs-tiled/tiled_base64_zlib.tmx, 161/0/5963, 4, 0",
        "rs-tiled/tiled_flipped.tmx, 4/4/12, '', 0",
        "sticker-knight/sandbox.tmx, '', 1 5 7 5 35 29 3 17 9 1 2, 13",
        "tileson/test-maps/ultimate_test_v1.5.tmj, 10/0/43 175/4/2092 14/0/560 8/0/56, 19, 3",
        "excalibur/test-zlib.json, 100/0/564 16/0/40, 6 2 1, 0"
    })
    void itHasItsCounts(String name, String cells, String objects, int flippedObjects) {
        assumeTrue(Files.isDirectory(FOLDER), "There is no " + FOLDER);
        TiledMap map = TiledMap.load(Assets.in(FOLDER).file(name)).get();

        assertThat(map.layers(TileLayer.class).stream()
                        .map(SharedMapsTest::counts)
                        .collect(joining(" ")))
                .isEqualTo(cells);
        assertThat(map.layers(ObjectLayer.class).stream()
                        .map(layer -> layer.objects().size() + "")
                        .collect(joining(" ")))
                .isEqualTo(objects);
        assertThat(map.objects())
                .filteredOn(object -> object.tile() != null && object.tile().isFlipped())
                .hasSize(flippedObjects);
    }

    /** Each of these maps has one tileset, whose first global id is 1. */
    private static String counts(TileLayer layer) {
        int[] sum = {0};
        layer.forEach((column, row, placed) -> sum[0] += placed.tile().id() + 1);
        return layer.filled() + "/" + layer.flipped() + "/" + sum[0];
    }
}
