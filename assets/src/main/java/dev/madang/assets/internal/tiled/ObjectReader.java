package dev.madang.assets.internal.tiled;

import dev.madang.assets.AssetFile;
import dev.madang.assets.tiled.MapObject;
import dev.madang.assets.tiled.MapObject.Kind;
import dev.madang.assets.tiled.PlacedTile;
import dev.madang.assets.tiled.Properties;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a map's objects, and the templates that they name. */
final class ObjectReader {
    /** What the file of a map or of a template says of one object. */
    private record Source(
            Element element,
            Properties properties,
            Tilesets tilesets,
            @Nullable Kind kind,
            List<Vec2> points) {}

    private static final List<Kind> MARKED =
            List.of(Kind.ELLIPSE, Kind.CAPSULE, Kind.POINT, Kind.POLYGON, Kind.POLYLINE, Kind.TEXT);

    private final Map<Integer, MapObject> byId = new TreeMap<>();
    private final Map<String, Source> templates = new TreeMap<>();
    private final MapFiles documents;
    private final Function<Element, Tilesets> tilesetsOf;
    private final MapBudget corners;

    ObjectReader(AssetFile map, MapFiles documents, Function<Element, Tilesets> tilesetsOf) {
        this.documents = documents;
        this.tilesetsOf = tilesetsOf;
        corners = new MapBudget(map, 1_000_000, "corners of polygons and polylines");
    }

    /** Tiled 1.9 wrote "class" where the versions before and after it write "type". */
    static String typeOf(Element element) {
        return element.string("type", "").isEmpty() ? element.string("class", "") : element.string("type", "");
    }

    Properties properties(Element owner) {
        return TiledBridge.INSTANCE.properties(owner, Collections.unmodifiableMap(byId));
    }

    /** Returns an object layer's objects in the order that they are drawn in. */
    List<MapObject> layer(Element layer, Tilesets tilesets, PixelSpace pixels) {
        List<Element> elements = new ArrayList<>(layer.all("object"));
        if (layer.choice("draworder", "topdown", "index").equals("topdown")) {
            boolean slanted = pixels.slant() != null;
            elements.sort(Comparator.comparingDouble(
                    element -> element.number("y", 0) + (slanted ? element.number("x", 0) : 0)));
        }
        List<MapObject> objects = elements.stream()
                .map(element -> read(element, tilesets, pixels, true))
                .toList();
        objects.forEach(object -> byId.put(object.id(), object));
        return objects;
    }

    /** Returns a tile's collision shapes. */
    List<MapObject> shapes(Element group, PixelSpace pixels) {
        Tilesets none = tilesetsOf.apply(group.childOrEmpty(""));
        return group.all("object").stream()
                .map(element -> read(element, none, pixels, false))
                .toList();
    }

