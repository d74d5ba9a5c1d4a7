package dev.madang.assets.tiled;

import dev.madang.assets.Assets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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
