package dev.madang.abilities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.madang.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TagFileTest {
    private static final String SETTINGS = "[/Script/GameplayTags.GameplayTagsSettings]\n";
    private static final String SAMPLE = SETTINGS + """
            ; a comment
            InvalidTagCharacters="\\"\\',"
            +GameplayTagList=(Tag="Gone")
            !GameplayTagList=ClearArray
            -GameplayTagList=(Tag="State.Étourdi",DevComment="")
            +GameplayTagList=( Tag = "State.Étourdi" , DevComment="a, \\"b\\" (c" )

            +gameplaytaglist=(tag="Effect.1")
            +GameplayTagList=(Tag="effect.1") # the same again
            +GameplayTagList=(Tag="Dropped")
            -GameplayTagList=(Tag="Dropped")
            +GameplayTagTableList=/Game/Tags.Tags
            """;

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private static TagTable read(Path file) {
        return TagTable.named("table").read(file).build();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void rowsApplyInOrderAsWindowsSavesThem(String encoding) throws IOException {
        Path saved =
                Files.write(folder.resolve("saved.ini"), ("\uFEFF" + SAMPLE.replace("\n", "\r\n")).getBytes(encoding));
        for (TagTable table : List.of(read(saved), read(write("plain.ini", SAMPLE)))) {
            assertThat(table.allTags()).map(Tag::text).containsExactly("Effect", "Effect.1", "State", "State.Étourdi");
            assertThat(table.comment(table.get("state.étourdi"))).isEqualTo("a, \"b\" (c");
            assertThat(table.warnings()).singleElement().asString().contains(".ini:13", "GameplayTagTableList");
            assertThatThrownBy(() -> table.get("Efect.1")).hasMessageContaining("did you mean \"Effect.1\"?");
        }
    }

    @Test
    void case6RedirectsChainAndACycleFails() throws IOException {
        String chain = SETTINGS + """
                +GameplayTagList=(Tag="C")
                +GameplayTagRedirects=(OldTagName="A",NewTagName="B")
                +GameplayTagRedirects=(OldTagName="B",NewTagName="C")
                """;
        Path file = write("chain.ini", chain);
        assertThat(read(file).get("A")).isEqualTo(Tag.of("C"));
        assertThatThrownBy(
                        () -> TagTable.named("t").read(file).redirect("C", "A").build())
                .hasMessageContainingAll("chain.ini:3", "circle");
    }

    @Test
    void aRestrictedTagMustAllowOrdinaryChildren() throws IOException {
        write("Tags/Core Tags.ini", """
                [/Script/GameplayTags.RestrictedGameplayTagsList]
                RestrictedGameplayTagList=(bAllowNonRestrictedChildren=True,Tag="Open")
                RestrictedGameplayTagList=(bAllowNonRestrictedChildren=False,Tag="Shut")
                """);
        Path file = write("Default.ini", SETTINGS + """
                +RestrictedConfigFiles=(RestrictedConfigName="Core Tags.ini",Owners=("a","b"))
                +GameplayTagList=(Tag="Open.Door")
                """);
        assertThat(read(file).explicitTags()).map(Tag::text).containsExactly("Open", "Open.Door", "Shut");
        Path more = write("More.ini", "[/Script/GameplayTags.GameplayTagsList]\nGameplayTagList=(Tag=\"Shut.Door\")");
        assertThatThrownBy(() -> TagTable.named("t").read(file).read(more).build())
                .hasMessageContainingAll("More.ini:2", "bAllowNonRestrictedChildren");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (Tag="A              | a quote is not closed
            (Tag="A"             | a bracket is not closed
            (DevComment="x")     | Tag is missing
            (Tag="A,B")          | a comma
            (Tag="A") (Tag="B")  | after the closing bracket
            A.B                  | not in brackets
            """)
    void aBadRowNamesItsFileLineAndCause(String value, String cause) throws IOException {
        Path file = write("bad.ini", SETTINGS + "+GameplayTagList=" + value);
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("bad.ini:2: ", cause);
    }

    @Test
    void twentyThousandRowsLoadAndOneMoreIsRefused() throws IOException {
        String rows = IntStream.range(0, 20_000)
                .mapToObj(i -> "+GameplayTagList=(Tag=\"Row." + i + "\")\n")
                .collect(Collectors.joining());
        assertThat(read(write("full.ini", SETTINGS + rows)).explicitTags()).hasSize(20_000);
        Path over = write("over.ini", SETTINGS + rows + "+GameplayTagList=(Tag=\"More\")");
        assertThatThrownBy(() -> read(over))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("over.ini:20002: ", "20,000 rows");
    }

    @Test
    void aFileThatIsMissingHugeOrBinaryIsRefused() throws IOException {
        assertThatThrownBy(() -> read(folder.resolve("no.ini"))).hasMessageContaining("no such file");
        Path huge = write("huge.ini", " ".repeat((4 << 20) + 1));
        assertThatThrownBy(() -> read(huge)).hasMessageContaining("4 MB");
        Path binary = write("binary.ini", "[\0/\0");
        assertThatThrownBy(() -> read(binary)).hasMessageContaining("not text");
    }

    @ParameterizedTest
    @CsvSource({
        "narxim-DefaultGameplayTags.ini,19",
        "elementus-GameplayAbilities.ini,22",
        "elementus-DefaultGameplayTags.ini,0"
    })
    void realProjectsLoad(String name, int explicit) {
        Path file = Path.of("../../shared/data/tags", name);
        assumeTrue(Files.exists(file), "The shared tag files are not beside this checkout");
        assertThat(read(file).explicitTags()).hasSize(explicit);
    }
}
