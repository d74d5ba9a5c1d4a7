package dev.madang.desktop.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.madang.UserError;
import dev.madang.desktop.Action;
import dev.madang.desktop.Actions;
import dev.madang.desktop.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads and writes lines such as {@code Jump = SPACE, PAD_SOUTH}. */
public final class BindingsFile {
    private static final int MAX_BYTES = 1 << 16;

    /** Text that was copied from a web page has spaces that do not break. */
    private static final Pattern SPACES = Pattern.compile("\\h+");

    private BindingsFile() {}

    public static boolean isSameName(String one, String other) {
        return tidy(one).equalsIgnoreCase(tidy(other));
    }

    public static void requireWritable(String name) {
        if (name.isEmpty()
                || !name.equals(name.strip())
                || name.chars().anyMatch(c -> c == '=' || c == '#' || c < ' ')) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" cannot name an action; give one line with no =, no # and no space at its ends");
        }
    }

    public static void write(Path file, List<Action> actions) {
        List<String> lines = actions.stream()
                .map(action -> action.name() + " = " + writeKeys(action.keys()))
                .toList();
        try {
            // A crash in the middle must not cost the player the bindings that were there.
            Path folder = Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            Path draft = Files.createTempFile(folder, "bindings", ".tmp");
            try {
                Files.move(Files.write(draft, lines), file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new UserError("Cannot write the bindings to " + file + " (" + e + ")", e);
        }
    }

    public static Map<Action, List<Key>> read(Path file, List<Action> actions) {
        Map<Action, List<Key>> bindings = new LinkedHashMap<>();
        List<String> lines = text(file).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String place = file + ":" + (i + 1) + ": ";
            String line = tidy(lines.get(i).split("#", 2)[0]);
            if (line.isBlank()) {
                continue;
            }
            String[] sides = line.split("=", 2);
            if (sides.length < 2) {
                throw new UserError(place + "there is no =; write a line such as Jump = SPACE, PAD_SOUTH");
            }
            String name = sides[0].strip();
            Optional<Action> action = actions.stream()
                    .filter(each -> isSameName(each.name(), name))
                    .findFirst();
            if (action.isEmpty()) {
                // An update that drops an action must not keep the game from starting.
                String warning = place + "there is no action \"" + name + "\", so it is skipped; there are " + actions;
                System.getLogger(Actions.class.getName()).log(System.Logger.Level.WARNING, warning);
            } else if (bindings.put(action.get(), keys(sides[1], place)) != null) {
                throw new UserError(place + name + " is bound twice; put all its keys on one line");
            }
        }
        return bindings;
    }

    public static String writeKeys(List<Key> keys) {
        return keys.stream().map(Key::name).collect(joining(", "));
    }

    /** Throws an {@link IllegalArgumentException} that names a key which does not exist. */
    public static List<Key> parseKeys(String list) {
        List<Key> keys = new ArrayList<>();
        for (String written : list.replace("\"", "").split(",", -1)) {
            String name = written.strip().toUpperCase(Locale.ROOT).replace(' ', '_');
            try {
                if (!name.isEmpty()) {
                    keys.add(Key.valueOf(name.matches("\\d") ? "DIGIT_" + name : name));
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "there is no key \"" + written.strip() + "\"; give names such as W, LEFT_SHIFT or PAD_SOUTH",
                        e);
            }
        }
        return keys;
    }

    private static List<Key> keys(String list, String place) {
        try {
            return parseKeys(list);
        } catch (IllegalArgumentException e) {
            throw new UserError(place + e.getMessage(), e);
        }
    }

    private static String tidy(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    private static String text(Path file) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new UserError(file + ": it is over 64 KiB, which is too large for a file of bindings");
            }
            return new String(bytes, Objects.requireNonNullElse(in.getBOMCharsetName(), UTF_8.name()));
        } catch (NoSuchFileException e) {
            return "";
        } catch (IOException e) {
            throw new UserError("Cannot read the bindings in " + file + " (" + e + ")", e);
        }
    }
}
