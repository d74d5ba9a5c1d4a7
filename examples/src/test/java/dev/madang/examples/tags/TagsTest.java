package dev.madang.examples.tags;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.madang.testsupport.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TagsTest {
    private static final String SECTION = "[/Script/GameplayTags.GameplayTagsList]\n";

    @TempDir
    Path folder;

    @Test
    void itPrintsTheTreeOfSeveralFilesAndReportsTheCounts() throws IOException {
        Path one = Files.writeString(
                folder.resolve("one.ini"), SECTION + "GameplayTagList=(Tag=\"A.C\",DevComment=\"sea\")");
        Path two = Files.writeString(folder.resolve("two.ini"), SECTION + "GameplayTagList=(Tag=\"A.B.1\")");
        Path report = folder.resolve("report.json");
        try (Child tags = Child.start(
                Child.java(Tags.class, one.toString(), two.toString(), "--headless", "--report", report.toString()))) {
            assertThat(tags.awaitExit()).as(tags.errors()).isZero();
            assertThat(tags.output().lines())
                    .containsExactly("A", "  B", "    1", "  C  ; sea", "2 explicit tags, 4 with ancestors");
        }
        assertThat(new ObjectMapper().readTree(report.toFile()).get("game"))
                .hasToString("{\"explicitTags\":2,\"allTags\":4}");
    }

    @Test
    void aMistakeIsOneLine() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.ini"), SECTION + "GameplayTagList=(Tag=\"A");
        try (Child tags = Child.start(Child.java(Tags.class, bad.toString()))) {
            assertThat(tags.awaitExit()).isEqualTo(2);
            assertThat(tags.errors().lines()).containsExactly(bad + ":2: a quote is not closed");
        }
    }
}
