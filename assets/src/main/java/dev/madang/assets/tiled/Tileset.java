package dev.madang.assets.tiled;

import dev.madang.math.Vec2;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A tileset while its map is read. Only the tiles that the map uses are made. */
final class Tileset {
    private static final int FLIP_X = 1 << 31;
    private static final int FLIP_Y = 1 << 30;
    private static final int FLIP_DIAGONAL = 1 << 29;
    private static final long PNG_SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int PNG_HEADER = 24;

    /** Where a tile object's position lies in its box, as shares of the box from its top left. */
    final Vec2 anchor;

    private final Element source;
    private final ObjectReader objects;
    private final Pixels pixels;
    private final Properties properties;
    private final Vec2 offset;
    private final boolean fitsGrid;
    private final boolean keepsAspect;
    private final @Nullable MapImage sheet;
    private final Map<Integer, Element> described = new TreeMap<>();
    private final Map<Integer, MapImage> images = new TreeMap<>();
    private final Map<Integer, Tile> tiles = new TreeMap<>();

    Tileset(Element source, Pixels pixels, ObjectReader objects) {
        this.source = source;
        this.pixels = pixels;
        this.objects = objects;
        properties = objects.properties(source);
        Element shift = source.childOrEmpty("tileoffset");
        offset = pixels.step(shift.number("x", 0), shift.number("y", 0));
        fitsGrid = source.choice("tilerendersize", "tile", "grid").equals("grid");
        keepsAspect =
                !source.choice("fillmode", "stretch", "preserve-aspect-fit").equals("stretch");
        String alignment = source.choice(
                        "objectalignment",
                        "unspecified",
                        "topleft",
                        "top",
                        "topright",
                        "left",
                        "center",
                        "right",
                        "bottomleft",
                        "bottom",
                        "bottomright")
                .replace("unspecified", "bottomleft");
        anchor = new Vec2(
                alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5f,
                alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5f);
        sheet = measured(source);
        for (Element tile : source.all("tile")) {
            described.put(tile.atLeast(0, "id"), tile);
        }
        if (source.child("tileproperties") != null
                || source.all("tile").stream().anyMatch(tile -> !tile.has("id"))) {
            throw source.error("a tile has no id; JSON from before Tiled 1.2 is not supported, so save it again");
        }
    }

    /** Places a tile in a cell, whose bottom left corner it shares. {@code flips} is its global id. */
    PlacedTile inCell(Tile tile, int flips, Vec2 cellSize) {
        return inBox(tile, flips, fitsGrid ? cellSize : tile.size());
    }

    /** Places a tile in a box, and measures from the box's bottom left. */
    PlacedTile inBox(Tile tile, int flips, Vec2 box) {
        float scaleX = box.x() / tile.size().x();
        float scaleY = box.y() / tile.size().y();
        Vec2 size = box;
        if (keepsAspect) {
            scaleX = scaleY = Math.min(scaleX, scaleY);
            size = tile.size().times(scaleX);
        }
        boolean diagonal = (flips & FLIP_DIAGONAL) != 0;
        Vec2 center =
                (diagonal ? swapped(box) : box).times(0.5f).plus(new Vec2(offset.x() * scaleX, offset.y() * scaleY));
        return new PlacedTile(
                tile, center, diagonal ? swapped(size) : size, (flips & FLIP_X) != 0, (flips & FLIP_Y) != 0, diagonal);
    }

    /** {@code user} is what to blame if there is no such tile. */
    Tile tile(int id, Element user) {
        return tiles.computeIfAbsent(id, key -> read(id, user));
    }

    private Tile read(int id, Element user) {
        Element tile = described.getOrDefault(id, source.childOrEmpty(""));
        MapImage image = image(id, user);
        List<Tile.Frame> frames = new ArrayList<>();
        long millis = 0;
        for (Element frame : tile.childOrEmpty("animation").children) {
            millis += frame.atLeast(0, "duration");
            frames.add(new Tile.Frame(image(frame.atLeast(0, "tileid"), frame), millis));
        }
        Pixels fromMiddle = new Pixels(pixels.perUnit(), image.width() / 2.0, image.height() / 2.0);
        return new Tile(
                source.string("name", ""),
                id,
                ObjectReader.typeOf(tile),
                objects.properties(tile).over(properties),
                image,
                pixels.size(image.width(), image.height()),
                List.copyOf(frames),
                objects.shapes(tile.childOrEmpty("objectgroup"), fromMiddle));
    }

    private MapImage image(int id, Element user) {
        MapImage image = images.computeIfAbsent(id, key -> sheet != null ? cut(sheet, id) : collected(id));
        if (image == null) {
            throw user.error("it uses tile " + id + " of the tileset \"" + source.string("name", "")
                    + "\", which has no such tile");
        }
        return image;
    }

    private @Nullable MapImage cut(MapImage whole, int id) {
        int width = source.atLeast(1, "tilewidth");
        int height = source.atLeast(1, "tileheight");
        long margin = source.atLeast(0, "margin");
        long spacing = source.atLeast(0, "spacing");
        long columns = (whole.width() - margin + spacing) / (width + spacing);
        long rows = (whole.height() - margin + spacing) / (height + spacing);
        return columns < 1 || id / columns >= rows
                ? null
                : whole.region(
                        (int) (margin + id % columns * (width + spacing)),
                        (int) (margin + id / columns * (height + spacing)),
                        width,
                        height);
    }

    private @Nullable MapImage collected(int id) {
        Element tile = described.get(id);
        MapImage whole = tile == null ? null : measured(tile);
        if (tile == null || whole == null) {
            return null;
        }
        return whole.region(
                tile.atLeast(0, "x"),
                tile.atLeast(0, "y"),
                tile.has("width") ? tile.atLeast(1, "width") : whole.width(),
                tile.has("height") ? tile.atLeast(1, "height") : whole.height());
    }

    /** An image's size is optional, and old maps leave it out. A PNG has it in its first bytes. */
    private static @Nullable MapImage measured(Element owner) {
        MapImage image = MapImage.of(owner);
        if (image == null || (image.width() > 0 && image.height() > 0)) {
            return image;
        }
        try (InputStream in = image.file().stream()) {
            ByteBuffer header = ByteBuffer.wrap(in.readNBytes(PNG_HEADER));
            if (header.limit() < PNG_HEADER
                    || header.getLong(0) != PNG_SIGNATURE
                    || header.getInt(16) < 1
                    || header.getInt(20) < 1) {
                throw owner.error(
                        "it gives no size for " + image.file() + ", which is not a PNG; save it again in Tiled");
            }
            return image.region(0, 0, header.getInt(16), header.getInt(20));
        } catch (IOException e) {
            throw image.file().error("it cannot be read (" + e + ")", e);
        }
    }

    private static Vec2 swapped(Vec2 size) {
        return new Vec2(size.y(), size.x());
    }
}
