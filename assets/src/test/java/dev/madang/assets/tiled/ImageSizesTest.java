package dev.madang.assets.tiled;

import static dev.madang.assets.tiled.Maps.layer;
import static dev.madang.assets.tiled.Maps.map;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.assets.Asset;
import dev.madang.assets.Assets;
import dev.madang.assets.Warnings;
import dev.madang.math.Vec2;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The images are headers alone, which is all that a map reads of them. */
class ImageSizesTest {
    private static final String SHEET = """
            <tileset firstgid='1' name='set' tilewidth='16' tileheight='16' tilecount='4' columns='2'>
             <image source=' my  art' width='32' height='32'/></tileset>""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "png, 32, 64, 7, 0, 48",
        "png, 64, 32, 3, 32, 0",
        "png, 16, 64, 2, 0, 16",
        "jpeg, 32, 64, 7, 0, 48",
        "jpeg, 70, 20, 4, 48, 0",
        "bmp, 272, 16, 17, 256, 0",
        "top-down bmp, 32, 64, 7, 0, 48",
        "oldest bmp, 272, 32, 18, 0, 16",
        "gif, 272, 32, 18, 0, 16"
    })
    void aSheetIsCutByItsRealSize(String format, int width, int height, String gid, int x, int y) throws IOException {
        draw(
                switch (format) {
                    case "png" -> png(width, height);
                    case "jpeg" -> jpeg(width, height);
                    case "bmp" -> bmp(width, height);
                    case "top-down bmp" -> bmp(width, -height);
                    case "oldest bmp" -> shorts("424d" + "00".repeat(12) + "0c000000", width, height);
                    default -> gif(width, height);
                });

        assertThat(regionOf(load(SHEET, gid).get())).containsExactly(x, y, 16, 16);
    }

    @Test
    void aTileBeyondTheRealImageKeepsAllButItsPicture() throws IOException {
        String described = SHEET.replace("</tileset>", """
                <tile id='2'><properties><property name='hurts' type='int' value='5'/></properties>
                 <objectgroup><object x='0' y='8' width='16' height='8'/></objectgroup></tile></tileset>""");
        draw(png(32, 32));
        Tile whole = tileOf(load(described, "3").get());
        draw(png(32, 16));

        List<String> warnings = Warnings.during(() -> {
            TiledMap map = load(described, "3").get();
            Tile tile = tileOf(map);
            assertThat(tile.id()).isEqualTo(2);
            assertThat(tile.properties().integer("hurts", 0)).isEqualTo(5);
            assertThat(tile.size()).isEqualTo(whole.size());
            assertThat(tile.shapes()).singleElement().satisfies(shape -> {
                assertThat(shape.center()).isEqualTo(new Vec2(0, -0.25f));
                assertThat(shape.size()).isEqualTo(new Vec2(1, 0.5f));
            });
            assertThat(regionOf(map)).containsExactly(32, 16, 16, 16);
        });

        assertThat(warnings)
                .containsExactly(
                        "level: line 1: tile 2 of the tileset \"set\" lies beyond the 32x16 pixels of  my  art,"
                                + " so it is not drawn");
    }

    @Test
    void oneWarningCoversAllThatATilesetHasLost() throws IOException {
        draw(png(16, 16));
        String animated = SHEET.replace(
                "</tileset>", "<tile id='0'><animation><frame tileid='1' duration='9'/></animation></tile></tileset>");
        String object = "<objectgroup><object gid='4'/></objectgroup>";

        assertThat(Warnings.during(() ->
                        load(animated + layer(1, 1, "", "3") + object, "1").get()))
                .singleElement()
                .asString()
                .contains("tile 1 of", "nor are 2 more");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        ``                            | 0 | 48 | 8
        x='4' width='10' height='4'   | 4 | 10 | 4
        x='40' width='16' height='16' | 40 | 8 | 8
        """)
    void aTileOfACollectionHasItsRealSize(String part, int x, int width, int height) throws IOException {
        draw(png(48, 8));
        String collection = "<tileset firstgid='1'><tile id='0' " + part
                + "><image source=' my  art' width='64' height='64'/></tile></tileset>";

        assertThat(regionOf(load(collection, "1").get())).containsExactly(x, 0, width, height);
    }

    @Test
    void aTileOfACollectionThatItsImageDoesNotReachKeepsItsSize() throws IOException {
        draw(png(48, 8));
        String collection = """
                <tileset firstgid='1'><tile id='0' x='48' width='12' height='14'><image source=' my  art'/></tile></tileset>""";

        List<String> warnings = Warnings.during(
                () -> assertThat(regionOf(load(collection, "1").get())).containsExactly(48, 8, 12, 14));

        assertThat(warnings).singleElement().asString().contains("tile 0", "48x8 pixels");
    }

    @Test
    void aTilesetThatIsNotUsedNeedsNoImage() throws IOException {
        draw(png(32, 32));
        String unused = SHEET.replace("firstgid='1'", "firstgid='9'").replace(" my  art", "gone.png");

        assertThat(regionOf(load(SHEET + unused, "1").get())).containsExactly(0, 0, 16, 16);
    }

    @Test
    void anImageThatChangesSizeReloadsTheMap() throws IOException {
        draw(png(32, 32));
        Assets assets = Assets.in(folder);
        new Maps(folder).write("level", map(1, 1, "", SHEET + layer(1, 1, "", "3")));
        Asset<TiledMap> map = TiledMap.load(assets.file("level"));
        assertThat(regionOf(map.get())).startsWith(0, 16);

        Files.setLastModifiedTime(draw(png(48, 16)), FileTime.fromMillis(0));
        assets.reloadChanged();

        assertThat(regionOf(map.get())).startsWith(32, 0);
    }

    @Test
    void aHeaderThatIsCutShortLeavesTheNotedSize() throws IOException {
        for (byte[] whole : List.of(png(64, 64), jpeg(64, 64), bmp(64, 64), gif(64, 64))) {
            for (int length = 0; length < whole.length; length += 3) {
                draw(Arrays.copyOf(whole, length));

                assertThat(regionOf(load(SHEET, "3").get())).startsWith(0, 16);
            }
        }
    }

    private static byte[] png(int width, int height) {
        return ByteBuffer.allocate(24)
                .put(HexFormat.of().parseHex("89504e470d0a1a0a0000000d49484452"))
                .putInt(width)
                .putInt(height)
                .array();
    }

    /** It is progressive, and a thumbnail of 1x1, a table and a byte of filling come before its frame. */
    private static byte[] jpeg(int width, int height) {
        byte[] start = HexFormat.of().parseHex("ffd8" + "ffe1000bffc0000b0800010001" + "ffc40002" + "ffffc2000b08");
        return ByteBuffer.allocate(start.length + 4)
                .put(start)
                .putShort((short) height)
                .putShort((short) width)
                .array();
    }

    private static byte[] bmp(int width, int height) {
        return ByteBuffer.allocate(26)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(HexFormat.of().parseHex("424d" + "00".repeat(12) + "28000000"))
                .putInt(width)
                .putInt(height)
                .array();
    }

    private static byte[] gif(int width, int height) {
        return shorts("474946383961", width, height);
    }

    private static byte[] shorts(String hexBefore, int width, int height) {
        return ByteBuffer.allocate(hexBefore.length() / 2 + 4)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(HexFormat.of().parseHex(hexBefore))
                .putShort((short) width)
                .putShort((short) height)
                .array();
    }

    private static Tile tileOf(TiledMap map) {
        return map.layer(TileLayer.class, "ground").at(0, 0).tile();
    }

    private Path draw(byte[] image) throws IOException {
        return Files.write(folder.resolve(" my  art"), image);
    }

    private Asset<TiledMap> load(String tilesets, String gid) {
        new Maps(folder).write("level", map(1, 1, "", tilesets + layer(1, 1, "", gid)));
        return TiledMap.load(Assets.in(folder).file("level"));
    }

    private static List<Integer> regionOf(TiledMap map) {
        MapImage image = tileOf(map).image();
        return List.of(image.x(), image.y(), image.width(), image.height());
    }
}
