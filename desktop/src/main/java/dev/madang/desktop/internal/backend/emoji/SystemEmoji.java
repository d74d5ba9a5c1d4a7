package dev.madang.desktop.internal.backend.emoji;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the system's emoji font, when the first emoji is measured or shown. The JDK does not list colour fonts. */
public final class SystemEmoji {
    /** Matches those of Windows and macOS, Noto's in each format, Twemoji, OpenMoji and JoyPixels. */
    private static final Pattern FILE_NAME = Pattern.compile(".*(moji|seguiemj|noto-colr|joypixels).*\\.(ttf|ttc|otf)");

    private static final int DEEPEST_FOLDER = 5;

    private static final class Found {
        static final @Nullable ColorFont FONT = find();
    }

    private SystemEmoji() {}

    /** Returns null if there is none. */
    public static @Nullable ColorFont font() {
        return Found.FONT;
    }

    private static @Nullable ColorFont find() {
        ColorFont font =
                firstIn(folders(System.getProperty("os.name"), System.getProperty("user.home"), System.getenv()));
        if (font == null) {
            System.getLogger(SystemEmoji.class.getName())
                    .log(Level.WARNING, "No colour emoji font could be loaded; install one, such as Noto Color Emoji");
        }
        return font;
    }

    static List<Path> folders(String system, String home, Map<String, String> environment) {
        if (system.startsWith("Windows")) {
            return List.of(Path.of(environment.getOrDefault("WINDIR", "C:\\Windows"), "Fonts"));
        }
        if (system.startsWith("Mac")) {
            return List.of(Path.of("/System/Library/Fonts"));
        }
        List<Path> folders = new ArrayList<>();
        // Flatpak and Steam's runtime show the host's fonts in the last but one, and NixOS has them in the last.
        String data = environment.getOrDefault("XDG_DATA_HOME", home + "/.local/share") + ":"
                + environment.getOrDefault("XDG_DATA_DIRS", "")
                + ":/usr/local/share:/usr/share:/run/host:/run/current-system/sw/share/X11";
        for (String each : data.split(":", -1)) {
            if (!each.isEmpty()) {
                folders.add(Path.of(each, "fonts"));
            }
        }
        folders.add(Path.of(home, ".fonts"));
        return folders.stream().distinct().toList();
    }

    static @Nullable ColorFont firstIn(List<Path> folders) {
        for (Path folder : folders) {
            for (Path file : candidatesIn(folder)) {
                ColorFont font = ColorFont.open(file);
                // Some have no colours, and some only the flags.
                if (font != null && font.shape("😀") != null) {
                    return font;
                }
            }
        }
        return null;
    }

    private static List<Path> candidatesIn(Path folder) {
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), DEEPEST_FOLDER, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (FILE_NAME
                            .matcher(file.getFileName().toString().toLowerCase(Locale.ROOT))
                            .matches()) {
                        files.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException cause) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            // What was found before the folder failed still serves.
        }
        files.sort(Comparator.naturalOrder());
        return files;
    }
}
