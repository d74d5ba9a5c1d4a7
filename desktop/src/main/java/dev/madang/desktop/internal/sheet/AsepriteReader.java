package dev.madang.desktop.internal.sheet;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.madang.assets.AssetFile;
import dev.madang.assets.AssetReader;
import dev.madang.desktop.internal.draw.CanvasBridge;
import dev.madang.desktop.internal.image.SpriteFile;
import dev.madang.desktop.internal.image.SpriteRegion;
import dev.madang.desktop.internal.image.Trim;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a sheet from Aseprite's JSON, in its hash form or its array form. */
public final class AsepriteReader {
    public static final AssetReader<Sheet> READER = file -> new AsepriteReader(file).read();

    private static final int MAX_SIDE = 16_384;
    private static final int MAX_REPEAT = 65_535;
    private static final List<String> DIRECTIONS = List.of("forward", "reverse", "pingpong", "pingpong_reverse");
    private static final Pattern LAST_NUMBER = Pattern.compile("\\d+(?=\\D*$)");
    private static final Pattern ABSOLUTE_FOLDER = Pattern.compile("^(?:[A-Za-z]:)?[/\\\\](?:.*[/\\\\])?");

    /** Two frames of one name would otherwise be one, and shift every tag after them. */
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private final AssetFile file;

    private AsepriteReader(AssetFile file) {
        this.file = file;
    }

    private Sheet read() {
        JsonNode root = parse();
        Map<String, JsonNode> entries = framesOf(root.path("frames"));
        if (entries.isEmpty()) {
            throw file.error("it has no frames; in Aseprite, use Export Sprite Sheet with JSON Data");
        }
        JsonNode meta = root.path("meta");
        // Some versions write where the image was on the artist's machine.
        String imageName = ABSOLUTE_FOLDER.matcher(text(meta, "meta", "image")).replaceFirst("");
        SpriteFile image = SpriteFile.load(file.resolve(imageName));
        List<Tag.Frame> frames = new ArrayList<>();
        entries.forEach((where, entry) -> frames.add(frame(image, entry, where)));
        return new Sheet(frames.stream().map(Tag.Frame::sprite).toList(), tags(meta.path("frameTags"), frames));
    }

    private JsonNode parse() {
        try {
            return JSON.readTree(file.bytes());
        } catch (JacksonException e) {
            JsonLocation place = e.getLocation();
            String line = place == null ? "" : " at line " + place.getLineNr();
            throw file.error("it is not valid JSON" + line + ": " + e.getOriginalMessage(), e);
        } catch (IOException e) {
            throw file.error("it is not valid JSON: " + e.getMessage(), e);
        }
    }

