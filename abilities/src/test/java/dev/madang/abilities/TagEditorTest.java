package dev.madang.abilities;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.madang.UserError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TagEditorTest {
    private static final String SECTION = "[/Script/GameplayTags.GameplayTagsList]\n";
    private static final String BEFORE = """
            ; 날씨, kept by hand
            [/Script/GameplayTags.GameplayTagsSettings]
            FastReplication=True
              +gameplaytaglist = ( DevComment="not ,Tag=\\"Sky\\"" , Tag = "sky.Rain" ) ; wet
            +GameplayTagList=(Tag=Sky.Rain.Heavy)
            +GameplayTagList=(Tag="Skyline")

            [Other]
            Tag="Sky.Rain"
            """;
    private static final String AFTER = """
            ; 날씨, kept by hand
            [/Script/GameplayTags.GameplayTagsSettings]
            FastReplication=True
              +gameplaytaglist = ( DevComment="not ,Tag=\\"Sky\\"" , Tag = "하늘.비" ) ; wet
            +GameplayTagList=(Tag="하늘.비.Heavy")
            +GameplayTagList=(Tag="Skyline")
            +GameplayTagList=(Tag="Sky.눈",DevComment="say \\"brr\\" \\\\")
            +GameplayTagRedirects=(OldTagName="sky.Rain",NewTagName="하늘.비")
            +GameplayTagRedirects=(OldTagName="Sky.Rain.Heavy",NewTagName="하늘.비.Heavy")

            [Other]
            Tag="Sky.Rain"
            """;

    @TempDir
    Path folder;

    private Path file;

    @ParameterizedTest
    @CsvSource({"UTF-8,false,LF", "UTF-8,true,CRLF", "UTF-8,false,CR", "UTF-16LE,true,CRLF", "UTF-16BE,true,LF"})
    void onlyTheRowsConcernedChange(Charset charset, boolean marked, String ends) throws IOException {
        String mark = marked ? "\uFEFF" : "";
        String end = ends.replace("CR", "\r").replace("LF", "\n");
        TagEditor editor = editorOf((mark + BEFORE.replace("\n", end)).getBytes(charset));

        editor.add(file, " Sky.눈 ", "say \"brr\" \\");
        editor.rename(Tag.of("SKY.RAIN"), "하늘.비");

        assertThat(file).hasBinaryContent((mark + AFTER.replace("\n", end)).getBytes(charset));
        TagTable reloaded = TagTable.named("tags").read(file).build();
        assertThat(reloaded.get("Sky.Rain.Heavy").text()).isEqualTo("하늘.비.Heavy");
        assertThat(reloaded.comment(Tag.of("Sky.눈"))).isEqualTo("say \"brr\" \\");
    }

    @Test
    void bytesOfAnotherEncodingAMissingLineEndAndThePrefixStyleAreKept() throws IOException {
        TagEditor editor = editorOf(SECTION + "GameplayTagList=(Tag=\"A\",DevComment=\"café\")");
        editor.add(file, "C", "");
        editor.rename(Tag.of("A"), "a");

        assertThat(text())
                .isEqualTo(SECTION + "GameplayTagList=(Tag=\"a\",DevComment=\"café\")\n"
                        + "GameplayTagList=(Tag=\"C\",DevComment=\"\")");
    }

    @Test
    void anEmptyFileGetsASectionAndAClearedListGetsItsRowAfterTheClearing() throws IOException {
        editorOf("").add(folder.resolve("tags.ini"), "A", "");
        assertThat(text()).isEqualTo(SECTION + "+GameplayTagList=(Tag=\"A\",DevComment=\"\")\n");

        TagEditor editor = editorOf(text() + "!GameplayTagList=ClearArray\n");
        editor.add(file, "B", "");
        assertThat(editor.read().explicitTags()).containsExactly(Tag.of("B"));
    }

    @Test
    void aTagCanTakeAFormerNameBackAndEveryNameStillLeadsToIt() throws IOException {
        TagEditor editor = editorOf(SECTION + "+GameplayTagList=(Tag=\"A.X\")\n");
        editor.rename(Tag.of("A"), "B");
        editor.rename(Tag.of("B"), "C");
        editor.rename(Tag.of("C"), "A");

        assertThat(List.of("A.X", "B.X", "C.X")).map(editor.read()::get).containsOnly(Tag.of("A.X"));
    }

    @Test
    void aRenameReachesEveryFileAndItsRedirectStaysOutOfARestrictedOne() throws IOException {
        Path restricted = Files.createDirectory(folder.resolve("Tags")).resolve("Core.ini");
        Files.writeString(restricted, SECTION + "RestrictedGameplayTagList=(Tag=\"A.B\")\n");
        TagEditor editor = editorOf(SECTION + "+RestrictedConfigFiles=(RestrictedConfigName=\"Core\")\n");

        assertThatThrownBy(() -> editor.add(file, "A.B.C", "")).hasMessageContaining("under the restricted tag A.B");
        editor.rename(Tag.of("A.B"), "A.Z");

        assertThat(restricted).hasContent(SECTION + "RestrictedGameplayTagList=(Tag=\"A.Z\")");
        assertThat(text()).endsWith("(OldTagName=\"A.B\",NewTagName=\"A.Z\")\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "     | a.b   | already a tag A.B",
                "     | Old   | former name",
                "     | A..B  | empty",
                "     | A,B   | a comma",
                "A.B  | C     | name of another tag",
                "C    | Old   | name of another tag",
                "Code | D     | declared in the code",
                "Nope | D     | There is no tag"
            })
    void aMistakeIsNamedAndWritesNothing(String renamed, String name, String cause) throws IOException {
        String text = SECTION + "+GameplayTagList=(Tag=\"A.B\")\n+GameplayTagList=(Tag=\"C\")\n"
                + "+GameplayTagRedirects=(OldTagName=\"Old\",NewTagName=\"A.B\")\n";
        editorOf(text);
        TagEditor editor = new TagEditor(
                TagTable.named("tags").add(Tag.of("Code.X")).read(file).build());

        assertThatThrownBy(() -> {
                    if (renamed == null) {
                        editor.add(file, name, "");
                    } else {
                        editor.rename(Tag.of(renamed), name);
                    }
                })
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause);
        assertThat(text()).isEqualTo(text);
    }

    @Test
    void changesMadeElsewhereALinkAndPermissionsAreKept() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "It needs links");
        editorOf(SECTION);
        Path link = Files.createSymbolicLink(folder.resolve("link.ini"), file);
        TagEditor editor = new TagEditor(TagTable.named("tags").read(link).build());
        Files.writeString(file, SECTION + "; later\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-r--"));

        editor.add(link, "A", "");

        assertThat(text()).contains("; later", "Tag=\"A\"");
        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw-r--");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void aResourceIsEditedInItsSourceFolderAndNeverInTheBuild() throws IOException {
        TagEditor editor = new TagEditor(TagTable.named("tags")
                .read(getClass().getResource("weather.ini"))
                .build());
        assertThatThrownBy(editor::files).hasMessageContaining("-Dmadang.resources");

        file = Files.createDirectories(folder.resolve("dev/madang/abilities")).resolve("weather.ini");
        Files.writeString(file, SECTION);
        System.setProperty("madang.resources", folder.toString());
        try {
            editor.add(editor.files().get(0), "Fog", "");
        } finally {
            System.clearProperty("madang.resources");
        }
        assertThat(text()).contains("Fog");
    }

    private TagEditor editorOf(String latin1) throws IOException {
        return editorOf(latin1.getBytes(ISO_8859_1));
    }

    private TagEditor editorOf(byte[] bytes) throws IOException {
        file = Files.write(folder.resolve("tags.ini"), bytes);
        return new TagEditor(TagTable.named("tags").read(file).build());
    }

    private String text() throws IOException {
        return Files.readString(file, ISO_8859_1);
    }
}
