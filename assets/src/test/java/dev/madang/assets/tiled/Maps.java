package dev.madang.assets.tiled;

import dev.madang.assets.Assets;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Writes small maps of 16-pixel cells into a folder, and loads them. Single quotes stand for double ones. */
record Maps(Path folder) {
    static final String SOLID = "<properties><property name='solid' type='bool' value='true'/></properties>";
    static final String NOT_SOLID = SOLID.replace("true", "false");

    /** Returns a tileset of four by four tiles. */
    static String tileset(String attributes, String content) {
        return "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16' " + attributes
                + "><image source='sheet.png' width='64' height='64'/>" + content + "</tileset>";
    }

    static String layer(int width, int height, String content, String csv) {
        return "<layer name='ground' width='%d' height='%d'>%s<data encoding='csv'>%s</data></layer>"
                .formatted(width, height, content, csv);
    }

    static String map(int width, int height, String attributes, String content) {
        return "<map width='%d' height='%d' tilewidth='16' tileheight='16' %s>%s</map>"
                .formatted(width, height, attributes, content);
    }

    /** Compresses bytes, unless the compression is "", and gives them in base64. */
    static String packed(String compression, byte[] content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "gzip" -> new GZIPOutputStream(bytes);
            case "zstd" -> new ZstdOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** Lists a layer's cells as "column,row=id". */
    static List<String> cells(TileLayer layer) {
        List<String> cells = new ArrayList<>();
        layer.forEach((column, row, placed) ->
                cells.add(column + "," + row + "=" + placed.tile().id()));
        return cells;
    }

    Path write(String name, String content) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), content.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    TiledMap load(String content) {
        write("sheet.png", "no image is decoded");
        write("level", content);
        return open("level");
    }

    TiledMap load(int width, int height, String content) {
        return load(map(width, height, "", content));
    }

    TiledMap open(String name) {
        return TiledMap.load(Assets.in(folder).file(name)).get();
    }
}
