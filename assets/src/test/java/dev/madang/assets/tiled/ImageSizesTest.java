package dev.madang.assets.tiled;

import static dev.madang.assets.tiled.Maps.layer;
import static dev.madang.assets.tiled.Maps.map;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.assets.Asset;
import dev.madang.assets.Assets;
import java.io.IOException;
import java.nio.ByteBuffer;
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
        "jpeg, 70, 20, 4, 48, 0"
    })
    void aSheetIsCutByItsRealSize(String format, int width, int height, String gid, int x, int y) throws IOException {
        draw(format.equals("png") ? png(width, height) : jpeg(width, height));

        assertThat(regionOf(load(SHEET, gid).get())).containsExactly(x, y, 16, 16);
    }

    @Test
    void aTileBeyondTheRealImageIsNamedWithItsSize() throws IOException {
        draw(png(32, 16));

        assertThatThrownBy(load(SHEET, "3")::get).hasMessageContainingAll("tile 2", "32x16 pixels of  my  art");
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
        for (byte[] whole : List.of(png(64, 64), jpeg(64, 64))) {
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

    private Path draw(byte[] image) throws IOException {
        return Files.write(folder.resolve(" my  art"), image);
    }

    private Asset<TiledMap> load(String tilesets, String gid) {
        new Maps(folder).write("level", map(1, 1, "", tilesets + layer(1, 1, "", gid)));
        return TiledMap.load(Assets.in(folder).file("level"));
    }

    private static List<Integer> regionOf(TiledMap map) {
        MapImage image = map.layer(TileLayer.class, "ground").at(0, 0).tile().image();
        return List.of(image.x(), image.y(), image.width(), image.height());
    }
}
