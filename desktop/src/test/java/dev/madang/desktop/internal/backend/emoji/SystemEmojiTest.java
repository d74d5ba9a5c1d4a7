package dev.madang.desktop.internal.backend.emoji;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SystemEmojiTest {
    @ParameterizedTest
    @CsvSource({
        "Windows 11, Fonts/seguiemj.ttf, layers.ttf",
        "Mac OS X, Fonts/Apple Color Emoji.ttc, pictures.ttf",
        "Linux, fonts/google-noto/Noto-COLRv1.ttf, layers.ttf",
        "Linux, fonts/my fonts/twemoji.TTF, layers.ttf"
    })
    void eachSystemsFontIsFoundPastFilesThatAreNoUse(String system, String name, String fixture, @TempDir Path root)
            throws IOException {
        Path file = root.resolve(name);
        Path folder = Files.createDirectories(file.getParent());
        Files.writeString(folder.resolve("A damaged emoji.ttf"), "not a font");
        Files.createFile(folder.resolve("An empty emoji.ttf"));
        // That of macOS is a fixed place.
        List<Path> folders = system.startsWith("Mac")
                ? List.of(root.resolve("missing"), folder)
                : SystemEmoji.folders(
                                system, "home", Map.of("WINDIR", root.toString(), "XDG_DATA_HOME", root.toString()))
                        .stream()
                        .filter(each -> each.startsWith(root))
                        .toList();
        assertThat(SystemEmoji.firstIn(folders)).isNull();

        try (InputStream font = getClass().getResourceAsStream("/dev/madang/desktop/" + fixture)) {
            Files.copy(font, file);
        }

        assertThat(SystemEmoji.firstIn(folders).shape("😀").width()).isEqualTo(1);
    }
}
