package dev.madang.desktop.internal.store;

import static dev.madang.desktop.internal.store.RecordJson.MAPPER;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A game's record as JSON: {@code {"version": 1, "data": {...}}}. Fields that the record lacks stay in it. */
final class RecordDocument implements Document {
    final ObjectNode data;
    private final ObjectNode root;
    private final List<String> faults = new ArrayList<>();

    RecordDocument(String text, Record defaults) {
        root = parse(text);
        String versionName = RecordJson.spelling(root, "version");
        if (!root.has(versionName)) {
            root.put(versionName, VERSION);
        }
        String dataName = RecordJson.spelling(root, "data");
        if (root.get(dataName) instanceof ObjectNode given) {
            data = given;
        } else {
            if (root.size() > 1) {
                faults.add("it has no \"data\" in braces");
            }
            data = root.putObject(dataName);
        }
        dropUnusableFields(defaults);
    }

    @Override
    public int version() {
        return root.path(RecordJson.spelling(root, "version")).asInt(VERSION);
    }

    @Override
    public List<String> faults() {
        return faults;
    }

    @Override
    public String text() {
        return root.toPrettyString() + System.lineSeparator();
    }

    private ObjectNode parse(String text) {
        try {
            if (MAPPER.readTree(text) instanceof ObjectNode object) {
                return object;
            }
            if (!text.isBlank()) {
                faults.add("it is not a JSON object");
            }
        } catch (JsonProcessingException e) {
            faults.add((e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ")
                    + e.getOriginalMessage());
        }
        return MAPPER.createObjectNode();
    }

    /** One bad field must not cost the player the others. A record may check one field against another, so all go first. */
    private void dropUnusableFields(Record defaults) {
        try {
            RecordJson.read(data, defaults);
        } catch (IllegalArgumentException whole) {
            ObjectNode given = data.deepCopy();
            data.removeAll();
            for (Map.Entry<String, JsonNode> field : given.properties()) {
                try {
                    RecordJson.read(data.set(field.getKey(), field.getValue()), defaults);
                } catch (IllegalArgumentException e) {
                    data.remove(field.getKey());
                    faults.add(field.getKey() + ": " + e.getMessage());
                }
            }
        }
    }
}
