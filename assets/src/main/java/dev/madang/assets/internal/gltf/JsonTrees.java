package dev.madang.assets.internal.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.madang.assets.AssetFile;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Parses JSON into a tree. An {@code ObjectMapper} would do the same, but making one loads hundreds of classes, which
 * takes longer than reading a level, and a game reads its level as it starts.
 */
final class JsonTrees {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory PARSERS = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(AssetFile.MAX_BYTES)
                    .maxTokenCount(ModelBudget.JSON_TOKENS)
                    .maxNestingDepth(ModelBudget.JSON_NESTING)
                    .build())
            .build();

    private JsonTrees() {}

    /** Returns the first value, and ignores what follows, since exporters pad a chunk. Blank text gives a missing node. */
    static JsonNode parse(ByteBuffer json) throws IOException {
        try (JsonParser parser = PARSERS.createParser(json.array(), json.arrayOffset(), json.limit())) {
            return parser.nextToken() == null ? NODES.missingNode() : value(parser);
        }
    }

    /** The parser's limit on nesting bounds the recursion. */
    private static JsonNode value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser);
            case START_ARRAY -> array(parser);
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_NUMBER_INT -> integer(parser);
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    private static JsonNode object(JsonParser parser) throws IOException {
        ObjectNode object = NODES.objectNode();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            object.set(key, value(parser));
        }
        return object;
    }

    private static JsonNode array(JsonParser parser) throws IOException {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(parser));
        }
        return array;
    }

    private static JsonNode integer(JsonParser parser) throws IOException {
        return switch (parser.getNumberType()) {
            case INT -> NODES.numberNode(parser.getIntValue());
            case LONG -> NODES.numberNode(parser.getLongValue());
            default -> NODES.numberNode(parser.getBigIntegerValue());
        };
    }
}