    private MapObject read(Element element, Tilesets tilesets, PixelSpace pixels, boolean mayBeTile) {
        Source own = source(element, tilesets, pixels);
        Source template = element.has("template") ? template(element, pixels) : own;
        Function<String, Element> elementWith = name -> element.has(name) ? element : template.element;
        Source shape = own.kind != null ? own : template;
        Kind kind = shape.kind != null ? shape.kind : Kind.RECTANGLE;
        corners.spend(shape.points.size());

        String type = typeOf(element).isEmpty() ? typeOf(template.element) : typeOf(element);
        Properties properties = element.has("template")
                ? TiledBridge.INSTANCE.inherit(own.properties, template.properties)
                : own.properties;
        Vec2 size = pixels.size(
                elementWith.apply("width").number("width", 0),
                elementWith.apply("height").number("height", 0));
        Vec2 toCenter = new Vec2(size.x() / 2, -size.y() / 2);
        List<Vec2> points = shape.points;
        if (pixels.slant() != null && kind != Kind.TILE && kind != Kind.TEXT && kind != Kind.POINT) {
            // On an isometric map a rectangle shows as a diamond.
            points = new MapObject(0, "", "", kind, toCenter, size, 0, points, true, 1, null, null, properties)
                    .outline().stream().map(pixels::slanted).toList();
            kind = kind == Kind.POLYLINE ? kind : Kind.POLYGON;
        }
        PlacedTile tile = null;
        if (kind == Kind.TILE) {
            if (!mayBeTile) {
                throw element.error("a tile object among a tile's collision shapes is not supported");
            }
            int gid = shape.element.toGid(shape.element.string("gid", ""));
            Tilesets.Found found = shape.tilesets.find(gid, shape.element);
            type = type.isEmpty() ? found.tile().type() : type;
            properties = TiledBridge.INSTANCE.inherit(properties, found.tile().properties());
            size = new Vec2(
                    size.x() == 0 ? found.tile().size().x() : size.x(),
                    size.y() == 0 ? found.tile().size().y() : size.y());
            PlacedTile boxed = found.tileset().inBox(found.tile(), gid, size);
            Vec2 anchor = found.tileset().anchor;
            toCenter = boxed.center().minus(new Vec2(anchor.x() * size.x(), (1 - anchor.y()) * size.y()));
            tile = new PlacedTile(
                    boxed.tile(), Vec2.ZERO, boxed.size(), boxed.flipX(), boxed.flipY(), boxed.flipDiagonal(), 0, gid);
        } else if (kind == Kind.POINT) {
            size = toCenter = Vec2.ZERO;
        } else if (!points.isEmpty()) {
            Vec2 least = points.stream()
                    .reduce((a, b) -> new Vec2(Math.min(a.x(), b.x()), Math.min(a.y(), b.y())))
                    .orElseThrow();
            Vec2 most = points.stream()
                    .reduce((a, b) -> new Vec2(Math.max(a.x(), b.x()), Math.max(a.y(), b.y())))
                    .orElseThrow();
            size = most.minus(least);
            toCenter = least.lerp(most, 0.5f);
        }

        Vec2 position = pixels.place(element.number("x", 0), element.number("y", 0));
        float angle = (float) (0 - elementWith.apply("rotation").number("rotation", 0));
        return new MapObject(
                element.integer("id", 0),
                elementWith.apply("name").string("name", ""),
                type,
                kind,
                position.plus(toCenter.rotated(angle)),
                new Vec2(Math.abs(size.x()), Math.abs(size.y())),
                angle,
                points.stream()
                        .map(point -> position.plus(point.rotated(angle)))
                        .toList(),
                elementWith.apply("visible").flag("visible", true),
                Maths.clamp((float) elementWith.apply("opacity").number("opacity", 1), 0, 1),
                tile,
                kind == Kind.TEXT ? MapTexts.read(shape.element.childOrEmpty("text"), pixels) : null,
                properties);
    }

    private Source template(Element instance, PixelSpace pixels) {
        AssetFile file = instance.file.resolve(instance.string("template", ""));
        return templates.computeIfAbsent(file.name(), name -> {
            Element root = documents.open(file, "template");
            Element object = root.child("object");
            if (object == null || object.has("template")) {
                throw root.error("a template must hold one object, which has no template of its own");
            }
            return source(object, tilesetsOf.apply(root), pixels);
        });
    }

    private Source source(Element element, Tilesets tilesets, PixelSpace pixels) {
        Kind kind = element.toGid(element.string("gid", "0")) != 0 ? Kind.TILE : null;
        List<Vec2> points = List.of();
        for (Kind marked : MARKED) {
            String tag = marked.name().toLowerCase(Locale.ROOT);
            Element mark = element.child(tag);
            if (kind == null && (mark != null || element.flag(tag, false))) {
                kind = marked;
                points = mark == null ? points : points(mark, pixels);
            }
        }
        return new Source(element, properties(element), tilesets, kind, points);
    }

    private List<Vec2> points(Element shape, PixelSpace pixels) {
        List<Vec2> points = new ArrayList<>();
        for (Element point : shape.children) {
            points.add(pixels.offset(point.number("x", 0), point.number("y", 0)));
        }
        StringTokenizer pairs = new StringTokenizer(shape.string("points", ""));
        while (pairs.hasMoreTokens()) {
            String[] pair = pairs.nextToken().split(",", 2);
            points.add(pixels.offset(
                    shape.toCoordinate("points", pair[0]),
                    shape.toCoordinate("points", pair.length > 1 ? pair[1] : "")));
            corners.check(points.size());
        }
        return points;
    }
}
