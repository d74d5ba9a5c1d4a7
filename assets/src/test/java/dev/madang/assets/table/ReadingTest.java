package dev.madang.assets.table;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
    enum Rarity {
        COMMON,
        VERY_RARE
    }

    record Bonus(String stat, @Default("1.250") double amount) {}

    record Item(
            String key,
            long price,
            Rarity rarity,
            Color tint,
            Vec2 size,
            List<Integer> slots,
            List<Bonus> bonuses,
            @Nullable Bonus curse,
            @Nullable String note,
            AssetFile icon) {}

    record Ware(
            String name,
            int maxStack,
            float weight,
            @Default("false") boolean rare) {
        Ware {
            if (weight < 0) {
                throw new IllegalArgumentException("the weight must be\n0 or more");
            }
        }
    }

    private static final String ITEMS = """
            key,price,rarity,tint,size,slots,bonuses.2.stat,bonuses.1.stat,bonuses.1.amount,curse.stat,note,icon,# why
            axe,9223372036854775807,very rare,#ff000080,1|2.5,1 | 2,luck,might,3,,"a, ""b""
            c",icon.png,anything
            """;

    private static final String HEADER = "key,name,maxStack,weight,rare\n";
    private static final String WARES = HEADER + "tea,Thé,1200,0.25,true\nore,Ore,5,1250.5,false\n";

    @Test
    void csvAndTomlGiveEveryKindOfComponentAlike() {
        Table<Item> csv = new EditedFile("items.csv", ITEMS).read("items", Item.class);
        Table<Item> toml = new EditedFile("items.toml", """
                        [axe]
                        icon = './ICON.png'
                        price = 9223372036854775807
                        Rarity = "VERY_RARE"
                        tint = "#FF000080"
                        size = [1, 2.5]
                        slots = [1, 2]
                        note = "a, \\"b\\"\\nc"
                        [[axe.bonuses]]
                        stat = "might"
                        amount = 3.0
                        [[axe.bonuses]]
                        stat = "luck"
                        """).read("items", Item.class);

        for (Table<Item> table : List.of(csv, toml)) {
            assertThat(table.row("AXE")).hasToString("items.axe");
            assertThat(table.row("axe").get())
                    .isEqualTo(new Item(
                            "axe",
                            Long.MAX_VALUE,
                            Rarity.VERY_RARE,
                            new Color(1, 0, 0, 128 / 255f),
                            new Vec2(1, 2.5f),
                            List.of(1, 2),
                            List.of(new Bonus("might", 3), new Bonus("luck", 1.25)),
                            null,
                            "a, \"b\"\nc",
                            table.file().resolve("icon.png")));
        }
        assertThat(toml.fingerprint()).isEqualTo(csv.fingerprint());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "axe>adze",
                "807>806",
                "very rare>common",
                "80,>81,",
                "2.5>2.6",
                "1 | 2>2|1",
                "luck>Luck",
                "3,,>3,woe,",
                "icon.png>other.png"
            })
    void everyValueCountsInTheFingerprint(String edit) {
        String[] sides = edit.split(">", 2);
        Table<Item> edited = new EditedFile("items.csv", ITEMS.replace(sides[0], sides[1])).read("items", Item.class);

        assertThat(edited.fingerprint())
                .isNotEqualTo(new EditedFile("items.csv", ITEMS)
                        .read("items", Item.class)
                        .fingerprint());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFkey,name,maxStack,weight,rare\r\ntea,Thé,1200,0.25,TRUE\r\nore,Ore,5,1250.5,FALSE",
                "key;name;maxStack;weight;rare\ntea;Thé;1.200;0,25;WAHR\nore;Ore;5;1.250,50;FALSCH\n",
                "key;name;maxStack;weight;rare\ntea;Thé;1\u202F200;25\u00A0%;1\nore;Ore;5,00;1 250,5;0\n",
                "key,name,maxStack,weight,rare\ntea,Thé,\"1,200\",25%,yes\nore,Ore,5,\"1,250.50\",\n",
                "sep=|\nkey|name|maxStack|weight|rare\ntea|The\u0301|1'200|2.5E-01|true\nore|Ore|5|1250.5\n",
                ";;;;;;\n\n;Weight; KEY ;Name;Max Stack;rare;;\n;,25;tea;Thé;1200;true;;\n;;;;;;\n;1250,5;ore;Ore;5;;;\n",
                "key\trare\tname\tmax_stack\tweight\rtea\ttrue\tThé\t1200\t0.25\rore\t\tOre\t5\t1250.5\r",
                "key, name, maxStack, weight, rare\ntea, \"Thé\" , 1200, .25, true,\nore, Ore, +5, 1250.5, false,\n"
            })
    void aSheetReadsTheSameHoweverASpreadsheetSavesIt(String saved) {
        assertWares(new EditedFile("wares.csv", saved));
    }

    @Test
    void unicodeTextReadsTheSameAndALegacyCodePageSaysWhyNot() {
        assertWares(new EditedFile("wares.txt", ("\uFEFF" + WARES.replace(',', '\t')).getBytes(UTF_16LE)));

        assertRefused(
                new EditedFile("wares.csv", WARES.getBytes(Charset.forName("windows-1252"))),
                Ware.class,
                "wares.csv: line 2: this is not UTF-8");
        assertRefused(new EditedFile("wares.csv", WARES.getBytes(UTF_16LE)), Ware.class, "CSV UTF-8");
    }

    @Test
    void aCommaInAListOfOneIsDecimalOnlyIfAnotherCellShowsThat() {
        record Curve(List<Float> points) {}

        assertThat(new EditedFile("wares.csv", "key;points\na;1,5\nb;0,5|2")
                        .read("curves", Curve.class)
                        .rows())
                .map(row -> row.get().points())
                .containsExactly(List.of(1.5f), List.of(0.5f, 2f));
        assertRefused(new EditedFile("wares.csv", "key;points\na;1,5"), Curve.class, "one number or several");
    }

    static Stream<Arguments> sheetMistakes() {
        return Stream.of(
                arguments(
                        "key,name,maxStak\n",
                        "line 1, column \"maxStak\": Ware has no \"maxStak\"; did you mean \"maxStack\"?"),
                arguments("key,name,Name\n", "column \"Name\": there are two such columns"),
                arguments("My wares\n" + WARES, "line 1: no column is named \"key\""),
                arguments(HEADER, "it has no rows"),
                arguments(
                        HEADER + "a,\"x\ny\",1,1\n\nb,B,1,2 kg", "line 5, row \"b\", weight: \"2 kg\" is not a number"),
                arguments("sep=,\n" + HEADER + "a,A,1.5,1", "line 3, row \"a\", maxStack: \"1.5\" does not fit"),
                arguments(HEADER + "a,A,3000000000,1", "from -2147483648 to 2147483647"),
                arguments(HEADER + "a,A,100%,1", "must be a whole number"),
                arguments(HEADER + "a,A,1.23457E+8,1", "must be a whole number"),
                arguments(HEADER + "a,A,1,1e99", "too large"),
                arguments(HEADER + "a,A,1,NaN", "is not a number"),
                arguments(HEADER + "a,A,1,\"1,250\"", "\"1,250\" could be 1.25 or 1250"),
                arguments("key;name;maxStack;weight\na;1.5;1;1.250", "\"1.250\" could be 1.25 or 1250"),
                arguments("key;name;maxStack;weight\na;A;1,0;0.5\nb;B;1;1.250", "could be 1.25 or 1250"),
                arguments(HEADER + "a,A,1,1,\nb,B,1,0,1,", "line 3: it has 6 cells, and line 1 names 5 columns"),
                arguments("key,name,maxStack,weight,\na,A,1,0,5", "column 5 has \"5\" and no name"),
                arguments(HEADER + "a,A,,1", "row \"a\", maxStack: it has no value"),
                arguments(HEADER + "a,#REF!,1,1", "name: \"#REF!\" is a spreadsheet's error"),
                arguments(HEADER + "a,A,1,1,-1", "rare: \"-1\" is not true or false"),
                arguments(HEADER + "a,A,1,-1", "line 2, row \"a\": Ware refuses it: the weight must be 0 or more"),
                arguments(HEADER + ",A,1,1", "line 2, row \"\": a row needs a key"),
                arguments(HEADER + "a,A,1,1\nA,A,1,1", "line 3, row \"A\": line 2, row \"a\" has the same key"),
                arguments(HEADER + "a,A,1,1\nb,\"B,1,1\nc,C,1,1", "line 3: a cell's quotes do not match"));
    }

    @ParameterizedTest
    @MethodSource("sheetMistakes")
    void aMistakeInASheetIsOneLineWithItsPlace(String text, String message) {
        assertRefused(new EditedFile("wares.csv", text), Ware.class, message);
    }

    static Stream<Arguments> tomlMistakes() {
        return Stream.of(
                arguments("[a]\nname = 'A'\nweight = 1,5", "wares.toml: line 3: this is not TOML"),
                arguments("[[a]]\nname = 'A'", "\"a\" is not a row"),
                arguments("[a]\nwieght = 1", "row \"a\": Ware has no \"wieght\"; did you mean \"weight\"?"),
                arguments("[a]\nname = 1.10", "row \"a\", name: it needs text"),
                arguments("[a]\nmaxStack = 1\nmax_stack = 2", "\"maxStack\" is given twice"),
                arguments("[a]\nname = 'A'\nmaxStack = 1\nweight = nan", "weight: \"NaN\" is not a number"),
                arguments("[a]\nname = 'A'\nmaxStack = 1e999999999", "does not fit"),
                arguments("[a]\nname = " + "[".repeat(100_000), "this is not TOML"));
    }

    @ParameterizedTest
    @MethodSource("tomlMistakes")
    void aMistakeInTomlIsOneLineWithItsPlace(String text, String message) {
        assertRefused(new EditedFile("wares.toml", text), Ware.class, message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "very rare>comon>rarity: there is no Rarity named \"comon\"; did you mean \"COMMON\"?",
                "#ff000080>red>tint: \"red\" is not a colour",
                "1|2.5>1>size: \"1\" is not a Vec2",
                "1 | 2>1||2>slots.2: \"\" is not a number",
                "1 | 2>\"100,200\">slots: \"100,200\" could be one number or several",
                "1 | 2>100 200>could be one number or several",
                "might>>bonuses.1.stat: it has no value",
                "# why>size.x>size.x: it is given both whole and in parts",
                "icon.png>gone.png>icon: gone.png: there is no such file",
                "icon.png>../icon.png>leaves the asset root"
            })
    void aMistakeInsideAValueNamesThePart(String edit) {
        String[] parts = edit.split(">", 3);
        assertRefused(new EditedFile("items.csv", ITEMS.replace(parts[0], parts[1])), Item.class, parts[2]);
    }

    @Test
    void theLimitsHoldExactly() {
        String full =
                HEADER + IntStream.range(0, 5000).mapToObj(i -> i + ",A,1,1\n").collect(Collectors.joining());

        assertThat(new EditedFile("wares.csv", full).read("full", Ware.class).rows())
                .hasSize(5000)
                .allMatch(row -> row.get().weight() == 1);
        assertRefused(new EditedFile("wares.csv", full + "more,A,1,1"), Ware.class, "limit of 5,000 rows");
        assertRefused(new EditedFile("wares.toml", "#".repeat((4 << 20) + 1)), Ware.class, "limit of 4 MB");
        assertRefused(new EditedFile("wares.csv", "key" + ",#".repeat(256)), Ware.class, "limit of 256 columns");
        assertRefused(
                new EditedFile("items.csv", ITEMS.replace("1 | 2", "1" + "|1".repeat(1000))),
                Item.class,
                "limit of 1,000 items");
        assertRefused(new EditedFile("wares.xlsx", WARES), Ware.class, "save it as CSV UTF-8");
    }

    @Test
    void aMistypedKeyInCodeSuggestsTheNearest() {
        Table<Ware> wares = new EditedFile("wares.csv", WARES).read("wares", Ware.class);

        assertThat(wares.find("tee")).isNull();
        assertThatThrownBy(() -> wares.row("tee"))
                .hasMessage("wares.csv: it has no row \"tee\"; did you mean \"tea\"?");
    }

    @Test
    void aRecordThatNoFileCouldGiveIsRefusedAtOnce() {
        record Keyed(Map<String, String> values) {}
        record Tree(List<Tree> children) {}
        EditedFile file = new EditedFile("wares.csv", WARES);

        assertThatThrownBy(() -> file.read("keyed", Keyed.class)).hasMessageContaining("cannot give Keyed.values");
        assertThatThrownBy(() -> file.read("tree", Tree.class)).hasMessageContaining("make it a Row<Tree>");
    }

    private static void assertWares(EditedFile file) {
        Table<Ware> wares = file.read("wares", Ware.class);
        assertThat(wares.rows()).map(Row::key).containsExactly("tea", "ore");
        assertThat(wares.rows())
                .map(Row::get)
                .containsExactly(new Ware("Thé", 1200, 0.25f, true), new Ware("Ore", 5, 1250.5f, false));
        assertThat(wares.fingerprint())
                .isEqualTo(new EditedFile("wares.csv", WARES)
                        .read("wares", Ware.class)
                        .fingerprint());
    }

    private static void assertRefused(EditedFile file, Class<? extends Record> type, String message) {
        assertThatThrownBy(() -> file.read("refused", type).fingerprint())
                .isInstanceOf(AssetError.class)
                .message()
                .hasLineCount(1)
                .matches("(wares|items)\\.\\w+: .*")
                .contains(message);
    }
}