    /** Returns the frames in their order, each under what an error calls it. */
    private static Map<String, JsonNode> framesOf(JsonNode frames) {
        Map<String, JsonNode> entries = new LinkedHashMap<>();
        for (int i = 0; frames.isArray() && i < frames.size(); i++) {
            entries.put("frames[" + i + "]", frames.get(i));
        }
        List<String> names = new ArrayList<>(
                frames.properties().stream().map(Map.Entry::getKey).toList());
        if (names.stream()
                        .map(name -> LAST_NUMBER.matcher(name).replaceFirst(""))
                        .distinct()
                        .count()
                == 1) {
            // The names differ only in a number. A tool that sorts keys would have put 10 before 2.
            names.sort(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        }
        names.forEach(name -> entries.put("frames[\"" + name + "\"]", frames.get(name)));
        return entries;
    }

    private Tag.Frame frame(SpriteFile image, JsonNode entry, String where) {
        if (entry.path("rotated").asBoolean()) {
            throw file.error(where + " is rotated; pack the sheet without rotation");
        }
        JsonNode box = entry.path("frame");
        SpriteRegion region = new SpriteRegion(
                image,
                whole(box, where + ".frame", "x", 0, MAX_SIDE),
                whole(box, where + ".frame", "y", 0, MAX_SIDE),
                whole(box, where + ".frame", "w", 1, MAX_SIDE),
                whole(box, where + ".frame", "h", 1, MAX_SIDE));
        Trim untrimmed = new Trim(0, 0, region.width(), region.height());
        Trim trim = entry.path("trimmed").asBoolean() ? trim(entry, where) : untrimmed;
        return new Tag.Frame(
                CanvasBridge.INSTANCE.sprite(region, trim.equals(untrimmed) ? null : trim),
                whole(entry, where, "duration", 1, Integer.MAX_VALUE));
    }

    private Trim trim(JsonNode entry, String where) {
        JsonNode place = entry.path("spriteSourceSize");
        JsonNode size = entry.path("sourceSize");
        return new Trim(
                whole(place, where + ".spriteSourceSize", "x", -MAX_SIDE, MAX_SIDE),
                whole(place, where + ".spriteSourceSize", "y", -MAX_SIDE, MAX_SIDE),
                whole(size, where + ".sourceSize", "w", 1, MAX_SIDE),
                whole(size, where + ".sourceSize", "h", 1, MAX_SIDE));
    }

    private Map<String, Tag> tags(JsonNode list, List<Tag.Frame> frames) {
        if (!list.isArray() && !list.isMissingNode() && !list.isNull()) {
            throw file.error("meta.frameTags must be a list");
        }
        Map<String, Tag> tags = new LinkedHashMap<>();
        for (int i = 0; i < list.size(); i++) {
            String name = text(list.get(i), "meta.frameTags[" + i + "]", "name");
            if (tags.put(name, tag(list.get(i), "the tag \"" + name + "\"", frames)) != null) {
                throw file.error("two tags are named \"" + name + "\"; rename one");
            }
        }
        return Collections.unmodifiableMap(tags);
    }

    private Tag tag(JsonNode entry, String where, List<Tag.Frame> frames) {
        int from = whole(entry, where, "from", 0, Integer.MAX_VALUE);
        int to = whole(entry, where, "to", from, Integer.MAX_VALUE);
        if (to >= frames.size()) {
            throw file.error(where + " ends at frame " + to + ", but the last is " + (frames.size() - 1)
                    + "; export all frames, and the empty ones too");
        }
        String direction = entry.hasNonNull("direction") ? text(entry, where, "direction") : "forward";
        if (!DIRECTIONS.contains(direction)) {
            throw file.error(where + " has the direction \"" + direction + "\", which is none of " + DIRECTIONS);
        }
        List<Tag.Frame> run = new ArrayList<>(frames.subList(from, to + 1));
        if (direction.endsWith("reverse")) {
            Collections.reverse(run);
        }
        int passes = entry.hasNonNull("repeat") ? whole(entry, where, "repeat", 0, MAX_REPEAT) : 0;
        return new Tag(run, direction.startsWith("pingpong"), passes);
    }

    /** Takes a number in quotes too, which is how Aseprite writes a tag's repeat. */
    private int whole(JsonNode parent, String where, String key, int least, int most) {
        JsonNode node = parent.path(key);
        double value = node.isNumber() || node.isTextual() ? node.asDouble(Double.NaN) : Double.NaN;
        if (!(value >= least && value <= most && value == Math.rint(value))) {
            throw file.error(describe(node, where, key) + ", but must be a whole number from " + least + " to " + most);
        }
        return (int) value;
    }

    private String text(JsonNode parent, String where, String key) {
        JsonNode node = parent.path(key);
        if (!node.isTextual()) {
            throw file.error(describe(node, where, key) + ", but must be text");
        }
        return node.textValue();
    }

    private static String describe(JsonNode node, String where, String key) {
        String value = node.isMissingNode() ? "missing" : node.isValueNode() ? node.toString() : "a list or an object";
        return "\"" + key + "\" of " + where + " is " + value;
    }
}
