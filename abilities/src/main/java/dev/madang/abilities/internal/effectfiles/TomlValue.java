package dev.madang.abilities.internal.effectfiles;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.madang.UserError;
import dev.madang.abilities.internal.text.TextFile;
import dev.madang.internal.NameSuggestions;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value in a TOML file that knows where it is, for messages. Keys and choices match in any case.
 *
 * @param path the keys that lead to it
 */
record TomlValue(String file, String path, JsonNode node) {
    static TomlValue parse(TextFile file) {
        try {
            return new TomlValue(
                    file.label(),
                    "",
                    new TomlMapper()
                            .readTree(String.join("\n", file.read().lines().toList())));
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw new UserError(
                    file.label() + (at == null ? "" : ":" + at.getLineNr()) + ": this is not TOML: "
                            + e.getOriginalMessage().replaceAll("\\s+", " "),
                    e);
        }
    }

    UserError error(String cause) {
        return new UserError((file + ": " + (path.isEmpty() ? "" : path + ": ") + cause).replaceAll("\\R", " "));
    }

    /** Runs a builder's code, and blames this value for what the builder refuses. */
    <T> T withLocation(Supplier<T> code) {
        try {
            return code.get();
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    /** Checks that this is a table with no other keys than these, each once. */
    TomlValue table(String... keys) {
        if (!node.isObject()) {
            throw error("expected a table with keys such as " + keys[0] + ", but found " + found());
        }
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Map.Entry<String, JsonNode> entry : node.properties()) {
            String key = entry.getKey();
            if (Arrays.stream(keys).noneMatch(key::equalsIgnoreCase)) {
                throw child(key, entry.getValue())
                        .error("there is no such key; " + NameSuggestions.suggest(key, List.of(keys), ""));
            }
            if (!seen.add(key)) {
                throw child(key, entry.getValue()).error("it is given twice; keep one");
            }
        }
        return this;
    }

    @Nullable
    TomlValue find(String key) {
        for (Map.Entry<String, JsonNode> entry : node.properties()) {
            if (entry.getKey().equalsIgnoreCase(key)) {
                return child(key, entry.getValue());
            }
        }
        return null;
    }

    TomlValue get(String key) {
        TomlValue value = find(key);
        if (value == null) {
            throw error("the key " + key + " is missing");
        }
        return value;
    }

    /** Returns which of some keys the table has, and throws unless it is exactly one. */
    String oneOf(String... keys) {
        List<String> present =
                Arrays.stream(keys).filter(key -> find(key) != null).toList();
        if (present.size() != 1) {
            throw error("it needs exactly one of " + String.join(", ", keys));
        }
        return present.get(0);
    }

    /** Returns the items under a key: none if it is missing, and one if it is not an array. */
    List<TomlValue> all(String key) {
        TomlValue value = find(key);
        return value == null ? List.of() : value.items();
    }

    List<TomlValue> items() {
        return !node.isArray()
                ? List.of(this)
                : IntStream.range(0, node.size())
                        .mapToObj(i -> new TomlValue(file, path + "[" + (i + 1) + "]", node.get(i)))
                        .toList();
    }

    String text() {
        if (!node.isTextual() || node.asText().isBlank()) {
            throw error("expected a name in quotes, but found " + found());
        }
        return node.asText().strip();
    }

    float number() {
        if (!node.isNumber() || !Float.isFinite(node.floatValue())) {
            throw error("expected a finite number without quotes, but found " + found());
        }
        return node.floatValue();
    }

    int count() {
        if (!node.canConvertToExactIntegral() || !node.canConvertToInt() || node.intValue() < 0) {
            throw error("expected a whole number from 0, but found " + found());
        }
        return node.intValue();
    }

    /** Returns a key's truth, which is false if it is missing. */
    boolean flag(String key) {
        TomlValue value = find(key);
        if (value != null && !value.node.isBoolean()) {
            throw value.error("expected true or false, but found " + value.found());
        }
        return value != null && value.node.booleanValue();
    }

    <E extends Enum<E>> E choice(String key, E otherwise) {
        TomlValue value = find(key);
        if (value == null) {
            return otherwise;
        }
        List<E> choices = List.of(otherwise.getDeclaringClass().getEnumConstants());
        return choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(value.text()))
                .findFirst()
                .orElseThrow(() -> value.error("expected one of "
                        + choices.toString().toLowerCase(Locale.ROOT) + ", but found " + value.found()));
    }

    private TomlValue child(String key, JsonNode value) {
        return new TomlValue(file, path.isEmpty() ? key : path + "." + key, value);
    }

    private String found() {
        String text = node.toString();
        return text.length() > 60 ? text.substring(0, 60) + "…" : text;
    }
}
