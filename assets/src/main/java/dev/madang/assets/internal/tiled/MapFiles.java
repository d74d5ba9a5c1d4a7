package dev.madang.assets.internal.tiled;

import dev.madang.assets.AssetFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/** Opens the files of one map, and tells XML from JSON by what is in them. */
final class MapFiles {
    static final int MAX_DEPTH = 64;

    private final MapBudget bytes;
    private final MapBudget elements;

    MapFiles(AssetFile map) {
        bytes = new MapBudget(map, 64 << 20, "bytes of XML and JSON");
        elements = new MapBudget(map, 1_000_000, "elements");
    }

    /** Returns the root of a file, which must be a "map", a "tileset" or a "template". */
    Element open(AssetFile file, String kind) {
        Element root = parse(file, kind);
        String found = kindOf(root, kind);
        if (!found.equals(kind)) {
            throw file.error("it holds a \"" + found + "\", where a Tiled " + kind + " is needed");
        }
        return root;
    }

    /** Old JSON does not say what it holds, and is taken for what is expected. */
    static String kindOf(Element root, String expected) {
        String found =
                root.tag.isEmpty() ? root.string("type", root.child("maps") != null ? "world" : expected) : root.tag;
        return found.strip().toLowerCase(Locale.ROOT);
    }

    Element parse(AssetFile file, String kind) {
        byte[] content;
        try (InputStream in = file.stream()) {
            content = in.readNBytes(bytes.left() + 1);
        } catch (IOException e) {
            throw file.error("it cannot be read (" + e + ")", e);
        }
        bytes.spend(content.length);
        return switch (firstNonBlank(content)) {
            case '<' -> XmlElements.read(file, content, elements);
            case '{' -> JsonElements.read(file, content, elements);
            default -> throw file.error("it is not a Tiled " + kind + ": it is neither XML nor a JSON object");
        };
    }

    private static int firstNonBlank(byte[] content) {
        for (byte each : content) {
            if (each > ' ') {
                return each;
            }
        }
        return 0;
    }
}
