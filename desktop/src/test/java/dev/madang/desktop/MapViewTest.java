package dev.madang.desktop;

import static dev.madang.desktop.CanvasFixture.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.assets.Assets;
import dev.madang.assets.tiled.TileMap;
import dev.madang.assets.tiled.TileSet;
import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.math.Vec2;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cells are 20 pixels, and at first a pixel of the map is one of the window. */
class MapViewTest {
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;
    private static final int OPAQUE = 0xFF000000;
    private static final Map<Integer, String> LETTERS = Map.of(RED, "R", GREEN, "G", BLUE, "B", 0, "K", WHITE, ".");

    /** Tile 1 has red and green over blue and black. Tile 2 is red, and tile 3 is green and then red. */
    private static final String TILESET = """
            <tileset firstgid='1' name='set' tilewidth='20' tileheight='20'><image source='sheet.png'/><tile id='2'>
             <animation><frame tileid='2' duration='100'/><frame tileid='1' duration='100'/></animation></tile></tileset>""";

    static final class Yard extends GameRules<Player> {
        static final TileSet TILES =
                TileSet.ofSheet("yard", Assets.beside(MapViewTest.class).file("hero.png"), 4, 4);
    }

    @RegisterExtension
    static final CanvasFixture fixture = new CanvasFixture();

    @TempDir
    Path folder;

    private Assets assets;

    @BeforeEach
    void setUp() {
        int[] quarters = {RED, GREEN, BLUE, 0};
        CanvasFixture.sprite(
                folder.resolve("sheet.png"),
                60,
                20,
                (x, y) -> OPAQUE | (x < 20 ? quarters[y / 10 * 2 + x / 10] : x < 40 ? RED : GREEN));
        fixture.camera().setCenter(new Vec2(5, 2.5f)).setHeight(5);
    }

    private void write(int width, int height, String content) throws IOException {
        Files.writeString(
                folder.resolve("level.tmx"),
                "<map width='%d' height='%d' tilewidth='20' tileheight='20'>%s</map>"
                        .formatted(width, height, content));
    }

    private MapView load(int width, int height, String content) throws IOException {
        write(width, height, content);
        assets = Assets.in(folder);
        return MapView.load(assets.file("level.tmx"));
    }

    private static String row(String attributes, String csv) {
        return "<layer %s width='%d' height='1'><data encoding='csv'>%s</data></layer>"
                .formatted(attributes, csv.split(",", -1).length, csv);
    }

    private static Picture draw(MapView view, String... layers) {
        return fixture.draw(canvas -> view.draw(canvas, 0, layers));
    }

