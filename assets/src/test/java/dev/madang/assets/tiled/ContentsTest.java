package dev.madang.assets.tiled;

import static dev.madang.assets.tiled.Maps.layer;
import static dev.madang.assets.tiled.Maps.map;
import static dev.madang.assets.tiled.Maps.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.assets.tiled.MapObject.Kind;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContentsTest {
    private static final String XML_OBJECTS = map(10, 10, "", """
            <objectgroup draworder='index' offsetx='16'>
             <object id='1' name='box' x='16' y='16' width='32' height='16'><properties>
              <property name='note'>one
            two</property><property name='Lives' type='int' value='3'/>
              <property name='glow' type='color' value='#00ff0000'/><property name='door' type='object' value='2'/>
              <property name='art' type='file' value='sheet.png'/>
              <property name='loot' type='class' propertytype='Loot'><properties>
               <property name='name' value='gem'/><property name='rare' type='bool' value='true'/></properties></property>
              <property name='waves' type='list'><item type='int' value='4'/><item type='int' value='6'/></property>
             </properties></object>
             <object id='2' width='16' height='16'><ellipse/></object>
             <object id='3' x='8' y='8'><point/></object>
             <object id='4' x='16' y='160'><polygon points='0,0 32,0 0,-16'/></object>
             <object id='5'><polyline points='0,0 16,16'/></object>
             <object id='6' width='64' height='16'><text halign='right' pixelsize='8' bold='1'>a &lt; b</text></object>
             <object id='7' width='16' height='32' visible='0'><capsule/></object>
            </objectgroup>""");
    private static final String JSON_OBJECTS = """
            {'width': 10, 'height': 10, 'tilewidth': 16, 'tileheight': 16, 'layers': [
             {'type': 'objectgroup', 'draworder': 'index', 'offsetx': 16, 'objects': [
              {'id': 1, 'name': 'box', 'x': 16, 'y': 16, 'width': 32, 'height': 16, 'properties': [
               {'name': 'note', 'value': 'one\\ntwo'}, {'name': 'Lives', 'type': 'int', 'value': 3},
               {'name': 'glow', 'type': 'color', 'value': '#00ff0000'}, {'name': 'door', 'type': 'object', 'value': 2},
               {'name': 'art', 'type': 'file', 'value': 'sheet.png'},
               {'name': 'loot', 'type': 'class', 'value': {'name': 'gem', 'rare': true}},
               {'name': 'waves', 'type': 'list', 'value': [{'type': 'int', 'value': 4}, {'type': 'int', 'value': 6}]}]},
              {'id': 2, 'width': 16, 'height': 16, 'ellipse': true},
              {'id': 3, 'x': 8, 'y': 8, 'point': true},
              {'id': 4, 'x': 16, 'y': 160, 'polygon': [{'x': 0, 'y': 0}, {'x': 32, 'y': 0}, {'x': 0, 'y': -16}]},
              {'id': 5, 'polyline': [{'x': 0, 'y': 0}, {'x': 16, 'y': 16}]},
              {'id': 6, 'width': 64, 'height': 16,
               'text': {'text': 'a < b', 'halign': 'right', 'pixelsize': 8, 'bold': true}},
              {'id': 7, 'width': 16, 'height': 32, 'visible': false, 'capsule': true}]}]}""";

    private Maps maps;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        maps = new Maps(folder);
    }

    private static List<Integer> region(MapImage image) {
        return List.of(image.x(), image.y(), image.width(), image.height());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyKindOfObjectIsInWorldUnits(boolean json) {
        List<MapObject> objects = maps.load(json ? JSON_OBJECTS : XML_OBJECTS).objects();

        assertThat(objects)
                .extracting(MapObject::kind)
                .containsExactly(
                        Kind.RECTANGLE, Kind.ELLIPSE, Kind.POINT, Kind.POLYGON, Kind.POLYLINE, Kind.TEXT, Kind.CAPSULE);
        assertThat(objects.get(0).center()).isEqualTo(new Vec2(3, 8.5f));
        assertThat(objects.get(0).size()).isEqualTo(new Vec2(2, 1));
        assertThat(objects.get(2).center()).isEqualTo(new Vec2(1.5f, 9.5f));
        assertThat(objects.get(3).points()).containsExactly(new Vec2(2, 0), new Vec2(4, 0), new Vec2(2, 1));
        assertThat(objects.get(5).text())
                .isEqualTo(new MapText(
                        "a < b", "sans-serif", 0.5f, Colors.BLACK, true, false, false, false, false, false, 1, 0));
        assertThat(objects.get(6).visible()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyTypeOfPropertyIsRead(boolean json) {
        Properties properties =
                maps.load(json ? JSON_OBJECTS : XML_OBJECTS).object("box").properties();

        assertThat(properties.string("note")).isEqualTo("one\ntwo");
        assertThat(properties.integer("lives")).isEqualTo(3);
        assertThat(properties.number("speed", 2)).isEqualTo(2);
        assertThat(properties.color("glow", Colors.WHITE)).isEqualTo(new Color(1, 0, 0, 0));
        assertThat(properties.object("door").kind()).isEqualTo(Kind.ELLIPSE);
        assertThat(properties.file("art").name()).isEqualTo("sheet.png");
        assertThat(properties.members("loot")).hasToString("[name=gem, rare=true]");
        assertThat(properties.list("waves"))
                .extracting(item -> item.integer("waves"))
                .containsExactly(4, 6);
        assertThatThrownBy(() -> properties.number("note"))
                .hasMessageContainingAll("level: line", "\"note\"", "number");
        assertThatThrownBy(() -> properties.number("speed")).hasMessageContainingAll("\"speed\"", "Lives");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndOtherLineEndsChangeNothing(String charset) throws IOException {
        for (String content : List.of(XML_OBJECTS, JSON_OBJECTS)) {
            Path file = maps.write("level", content);
            Files.write(file, ("\uFEFF" + Files.readString(file).replace("\n", "\r\n")).getBytes(charset));

            assertThat(maps.open("level").object("box").properties().string("note"))
                    .isEqualTo("one\ntwo");
        }
    }

    @Test
    void groupsPassOnWhatTheyHave() {
        TiledMap map = maps.load(map(4, 4, "parallaxoriginx='16' parallaxoriginy='16'", """
                <group name='far' offsetx='16' opacity='0.5' parallaxx='0.5' tintcolor='#ffff00' visible='0'>
                 <properties><property name='wind' value='2'/></properties>
                 <imagelayer name='sky' offsety='32' opacity='0.5' parallaxx='0.5' tintcolor='#00ffff' repeatx='1'>
                  <image source='sheet.png' trans='ff00ff'/></imagelayer></group><imagelayer name='empty'/>"""));
        ImageLayer sky = map.layer(ImageLayer.class, "sky");

        assertThat(map.layers()).extracting(Layer::name).containsExactly("far", "sky", "empty");
        assertThat(sky.topLeft()).isEqualTo(new Vec2(1, 2));
        assertThat(sky.tint()).isEqualTo(new Color(0, 1, 0, 0.25f));
        assertThat(List.of(sky.isVisible(), sky.repeatsX(), sky.repeatsY())).containsExactly(false, true, false);
        assertThat(sky.properties().integer("wind")).isEqualTo(2);
        assertThat(sky.image().transparent()).isEqualTo(Color.hex(0xFF00FF));
        assertThat(map.parallaxShift(sky, new Vec2(5, 9))).isEqualTo(new Vec2(3, 0));
    }

    @Test
    void externalTilesetsAndTemplatesAreFoundFromTheFilesThatNameThem() {
        maps.write("art/sheet.png", "");
        maps.write("art/tree.png", "");
        maps.write("sets/sheet.tsx", """
                <tileset name='sheet' tilewidth='16' tileheight='16' margin='1' spacing='2'>
                 <image source='../art/sheet.png' width='36' height='36'/>
                 <tile id='3'><animation><frame tileid='3' duration='100'/><frame tileid='0' duration='300'/></animation>
                 </tile></tileset>""");
        maps.write("sets/things.tsj", """
                {'type': 'tileset', 'name': 'things', 'tiles': [{'id': 7, 'type': 'Tree', 'image': '../art/tree.png',
                 'imagewidth': 64, 'imageheight': 64, 'x': 8, 'width': 32, 'height': 48,
                 'properties': [{'name': 'a', 'value': 1}, {'name': 'b', 'value': 1}, {'name': 'c', 'value': 1}]}]}""");
        maps.write("kinds/oak.tj", """
                {'type': 'template', 'tileset': {'firstgid': 1, 'source': '../sets/things.tsj'}, 'object': {'gid': 8,
                 'name': 'oak', 'properties': [{'name': 'b', 'value': 2}, {'name': 'c', 'value': 2}]}}""");
        maps.write("maps/wood.tmx", map(2, 4, "", """
                <tileset firstgid='1' source='../sets/sheet.tsx'/><tileset firstgid='5' source='../sets/things.tsj'/>
                <objectgroup><object template='../kinds/oak.tj' x='16' y='64'>
                 <properties><property name='c' value='3'/></properties></object></objectgroup>""" + layer(2, 4, "", "0,0,0,0,0,0,4,12")));
        TiledMap map = maps.open("maps/wood.tmx");
        Tile water = map.layer(TileLayer.class, "ground").at(0, 0).tile();
        PlacedTile tree = map.layer(TileLayer.class, "ground").at(1, 0);
        MapObject oak = map.object("oak");

        assertThat(water.image().file().name()).isEqualTo("art/sheet.png");
        assertThat(List.of(0.099, 0.1, 0.399, 0.4))
                .extracting(seconds -> water.imageAt(seconds).x())
                .containsExactly(19, 1, 1, 19);
        assertThat(region(tree.tile().image())).containsExactly(8, 0, 32, 48);
        assertThat(tree.center()).isEqualTo(new Vec2(1, 1.5f));
        assertThat(oak.tile().tile()).isSameAs(tree.tile());
        assertThat(oak.type()).isEqualTo("Tree");
        assertThat(oak.center()).isEqualTo(new Vec2(2, 1.5f));
        assertThat(oak.properties()).hasToString("[a=1, b=2, c=3]");
    }

    @ParameterizedTest
    @CsvSource({"unspecified, 3, 2.5", "topleft, 3, 1.5", "center, 2, 2", "bottom, 2, 2.5", "right, 1, 2"})
    void aTileObjectHangsFromItsTilesetsAlignment(String alignment, float x, float y) {
        TiledMap map = maps.load(
                4,
                4,
                tileset("objectalignment='" + alignment + "'", "")
                        + "<objectgroup><object gid='1' x='32' y='32' width='32' height='16'/></objectgroup>");

        assertThat(map.objects().get(0).center()).isEqualTo(new Vec2(x, y));
    }

    @Test
    void aTileMayBeOffsetOrFittedToTheGrid() {
        String wide = tileset("%s", "<tileoffset x='4' y='8'/>").replace("tilewidth='16'", "tilewidth='32'")
                + layer(1, 1, "", "1");
        PlacedTile plain = onlyTile(wide.formatted(""));
        PlacedTile fitted = onlyTile(wide.formatted("tilerendersize='grid' fillmode='preserve-aspect-fit'"));

        assertThat(List.of(plain.center(), plain.size())).containsExactly(new Vec2(1.25f, 0), new Vec2(2, 1));
        assertThat(List.of(fitted.center(), fitted.size())).containsExactly(new Vec2(0.625f, 0.25f), new Vec2(1, 0.5f));
    }

    @Test
    void aPropertySetsTheScale() {
        TiledMap map = maps.load(4, 2, "<properties><property name='pixelsPerUnit' value='32'/></properties>");

        assertThat(map.size()).isEqualTo(new Vec2(2, 1));
    }

    private PlacedTile onlyTile(String content) {
        return maps.load(1, 1, content).layer(TileLayer.class, "ground").at(0, 0);
    }
}
