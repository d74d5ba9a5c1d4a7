package dev.madang.assets.tiled;

import static dev.madang.assets.tiled.Maps.layer;
import static dev.madang.assets.tiled.Maps.map;
import static dev.madang.assets.tiled.Maps.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.madang.assets.AssetError;
import dev.madang.assets.Warnings;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalsTest {
    private Maps maps;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        maps = new Maps(folder);
    }

    private static String holding(String content) {
        return map(2, 1, "", tileset("", "") + content);
    }

    private static String withData(String attributes, String data) {
        return holding("<layer width='2' height='1'><data " + attributes + ">" + data + "</data></layer>");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("\"oblique\" is not supported", map(1, 1, "orientation='oblique'", "")),
                arguments("longer than a tile", map(1, 1, "orientation='hexagonal' hexsidelength='17'", "")),
                arguments("\"lzma\" is not supported", withData("encoding='base64' compression='lzma'", "AAAA")),
                arguments("\"hex\" is not supported", withData("encoding='hex'", "00")),
                arguments("holds a \"tileset\"", tileset("", "")),
                arguments("holds a \"world\"", "{'maps': []}"),
                arguments("neither XML nor a JSON object", ""),
                arguments("line 2: the XML is damaged", "<map>\n<layer></map>"),
                arguments("line 2: the JSON is damaged", "{'layers':\n[1, 2"),
                arguments("2 cells, but its data has 1", holding(layer(2, 1, "", "1"))),
                arguments("2 cells, but its data has more", holding(layer(2, 1, "", "1,1,1"))),
                arguments("\"-1\" is not a tile id", holding(layer(2, 1, "", "1,-1"))),
                arguments(
                        "tile 3 of the tileset \"props\"",
                        holding("<tileset firstgid='20' name='props'/>" + layer(2, 1, "", "1,23"))),
                arguments("zlib data is damaged", withData("encoding='base64' compression='zlib'", "AAAA")),
                arguments("\"x\" must be a finite number", holding("<objectgroup><object x='NaN'/></objectgroup>")),
                arguments("gone.tsx", holding("<tileset firstgid='20' source='gone.tsx'/>")),
                arguments("a Tiled tileset is needed", holding("<tileset firstgid='20' source='level'/>")),
                arguments("leaves the asset root", holding("<tileset firstgid='20' source='../set.tsx'/>")),
                arguments(
                        "a URL is not followed", holding("<imagelayer><image source='file:sheet.png'/></imagelayer>")),
                arguments("entities", "<!DOCTYPE map [<!ENTITY a SYSTEM 'sheet.png'>]>" + holding("&a;")),
                arguments("entities", "<!DOCTYPE map [<!ENTITY % a SYSTEM 'sheet.png'> %a;]>" + holding("")),
                arguments("entities", "<!DOCTYPE map [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]>" + holding("&b;")),
                arguments("limit of 64", holding("<group>".repeat(100))),
                arguments("limit of 64", "{'layers': " + "[".repeat(100)),
                arguments("16,777,216 cells", holding(layer(100_000, 100_000, "", "1"))),
                arguments("32,767 cells a side", map(40_000, 1, "", "")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void aFaultIsNamed(String cause, String content) {
        assertThatThrownBy(() -> maps.load(content))
                .isInstanceOf(AssetError.class)
                .hasMessageStartingWith("level: ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zlib", "gzip", "zstd"})
    void dataIsNotUnpackedPastTheSizeOfItsLayer(String compression) {
        String bomb = Maps.packed(compression, new byte[4 << 20]);

        assertThatThrownBy(() -> maps.load(withData("encoding='base64' compression='" + compression + "'", bomb)))
                .hasMessageFindingMatch("its data has more|too many cells");
    }

    @Test
    void aBlendModeIsPassedOverWithOneWarning() {
        String blended = layer(2, 1, "", "1,2").replace("<layer ", "<layer mode='multiply' ");

        List<String> warnings = Warnings.during(() -> {
            TileLayer layer =
                    maps.load(holding(blended + "<imagelayer mode='normal'/>")).layer(TileLayer.class, "ground");
            assertThat(Maps.cells(layer)).containsExactly("0,0=0", "1,0=1");
        });

        assertThat(warnings)
                .containsExactly("level: line 1: the layer \"ground\" has the blend mode \"multiply\", which is not"
                        + " supported, so it is drawn normally");
    }

    @Test
    void theDtdThatAnOldMapNamesIsNotOpened() {
        maps.write("map.dtd", "This is no DTD, so reading it would fail.");
        String doctype =
                "<!DOCTYPE map SYSTEM '" + maps.folder().resolve("map.dtd").toUri() + "'>";

        assertThat(maps.load(doctype + holding("")).columns()).isEqualTo(2);
    }

    @Test
    void anyDamageGivesAMapOrAnErrorThatNamesTheFile() {
        String xml = holding(layer(2, 1, Maps.SOLID, "1,2") + """
                <group offsetx='1'><objectgroup><object id='1' gid='2' x='1' width='4'/><object><text>a</text></object>
                <object rotation='9'><polygon points='0,0 1,2 3,1'/></object></objectgroup></group>""");
        String json = """
                {'width': 2, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'tilesets': [{'firstgid': 1, 'tilewidth': 8,
                 'tileheight': 8, 'image': 'sheet.png', 'imagewidth': 16, 'imageheight': 8, 'margin': 0, 'tiles': [
                 {'id': 1, 'animation': [{'tileid': 0, 'duration': 5}]}]}], 'layers': [{'type': 'tilelayer',
                 'chunks': [{'x': 1, 'y': 1, 'width': 2, 'height': 1, 'data': [1, 2]}]}]}""";
        String[] values = {"", "0", "-1", "0.5", "2147483647", "-2147483648", "1e30", "[]", "{}", "null", "x"};
        Random random = new Random(5);
        for (int round = 0; round < 600; round++) {
            String[] words = (round % 2 == 0 ? xml : json).split("\\b", -1);
            words[random.nextInt(words.length)] = values[random.nextInt(values.length)];
            String damaged = String.join("", words);

            Throwable thrown = catchThrowable(() -> maps.load(damaged));
            assertThat(thrown == null || thrown instanceof AssetError)
                    .as("%s from %s", thrown, damaged)
                    .isTrue();
        }
    }
}
