package dev.madang.assets.internal.tiled;

import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** A rectangle of global tile ids as the file has it: row by row from the top left, whose cell is (x, y). */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and a list would box each cell.
record CellData(int x, int y, int width, int[] gids) {
    /** The bits of a global id that are not flips. */
    static final int ID = 0x0FFF_FFFF;

    /** Decodes a tile layer: one rectangle, or an infinite map's chunks. */
    static List<CellData> of(Element layer, MapBudget cells) {
        Element data = layer.childOrEmpty("data");
        Element format = data.has("encoding") ? data : layer;
        List<Element> chunks = layer.child("chunks") != null ? layer.all("chunk") : data.all("chunk");
        List<CellData> parts = new ArrayList<>();
        for (Element part : chunks.isEmpty() ? List.of(layer) : chunks) {
            String content = part.string("data", part.tag.equals("chunk") ? part.text : part.childOrEmpty("data").text);
            if (!content.isBlank() || !chunks.isEmpty()) {
                int width = part.atLeast(0, "width");
                long count = (long) width * part.atLeast(0, "height");
                cells.spend(count);
                int[] gids = format.choice("encoding", "csv", "base64").equals("csv")
                        ? fromCsv(part, content, (int) count)
                        : fromBytes(part, base64(part, content), format, (int) count);
                parts.add(new CellData(part.integer("x", 0), part.integer("y", 0), width, gids));
            }
        }
        return parts;
    }

    long columnOf(int index) {
        return (long) x + index % width;
    }

    long rowOf(int index) {
        return (long) y + index / width;
    }

    static byte[] base64(Element at, String content) {
        try {
            return Base64.getDecoder().decode(content.replaceAll("\\s+", ""));
        } catch (IllegalArgumentException e) {
            throw at.error("the base64 data is damaged (" + e.getMessage() + ")");
        }
    }

    private static int[] fromCsv(Element part, String content, int count) {
        StringTokenizer values = new StringTokenizer(content, ", \t\r\n");
        int[] gids = new int[count];
        for (int i = 0; i < count; i++) {
            requireCount(part, values.hasMoreTokens(), i + "", count);
            gids[i] = part.toGid(values.nextToken());
        }
        requireCount(part, !values.hasMoreTokens(), "more", count);
        return gids;
    }

    private static int[] fromBytes(Element part, byte[] packed, Element format, int count) {
        String compression = format.choice("compression", "none", "zlib", "gzip", "zstd");
        int size = count * Integer.BYTES;
        byte[] bytes;
        try {
            bytes = unpack(compression, packed, size + 1);
        } catch (IOException | RuntimeException e) {
            throw part.error("the " + compression + " data is damaged, or has too many cells (" + e.getMessage() + ")");
        }
        requireCount(
                part, bytes.length == size, bytes.length > size ? "more" : bytes.length / Integer.BYTES + "", count);
        int[] gids = new int[count];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(gids);
        return gids;
    }

    private static byte[] unpack(String compression, byte[] packed, int most) throws IOException {
        if (compression.equals("none")) {
            return packed;
        }
        if (compression.equals("zstd")) {
            byte[] bytes = new byte[most];
            return Arrays.copyOf(bytes, new ZstdDecompressor().decompress(packed, 0, packed.length, bytes, 0, most));
        }
        InputStream source = new ByteArrayInputStream(packed);
        try (InputStream in =
                compression.equals("gzip") ? new GZIPInputStream(source) : new InflaterInputStream(source)) {
            return in.readNBytes(most);
        }
    }

    private static void requireCount(Element part, boolean right, String found, int count) {
        if (!right) {
            throw part.error("its width and height make " + count + " cells, but its data has " + found);
        }
    }
}
