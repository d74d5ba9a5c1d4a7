package dev.madang.assets.internal.tiled;

import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import dev.madang.math.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An XML element, or a JSON object or array. Tiled's two formats use nearly the same names, so one reader serves both.
 * In JSON, an object's plain values are its attributes, and an array's are its text, with commas between them.
 */
public final class Element {
    private static final double MAX_NUMBER = 1e9;

    public final AssetFile file;
    public final String tag;
    public final Map<String, String> attributes = new TreeMap<>();
    public final List<Element> children = new ArrayList<>();
    public String text = "";

    private final Map<String, Element> firstByTag = new TreeMap<>();
    private final int line;

    Element(AssetFile file, String tag, int line) {
        this.file = file;
        this.tag = tag;
        this.line = line;
    }

    void add(Element child) {
        children.add(child);
        firstByTag.putIfAbsent(child.tag, child);
    }

    public @Nullable Element child(String childTag) {
        return firstByTag.get(childTag);
    }

    /** Returns an empty element in place of one that is missing, so that its attributes take their defaults. */
    public Element childOrEmpty(String childTag) {
        Element child = child(childTag);
        return child != null ? child : new Element(file, childTag, line);
    }

    /** Returns the children that XML has under a tag, and JSON in an array named for the tag's plural. */
    List<Element> all(String childTag) {
        Element array = child(childTag + "s");
        return array != null
                ? array.children
                : children.stream().filter(child -> child.tag.equals(childTag)).toList();
    }

    public boolean has(String name) {
        return attributes.containsKey(name);
    }

    public String string(String name, String fallback) {
        return attributes.getOrDefault(name, fallback);
    }

    /** Returns the one of some words that an attribute holds, and the first if it is missing. */
    String choice(String name, String... supported) {
        String word = string(name, "").strip().toLowerCase(Locale.ROOT);
        if (!word.isEmpty() && !List.of(supported).contains(word)) {
            throw error(
                    "the " + name + " \"" + brief(word) + "\" is not supported; use " + String.join(", ", supported));
        }
        return word.isEmpty() ? supported[0] : word;
    }

    public double number(String name, double fallback) {
        return has(name) ? toCoordinate(name, string(name, "")) : fallback;
    }

    int integer(String name, int fallback) {
        return has(name) ? toInteger(name, string(name, "")) : fallback;
    }

    int atLeast(int least, String name) {
        int value = integer(name, 0);
        if (value < least) {
            throw error("\"" + name + "\" " + (has(name) ? "is " + value : "is missing") + ", and must be at least "
                    + least);
        }
        return value;
    }

    public boolean flag(String name, boolean fallback) {
        return has(name) ? toFlag(name, string(name, "")) : fallback;
    }

    @Nullable
    Color color(String name) {
        return string(name, "").isEmpty() ? null : toColor(name, string(name, ""));
    }

    public double toNumber(String name, String value) {
        try {
            double number = Double.parseDouble(value);
            if (Float.isFinite((float) number)) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw wrong(name, value, "a number");
        }
        throw wrong(name, value, "a finite number");
    }

    double toCoordinate(String name, String value) {
        double number = toNumber(name, value);
        if (Math.abs(number) > MAX_NUMBER) {
            throw wrong(name, value, "within a billion of zero");
        }
        return number;
    }

    public int toInteger(String name, String value) {
        double number = toNumber(name, value);
        if (number != (int) number) {
            throw wrong(name, value, "a whole number");
        }
        return (int) number;
    }

    public boolean toFlag(String name, String value) {
        return switch (value.strip().toLowerCase(Locale.ROOT)) {
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> throw wrong(name, value, "true or false");
        };
    }

    public Color toColor(String name, String value) {
        String digits = value.strip().replaceFirst("^#", "");
        if (!digits.matches("\\p{XDigit}{6}|\\p{XDigit}{8}")) {
            throw wrong(name, value, "a colour, #RRGGBB or #AARRGGBB");
        }
        int argb = Integer.parseUnsignedInt(digits, 16);
        return Color.hex(argb).withAlpha(digits.length() == 6 ? 1 : (argb >>> 24) / 255f);
    }

    /** Reads a global tile id, whose top bits are its flips. */
    int toGid(String value) {
        try {
            String digits = value.strip();
            // Scripts that write JSON may give every number a point.
            return Integer.parseUnsignedInt(digits, 0, digits.length() - (digits.endsWith(".0") ? 2 : 0), 10);
        } catch (NumberFormatException e) {
            throw error("\"" + brief(value.strip()) + "\" is not a tile id");
        }
    }

    public AssetError error(String problem) {
        return file.error("line " + line + ": " + problem);
    }

    void warn(String problem) {
        System.getLogger("dev.madang.assets")
                .log(System.Logger.Level.WARNING, "{0}", error(problem).line());
    }

    private AssetError wrong(String name, String value, String expected) {
        return error("\"" + name + "\" must be " + expected + ", but is \"" + brief(value) + "\"");
    }

    static String brief(String value) {
        return (value.length() > 40 ? value.substring(0, 40) + "…" : value).replaceAll("\\p{Cc}", " ");
    }
}
