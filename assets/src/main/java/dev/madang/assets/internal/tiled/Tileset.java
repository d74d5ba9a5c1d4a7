package dev.madang.assets.internal.tiled;

import static java.util.Objects.requireNonNull;

import dev.madang.assets.tiled.MapImage;
import dev.madang.assets.tiled.PlacedTile;
import dev.madang.assets.tiled.Properties;
import dev.madang.assets.tiled.Tile;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A tileset while its map is read. Only the tiles that the map uses are made. */
final class Tileset {
    private static final int FLIP_X = 1 << 31;
    private static final int FLIP_Y = 1 << 30;
    private static final int FLIP_DIAGONAL = 1 << 29;

    /** In a hexagonal map's cells, which have no diagonal flip. Both are clockwise. */
    private static final int TURN_60 = FLIP_DIAGONAL, TURN_120 = 1 << 28;

    /** Where a tile object's position lies in its box, as shares of the box from its top left. */
    final Vec2 anchor;

    final Element source;
    private final MapGeometry geometry;
    private final ObjectReader objects;
    private final PixelSpace pixels;
    private final Properties properties;
    private final Vec2 offset;
    private final boolean fitsGrid;
    private final boolean keepsAspect;
    private final Map<Integer, Element> described = new TreeMap<>();
    private final Map<Integer, MapImage> images = new TreeMap<>();
    private final Map<Integer, Tile> tiles = new TreeMap<>();
    /** The tiles in use that lie beyond their images, each with all of its image. */
    private final NavigableMap<Integer, MapImage> outsideImage = new TreeMap<>();
    /** Found with the first tile, so that a tileset that the map does not use needs no image. */
    private @Nullable MapImage sheet;

    Tileset(Element source, MapGeometry geometry, ObjectReader objects) {
        this.source = source;
        this.geometry = geometry;
        pixels = geometry.pixels();
        this.objects = objects;
        properties = objects.properties(source);
        Element shift = source.childOrEmpty("tileoffset");
        offset = pixels.offset(shift.number("x", 0), shift.number("y", 0));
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
                .replace("unspecified", pixels.slant() == null ? "bottomleft" : "bottom");
        anchor = new Vec2(
                alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5f,
                alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5f);
        for (Element tile : source.all("tile")) {
            described.put(tile.atLeast(0, "id"), tile);
        }
        if (source.child("tileproperties") != null
                || source.all("tile").stream().anyMatch(tile -> !tile.has("id"))) {
            throw source.error("a tile has no id; JSON from before Tiled 1.2 is not supported, so save it again");
        }
    }

    /** Places a tile in a cell, whose bottom left corner it shares. {@code flips} is its global id. */
    PlacedTile inCell(Tile tile, int flips) {
        Vec2 box = fitsGrid ? geometry.layout().cellSize() : tile.size();
        if (!geometry.isHexagonal()) {
            return inBox(tile, flips & ~TURN_120, box);
        }
        PlacedTile upright = inBox(tile, flips & ~TURN_60, box);
        int degrees = ((flips & TURN_60) != 0 ? 60 : 0) + ((flips & TURN_120) != 0 ? 120 : 0);
        return new PlacedTile(
                tile,
                upright.center(),
                upright.size(),
                upright.flipX(),
                upright.flipY(),
                false,
                (float) -degrees,
                flips);
    }

    /** Returns the numbers of all its tiles. */
    IntStream ids() {
        MapImage whole = measured(source);
        sheet = whole;
        return whole == null
                ? described.keySet().stream()
                        .mapToInt(Integer::intValue)
                        .filter(id -> MapImages.read(requireNonNull(described.get(id))) != null)
                : IntStream.iterate(0, id -> cut(whole, id) != null, id -> id + 1);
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
                tile,
                center,
                diagonal ? swapped(size) : size,
                (flips & FLIP_X) != 0,
                (flips & FLIP_Y) != 0,
                diagonal,
                0,
                flips);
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
        PixelSpace fromMiddle = new PixelSpace(pixels.perUnit(), image.width() / 2.0, image.height() / 2.0, null);
        return new Tile(
                source.string("name", ""),
                id,
                ObjectReader.typeOf(tile),
                TiledBridge.INSTANCE.inherit(objects.properties(tile), properties),
                image,
                pixels.size(image.width(), image.height()),
                List.copyOf(frames),
                objects.shapes(tile.childOrEmpty("objectgroup"), fromMiddle));
    }

    private MapImage image(int id, Element user) {
        MapImage whole = sheet != null ? sheet : measured(source);
        sheet = whole;
        return images.computeIfAbsent(id, key -> whole != null ? inSheet(whole, id) : collected(id, user));
    }

    /** Says once, for all of them, which of the tiles that the map uses have no picture. */
    void warnOfTilesOutsideImage() {
        Map.Entry<Integer, MapImage> first = outsideImage.firstEntry();
        if (first != null) {
            MapImage whole = first.getValue();
            source.warn("tile " + first.getKey() + " of the tileset \"" + Element.brief(source.string("name", ""))
                    + "\" lies beyond the " + whole.width() + "x" + whole.height() + " pixels of " + whole.file()
                    + ", so it is not drawn"
                    + (outsideImage.size() > 1 ? ", nor are " + (outsideImage.size() - 1) + " more" : ""));
        }
    }

    private MapImage inSheet(MapImage whole, int id) {
        MapImage cell = cut(whole, id);
        return cell != null ? cell : beyond(whole, id, source.atLeast(1, "tilewidth"), source.atLeast(1, "tileheight"));
    }

    /** The region keeps the tile's size, since its collision shapes are measured by that. */
    private MapImage beyond(MapImage whole, int id, int width, int height) {
        outsideImage.put(id, whole);
        return MapImages.region(whole, whole.width(), whole.height(), width, height);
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
                : MapImages.region(
                        whole,
                        (int) (margin + id % columns * (width + spacing)),
                        (int) (margin + id / columns * (height + spacing)),
                        width,
                        height);
    }

    private MapImage collected(int id, Element user) {
        Element tile = described.get(id);
        MapImage whole = tile == null ? null : measured(tile);
        if (tile == null || whole == null) {
            throw user.error("it uses tile " + id + " of the tileset \"" + source.string("name", "")
                    + "\", which has no such tile");
        }
        int x = tile.atLeast(0, "x");
        int y = tile.atLeast(0, "y");
        int width = tile.has("width") ? tile.atLeast(1, "width") : whole.width();
        int height = tile.has("height") ? tile.atLeast(1, "height") : whole.height();
        // The image may have shrunk since the tile's part of it was chosen.
        return x >= whole.width() || y >= whole.height()
                ? beyond(whole, id, width, height)
                : MapImages.region(
                        whole, x, y, Math.min(whole.width() - x, width), Math.min(whole.height() - y, height));
    }

    /** As in Tiled, the image decides. The size that the tileset noted serves for a file that is no image. */
    private static @Nullable MapImage measured(Element owner) {
        MapImage image = MapImages.read(owner);
        if (image == null) {
            return null;
        }
        ImageSize size = ImageSize.of(image.file());
        if (size == null && (image.width() == 0 || image.height() == 0)) {
            throw owner.error("it gives no size for " + image.file() + ", which is not a PNG, JPEG, BMP or GIF image");
        }
        return size == null ? image : MapImages.region(image, 0, 0, size.width(), size.height());
    }

    private static Vec2 swapped(Vec2 size) {
        return new Vec2(size.y(), size.x());
    }
}
