package dev.madang.assets.internal.tiled;

import dev.madang.assets.AssetFile;
import java.io.IOException;
import java.io.InputStream;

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
        byte[] content;
        try (InputStream in = file.stream()) {
            content = in.readNBytes(bytes.left() + 1);
        } catch (IOException e) {
            throw file.error("it cannot be read (" + e + ")", e);
        }
        bytes.spend(content.length);
        Element root = switch (firstNonBlank(content)) {
            case '<' -> XmlElements.read(file, content, elements);
            case '{' -> JsonElements.read(file, content, elements);
            default -> throw file.error("it is not a Tiled " + kind + ": it is neither XML nor a JSON object");
        };
        String found = root.tag.isEmpty() ? root.string("type", root.child("maps") != null ? "world" : kind) : root.tag;
        if (!found.strip().equalsIgnoreCase(kind)) {
            throw file.error("it holds a \"" + found + "\", where a Tiled " + kind + " is needed");
        }
        return root;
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
