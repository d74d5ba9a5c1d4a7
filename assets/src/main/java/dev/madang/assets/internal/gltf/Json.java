package dev.madang.assets.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value in a glTF document, which may be absent. An error says where it is, as in {@code accessors[3].count}. */
final class Json {
    private static final int QUOTED_LENGTH = 80;

    private final AssetFile file;
    private final JsonNode node;
    private final @Nullable Json parent;
    /** The key or the index under which the parent has it. */
    private final Object step;

    Json(AssetFile file, JsonNode root) {
        this(file, root, null, "");
    }

    private Json(AssetFile file, JsonNode node, @Nullable Json parent, Object step) {
        this.file = file;
        this.node = node.isNull() ? MissingNode.getInstance() : node;
        this.parent = parent;
        this.step = step;
    }

    boolean exists() {
        return !node.isMissingNode();
    }

    Json get(String key) {
        require(!exists() || node.isObject(), "an object");
        return new Json(file, node.path(key), this, key);
    }

    /** Returns this place as if it held nothing. */
    Json absent() {
        return new Json(file, MissingNode.getInstance(), parent, step);
    }

    Json extension(String name) {
        return get("extensions").get(name);
    }

    /** Returns an object's keys in the file's order; none if it is absent. */
    List<String> keys() {
        require(!exists() || node.isObject(), "an object");
        return node.properties().stream().map(Map.Entry::getKey).toList();
    }

    /** Returns the length of a list; 0 if it is absent. */
    int size() {
        require(!exists() || node.isArray(), "a list");
        return node.size();
    }

    Json at(int index) {
        return new Json(file, node.path(index), this, index);
    }

    List<Json> items() {
        return IntStream.range(0, size()).mapToObj(this::at).toList();
    }

    /** Takes this as an index into a list, and checks that the list has it. */
    int indexInto(Json list) {
        int index = whole();
        if (index >= list.size()) {
            throw error("is " + index + ", but the file has " + list.size() + " " + list);
        }
        return index;
    }

    Json itemOf(Json list) {
        return list.at(indexInto(list));
    }

    /** Returns a whole number from 0, which glTF also lets be written as {@code 100.0} or {@code 1e2}. */
    int whole() {
        double value = node.doubleValue();
        require(node.isNumber() && value >= 0 && value == (int) value, "a whole number from 0 to " + Integer.MAX_VALUE);
        return (int) value;
    }

    int whole(int otherwise) {
        return exists() ? whole() : otherwise;
    }

    int count() {
        require(whole() > 0, "1 or more");
        return whole();
    }

    float number() {
        require(node.isNumber() && Float.isFinite(node.floatValue()), "a finite number");
        return node.floatValue();
    }

    float number(float otherwise) {
        return exists() ? number() : otherwise;
    }

    /** Returns a list of as many numbers as the default has. */
    float[] numbers(float... otherwise) {
        if (!exists()) {
            return otherwise;
        }
        if (size() != otherwise.length) {
            throw error("has " + size() + " numbers, but needs " + otherwise.length);
        }
        float[] numbers = new float[otherwise.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = at(i).number();
        }
        return numbers;
    }

    String text() {
        require(node.isTextual(), "text");
        return node.textValue();
    }

    String text(String otherwise) {
        return exists() ? text() : otherwise;
    }

    boolean flag() {
        require(!exists() || node.isBoolean(), "true or false");
        return node.booleanValue();
    }

    /** Returns the name of an item of a list. One with no name goes by its index, as in {@code #3}. */
    String name() {
        String name = get("name").text("");
        return name.isEmpty() ? "#" + step : name;
    }

    /** Makes something whose constructor checks its arguments, and blames this value if they are wrong. */
    <T> T build(Supplier<T> maker) {
        try {
            return maker.get();
        } catch (IllegalArgumentException e) {
            throw file.error(this + " cannot be used. " + e.getMessage(), e);
        }
    }

    void require(boolean holds, String wanted) {
        if (!holds) {
            throw mustBe(wanted);
        }
    }

    AssetError mustBe(String wanted) {
        return error("is " + shown() + ", but must be " + wanted);
    }

    AssetError error(String predicate) {
        return file.error(this + " " + predicate);
    }

    /** Returns the value in brief, with its control characters escaped. */
    String shown() {
        if (!node.isValueNode()) {
            return node.isArray() ? "a list" : exists() ? "an object" : "missing";
        }
        String text = node.toString();
        return text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "…" : text;
    }

    @Override
    public String toString() {
        if (parent == null) {
            return "the document";
        }
        if (step instanceof Integer) {
            return parent + "[" + step + "]";
        }
        return parent.parent == null ? step.toString() : parent + "." + step;
    }
}
