package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.testsupport.Child;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A packaged game may have less than the engine's own class path does. */
class PackagedTextTest {
    public static final class Wrapper {
        private Wrapper() {}

        public static void main(String[] args) {
            // Thai, Lao, Khmer and Burmese have no spaces, and each needs a dictionary.
            String text =
                    "well-known 게임 시작 ニュースで、日本語。ภาษาไทยง่าย ພາສາລາວງ່າຍ ភាសាខ្មែរងាយ မြန်မာဘာသာစကား ᨣᩴᩤᨾᩮᩬᩥᨦ क्षि 👩‍🚀🇰🇷❤️";
            PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
            for (int width = 10; width < 100; width += 10) {
                out.println(Font.DEFAULT.wrap(text, 10, width));
            }
        }
    }

    @Test
    void aBuildWithNoHarfBuzzNativesSurvivesAnEmoji() {
        String classPath = System.getProperty("java.class.path");
        ProcessBuilder packaged = Child.java(Wrapper.class);
        Collections.replaceAll(
                packaged.command(),
                classPath,
                Stream.of(classPath.split(File.pathSeparator))
                        .filter(jar -> !jar.matches(".*lwjgl-harfbuzz-.*natives.*"))
                        .collect(Collectors.joining(File.pathSeparator)));

        assertThat(output(packaged)).contains("👩‍🚀");
    }

    /** The parent pom lists which of ICU's data files to keep. */
    @Test
    void textBreaksAsItDoesWithAllOfIcu(@TempDir Path folder) throws IOException {
        String classPath = System.getProperty("java.class.path");
        String whole = Stream.of(classPath.split(File.pathSeparator))
                .filter(jar -> jar.contains("icu4j"))
                .findFirst()
                .orElseThrow();
        Path trimmed = folder.resolve("trimmed.jar");
        trim(whole, trimmed);
        ProcessBuilder packaged = Child.java(Wrapper.class);
        Collections.replaceAll(packaged.command(), classPath, classPath.replace(whole, trimmed.toString()));

        assertThat(output(packaged)).isEqualTo(output(Child.java(Wrapper.class)));
    }

    private static void trim(String whole, Path trimmed) throws IOException {
        List<Pattern> kept = Pattern.compile("<name regex=\"(.*?)\"")
                .matcher(Files.readString(Path.of("../game-parent/pom.xml")))
                .results()
                .map(match -> Pattern.compile(match.group(1)))
                .toList();
        try (ZipFile in = new ZipFile(whole);
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(trimmed))) {
            for (ZipEntry entry : Collections.list(in.entries())) {
                String name = entry.getName();
                if (!name.startsWith("com/ibm/icu/impl/data/")
                        || kept.stream().anyMatch(each -> each.matcher(name).find())) {
                    out.putNextEntry(new ZipEntry(name));
                    in.getInputStream(entry).transferTo(out);
                }
            }
        }
    }

    private static String output(ProcessBuilder command) {
        try (Child program = Child.start(command)) {
            assertThat(program.awaitExit()).as(program::errors).isZero();
            return program.output();
        }
    }
}
