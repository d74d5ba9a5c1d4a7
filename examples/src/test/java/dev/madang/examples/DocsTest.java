package dev.madang.examples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)(?:<!-- from: (\\S+) -->\\s*)?```java\n(.*?)```");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)");

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                    Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CONTRIBUTING.md")),
                    docs.filter(file -> file.toString().endsWith(".md")))
                    .toList()
                    .stream();
        }
    }

    /** A line of {@code // ...} stands for code that the page leaves out, and a page may name another package. */
    @ParameterizedTest
    @MethodSource("pages")
    void everyCodeBlockComesFromACompiledFile(Path page) throws IOException {
        for (Matcher block = JAVA_BLOCK.matcher(Files.readString(page)); block.find(); ) {
            assertThat(block.group(1)).as("the source of:%n%s", block.group(2)).contains("/src/");
            assertThat(trimmed(Files.readString(ROOT.resolve(block.group(1)))))
                    .containsSubsequence(trimmed(block.group(2)).split("\n// \\.\\.\\.\n"));
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFile(Path page) throws IOException {
        for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
            assertThat(page.resolveSibling(link.group(1))).exists();
        }
    }

    private static String trimmed(String code) {
        return code.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("package "))
                .collect(joining("\n"));
    }
}
