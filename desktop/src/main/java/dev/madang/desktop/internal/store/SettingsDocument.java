package dev.madang.desktop.internal.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lines such as {@code size = 1280x720}. A player's comments and the lines of other versions stay as they are. */
public final class SettingsDocument implements Document {
    private static final String VERSION_NAME = "version";
    private static final Pattern SPACES = Pattern.compile("\\h+");
    private static final Pattern REMARK = Pattern.compile("(;.*|\\[.*])?");
    private static final Pattern QUOTED = Pattern.compile("([\"'“‘])(.*)[\"'”’]");

    /** A line with no setting has an empty name. */
    private record Line(String name, String value, String text) {}

    private final List<Line> lines = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private int version = VERSION;

    /** {@code check} takes a name and a value, and throws an {@link IllegalArgumentException} to refuse them. */
    public SettingsDocument(String text, BiConsumer<String, String> check) {
        List<String> written = text.lines().toList();
        for (int i = 0; i < written.size(); i++) {
            try {
                Line line = parse(written.get(i));
                if (line.name.equals(VERSION_NAME)) {
                    version = Integer.parseInt(line.value);
                } else if (!line.name.isEmpty()) {
                    check.accept(line.name, line.value);
                }
                lines.add(line);
            } catch (IllegalArgumentException e) {
                faults.add("line " + (i + 1) + ": " + e.getMessage());
            }
        }
    }

    /** Returns the form in which names are compared. */
    public static String normalize(String name) {
        return tidy(name).toLowerCase(Locale.ROOT);
    }

    /** Returns the values by their normalized names. Of two lines with one name, the later counts. */
    public Map<String, String> values() {
        return lines.stream()
                .filter(line -> !line.name.isEmpty())
                .collect(Collectors.toMap(Line::name, Line::value, (earlier, later) -> later));
    }

    /** Sets a value where it stands, or at the end. Null removes it. */
    public void put(String name, @Nullable String value) {
        String wanted = normalize(name);
        int place = lines.stream().map(Line::name).toList().indexOf(wanted);
        String old = place < 0 ? "" : lines.get(place).text;
        lines.removeIf(line -> line.name.equals(wanted));
        if (value != null) {
            String comment = old.contains("#") ? " " + old.substring(old.indexOf('#')) : "";
            lines.add(place < 0 ? lines.size() : place, new Line(wanted, value, name + " = " + value + comment));
        }
    }

    @Override
    public int version() {
        return version;
    }

    @Override
    public List<String> faults() {
        return faults;
    }

    @Override
    public String text() {
        String end = System.lineSeparator();
        String head = values().containsKey(VERSION_NAME) ? "" : VERSION_NAME + " = " + VERSION + end;
        return head + lines.stream().map(line -> line.text + end).collect(Collectors.joining());
    }

    private static Line parse(String text) {
        if (text.chars().anyMatch(c -> c < ' ' && c != '\t')) {
            throw new IllegalArgumentException("it is not text");
        }
        String content = tidy(text.split("#", 2)[0]);
        if (REMARK.matcher(content).matches()) {
            return new Line("", "", text);
        }
        String[] sides = content.split(content.contains("=") ? "=" : ":", 2);
        if (sides.length < 2 || sides[0].isBlank()) {
            throw new IllegalArgumentException("it is not a setting such as vsync = false");
        }
        String value = sides[1].split(";", 2)[0].strip();
        Matcher quoted = QUOTED.matcher(value);
        return new Line(normalize(sides[0]), quoted.matches() ? quoted.group(2).strip() : value, text);
    }

    private static String tidy(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }
}