    /** Spells the quarters of a cell of the window's bottom row, from the top left. */
    private static String quarters(Picture picture, int column) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < 4; i++) {
            letters.append(LETTERS.getOrDefault(picture.at(20 * column + 5 + i % 2 * 10, 15 - i / 2 * 10), "?"));
        }
        return letters.toString();
    }

    /** The bits are horizontal, vertical and diagonal; 5 is what Tiled saves for a quarter turn clockwise. */
    @ParameterizedTest
    @CsvSource({"0, RGBK", "4, GRKB", "2, BKRG", "6, KBGR", "1, RBGK", "5, BRKG", "3, GKRB", "7, KGBR"})
    void cellsAndObjectsAreFlipped(long flips, String expected) throws IOException {
        long gid = flips << 29 | 1;
        Picture picture = draw(load(
                2,
                1,
                TILESET + row("", gid + ",0") + "<objectgroup><object gid='" + gid
                        + "' x='20' y='20'/></objectgroup>"));

        assertThat(quarters(picture, 0)).isEqualTo(expected);
        assertThat(quarters(picture, 1)).isEqualTo(expected);
        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(0, 0, 40, 20));
    }

    @Test
    void aTileViewShowsEachEditOfItsMap() {
        TileMap map = TileMap.spawn(Simulation.start(Yard.class, 1).world(), Yard.TILES, 2, 1);
        TileView view = TileView.load(Assets.in(folder), Yard.TILES);
        map.set(0, 0, 1);
        Picture before = fixture.draw(canvas -> view.draw(canvas, map, 0));

        map.erase(0, 0);
        map.set(1, 0, 1);
        map.transform().setPosition(Vec2.X);
        Picture after = fixture.draw(canvas -> view.draw(canvas, map, 0));

        assertThat(before.inkBounds()).isEqualTo(new Rectangle(0, 0, 20, 20));
        assertThat(after.inkBounds()).isEqualTo(new Rectangle(40, 0, 20, 20));
    }

    @Test
    void anObjectTurnsAboutItsCornerAndOneWithAClassIsLeftToItsActor() throws IOException {
        MapView view = load(4, 1, TILESET + """
                <objectgroup><object gid='1' x='0' y='0' rotation='90'/><object gid='2' type='Coin' x='20' y='20'/>
                 <object gid='2' x='40' y='20' visible='0'/></objectgroup>""");

        assertThat(quarters(draw(view), 0)).isEqualTo("BRKG");
        assertThat(draw(view).inkBounds()).isEqualTo(new Rectangle(0, 0, 20, 20));
        assertThat(draw(view.setShowsActors(true)).inkBounds()).isEqualTo(new Rectangle(0, 0, 40, 20));
    }

    @Test
    void layersAreTintedHiddenAndChosenByName() throws IOException {
        MapView view = load(
                3,
                1,
                TILESET + row("name='back'", "2,2,0") + "<group name='front' tintcolor='#ffff00'>" + row("", "0,1,0")
                        + row("opacity='0.5'", "0,0,2") + row("visible='0'", "3,3,3") + "</group>");
        Picture all = draw(view);

        assertThat(quarters(all, 0) + quarters(all, 1)).isEqualTo("RRRRRGKK");
        assertThat(all.at(50, 10)).isIn(0xFF7F7F, 0xFF8080);
        assertThat(quarters(draw(view, "back"), 1)).isEqualTo("RRRR");
        assertThat(draw(view, "front").inkBounds()).isEqualTo(new Rectangle(20, 0, 40, 20));
        assertThatThrownBy(() -> draw(view, "fornt")).hasMessageContainingAll("level.tmx", "fornt", "front");
    }

    @Test
    void tilesAreAnimated() throws IOException {
        MapView view = load(1, 1, TILESET + row("", "3"));

        assertThat(fixture.draw(canvas -> view.draw(canvas, 0.25)).at(10, 10)).isEqualTo(GREEN);
        assertThat(fixture.draw(canvas -> view.draw(canvas, 0.35)).at(10, 10)).isEqualTo(RED);
    }

    @Test
    void anImageRepeatsScrollsByItsParallaxAndLosesItsTransparentColour() throws IOException {
        MapView view = load(
                1,
                1,
                "<imagelayer repeatx='1' parallaxx='0.5'><image source='sheet.png' trans='0000ff'/></imagelayer>");
        // The view's left edge is at 995 units and the layer has moved by 500, which leaves 165 whole images.
        fixture.camera().setCenter(new Vec2(1000, 2.5f));
        Picture picture = draw(view);

        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(0, 0, 200, 20));
        assertThat(quarters(picture, 0) + quarters(picture, 9)).isEqualTo("RG.KRG.K");
        fixture.camera().setCenter(new Vec2(1002, 2.5f));
        assertThat(quarters(draw(view), 2)).isEqualTo("RG.K");
    }

    @Test
    void onlyWhatIsInViewIsDrawnAndThatIncludesALargeTileWhoseCellIsNot() throws IOException {
        MapView view = load(
                5000,
                1,
                TILESET + "<tileset firstgid='9'><tile id='0'><image source='sheet.png'/></tile></tileset>"
                        + row("", "2,".repeat(4999) + "2") + row("", "0,".repeat(98) + "9" + ",0".repeat(4901)));
        fixture.camera().setCenter(new Vec2(105, 2.5f));

        Picture picture = fixture.draw(canvas -> {
            view.draw(canvas, 0);
            assertThat(canvas.writer.list.quads.count()).isBetween(11, 14);
        });
        assertThat(quarters(picture, 0) + quarters(picture, 1)).isEqualTo("GGGGRRRR");
        assertThat(fixture.draw(canvas -> view.draw(canvas.translate(105, -2000).rotate(90), 0))
                        .inkBounds())
                .isEqualTo(new Rectangle(80, 0, 20, 100));
    }

    /** The red tile is ringed with green ones, off the grid of any mipmap, and far from the origin. */
    @ParameterizedTest
    @CsvSource({"0.7, 20", "2, 5", "5, 40"})
    void tilesNeitherCrackNorBleedAtAnyZoom(float lowest, float highest) throws IOException {
        CanvasFixture.sprite(
                folder.resolve("ringed.png"),
                67,
                67,
                (x, y) -> OPAQUE | (Math.min(x, y) >= 23 && Math.max(x, y) < 43 ? RED : GREEN));
        MapView view = load(100, 50, """
                <tileset firstgid='1' tilewidth='20' tileheight='20' margin='1' spacing='2'><image source='ringed.png'/>
                </tileset><layer width='9' height='1'><data encoding='csv'>1,2,3,4,5,6,7,8,9</data></layer>
                <layer width='100' height='50' offsetx='60000'><data encoding='csv'>%s</data></layer>""".formatted("5,2684354565,".repeat(2500)));
        Random random = new Random(2);

        for (int round = 0; round < 60; round++) {
            float height = random.nextFloat(lowest, highest);
            fixture.camera()
                    .setCenter(new Vec2(3050 + random.nextFloat(), 25 + random.nextFloat()))
                    .setHeight(height)
                    .setPixelExact(round % 6 == 0 ? 20 : 0);
            assertThat(Arrays.stream(draw(view).pixels()).distinct().mapToObj(Integer::toHexString))
                    .as("at a height of %s", height)
                    .containsExactly("ffff0000");
        }
    }

    @Test
    void cellsFarSmallerThanAPixelAreSampled() throws IOException {
        MapView view = load(
                400,
                200,
                TILESET + "<layer width='400' height='200'><data encoding='csv'>"
                        + ("2,".repeat(200) + "3,".repeat(200)).repeat(200) + "</data></layer>");
        fixture.camera().setCenter(new Vec2(1000, 500)).setHeight(1000);

        Picture picture = fixture.draw(canvas -> {
            view.draw(canvas, 0);
            assertThat(canvas.writer.list.quads.count()).isLessThan(2 * 40 * 20);
        });
        assertThat(picture.inkBounds()).isEqualTo(new Rectangle(0, 0, 40, 20));
        assertThat(picture.at(10, 10) >> 16).as("red").isGreaterThan(200);
        assertThat(picture.at(30, 10) >> 8 & 0xFF).as("green").isGreaterThan(200);
    }

    @Test
    void anImageThatIsSmallerThanItsTilesetSaysIsNamed() throws IOException {
        List<String> warnings = new CopyOnWriteArrayList<>();
        Logger logger = Logger.getLogger("dev.madang.assets");
        logger.setFilter(entry -> !warnings.add(String.valueOf(entry.getParameters()[0])));
        try {
            MapView view = load(1, 1, TILESET.replace(".png'", ".png' width='80' height='20'") + row("", "4"));

            assertThat(quarters(draw(view), 0)).isEqualTo("....");
        } finally {
            logger.setFilter(null);
        }
        assertThat(warnings).singleElement().asString().contains("sheet.png", "60x20", "tile 3");
    }

    @Test
    void textIsAlignedWrappedAndClippedInItsBox() throws IOException {
        String object =
                "<objectgroup><object x='20' y='20' width='100' height='60'><text %s>%s</text></object></objectgroup>";
        Rectangle plain = draw(load(10, 5, object.formatted("", "HH"))).inkBounds();
        Rectangle moved = draw(load(10, 5, object.formatted("halign='right' valign='bottom'", "HH")))
                .inkBounds();
        Rectangle clipped = draw(load(10, 5, object.formatted("underline='1'", "HH ".repeat(20))))
                .inkBounds();
        Rectangle justified = draw(load(10, 5, object.formatted("wrap='1' halign='justify'", "H H HHHHHHH")))
                .inkBounds();

        assertThat(plain.x).isCloseTo(21, within(1));
        assertThat(plain.y + plain.height).isCloseTo(76, within(2));
        assertThat(moved.x + moved.width).isCloseTo(119, within(1));
        assertThat(moved.y).isCloseTo(23, within(2));
        assertThat(clipped.x + clipped.width).isEqualTo(120);
        assertThat(clipped.y).isLessThan(plain.y);
        assertThat(justified.x + justified.width).isCloseTo(119, within(1));
        assertThat(justified.height).isCloseTo(31, within(2));
    }

    @ParameterizedTest
    @CsvSource({"bmp", "gif"})
    void aTilesetMayBeInAnOlderFormat(String format) throws IOException {
        BufferedImage sheet = new BufferedImage(60, 20, BufferedImage.TYPE_INT_RGB);
        sheet.createGraphics()
                .drawImage(ImageIO.read(folder.resolve("sheet.png").toFile()), 0, 0, null);
        assertThat(ImageIO.write(
                        sheet, format, folder.resolve("sheet." + format).toFile()))
                .isTrue();

        Picture picture = draw(load(2, 1, TILESET.replace("png", format) + row("", "1,3")));

        assertThat(quarters(picture, 0) + quarters(picture, 1)).isEqualTo("RGBKGGGG");
    }

    @Test
    void aBlendedLayerIsDrawnNormallyAndATileBeyondItsImageNotAtAll() throws IOException {
        Picture picture = draw(load(2, 1, TILESET + row("", "2,0") + row("mode='multiply'", "1,4")));

        assertThat(quarters(picture, 0) + quarters(picture, 1)).isEqualTo("RGBK....");
    }

    @Test
    void aTilesetThatShrinksLosesOnlyTheTilesThatAreGone() throws IOException {
        MapView view = load(2, 1, TILESET + row("", "1,2"));
        assertThat(quarters(draw(view), 1)).isEqualTo("RRRR");

        CanvasFixture.sprite(folder.resolve("sheet.png"), 20, 20, (x, y) -> OPAQUE | BLUE);
        assets.reloadChanged();
        assertThat(quarters(draw(view), 0) + quarters(draw(view), 1)).isEqualTo("BBBB....");

        CanvasFixture.sprite(folder.resolve("sheet.png"), 20, 40, (x, y) -> OPAQUE | (y < 20 ? BLUE : GREEN));
        assets.reloadChanged();
        assertThat(quarters(draw(view), 0) + quarters(draw(view), 1)).isEqualTo("BBBBGGGG");
    }

    @Test
    void aChangedMapTilesetOrImageIsShown() throws IOException {
        String external = "<tileset firstgid='1' source='set.tsx'/>";
        Files.writeString(folder.resolve("set.tsx"), TILESET);
        MapView view = load(2, 1, external + row("", "2,0"));
        assertThat(quarters(draw(view), 0)).isEqualTo("RRRR");

        write(2, 1, external + row("name='new'", "3,0"));
        assets.reloadChanged();
        assertThat(quarters(draw(view), 0)).isEqualTo("GGGG");

        Files.writeString(folder.resolve("set.tsx"), TILESET.replace("tileid='2' duration", "tileid='0'  duration"));
        assets.reloadChanged();
        assertThat(quarters(draw(view), 0)).isEqualTo("RGBK");

        CanvasFixture.sprite(folder.resolve("sheet.png"), 60, 20, (x, y) -> OPAQUE | BLUE);
        assets.reloadChanged();
        assertThat(quarters(draw(view), 0)).isEqualTo("BBBB");
    }
}
