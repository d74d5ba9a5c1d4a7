package dev.madang.examples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)(?:<!-- from: (\\S+) -->\\s*)?```java\n(.*?)```");
    private static final Pattern JAVADOC_SAMPLE = Pattern.compile("(?s)<pre>\\{@code\n(.*?)\\* }</pre>");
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

    /** A sample is part of an example or a test, which is where the compiler sees it. */
    @Test
    void everyJavadocSampleComesFromACompiledFile() throws IOException {
        List<String> compiled = new ArrayList<>();
        List<String> samples = new ArrayList<>();
        for (Path file : sources()) {
            String text = Files.readString(file);
            compiled.add(trimmed(text));
            JAVADOC_SAMPLE
                    .matcher(text)
                    .results()
                    .forEach(sample -> samples.add(trimmed(sample.group(1).replaceAll("(?m)^ *\\*", ""))));
        }

        for (String sample : samples) {
            String pattern = Stream.of(sample.split("\n// \\.\\.\\.\n"))
                    .map(Pattern::quote)
                    .collect(joining("(?s:.*)"));
            assertThat(compiled.stream()
                            .anyMatch(Pattern.compile("(?m)^" + pattern).asPredicate()))
                    .as("a compiled file has:%n%s", sample)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFile(Path page) throws IOException {
        for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
            assertThat(page.resolveSibling(link.group(1))).exists();
        }
    }

    private static List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.walk(ROOT)) {
            return files.filter(file -> ROOT.relativize(file).toString().matches("\\w+.src.(main|test).java.*\\.java"))
                    .toList();
        }
    }

    private static String trimmed(String code) {
        return code.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("package "))
                .collect(joining("\n"));
    }
}
