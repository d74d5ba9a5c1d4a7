package dev.madang.assets.internal.tiled;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.madang.assets.AssetFile;
import java.io.IOException;

/** Reads JSON into elements. An object or array takes its key as its tag, and has none if it has no key. */
final class JsonElements {
    /** The size of the file is limited already, and one layer's data may be most of it. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final AssetFile file;
    private final JsonParser parser;
    private final MapBudget elements;

    private JsonElements(AssetFile file, JsonParser parser, MapBudget elements) {
        this.file = file;
        this.parser = parser;
        this.elements = elements;
    }

    static Element read(AssetFile file, byte[] content, MapBudget elements) {
        try (JsonParser parser = FACTORY.createParser(content)) {
            parser.nextToken();
            Element root = new JsonElements(file, parser, elements).container("", 1);
            if (parser.nextToken() != null) {
                throw file.error("line " + parser.currentLocation().getLineNr() + ": more follows the end of the JSON");
            }
            return root;
        } catch (JsonProcessingException e) {
            String where =
                    e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ";
            throw file.error(where + "the JSON is damaged (" + e.getOriginalMessage() + ")", e);
        } catch (IOException e) {
            throw file.error("the JSON is damaged (" + e.getMessage() + ")", e);
        }
    }

    private Element container(String tag, int depth) throws IOException {
        Element element = new Element(file, tag, parser.currentTokenLocation().getLineNr());
        elements.spend(1);
        if (depth > MapFiles.MAX_DEPTH) {
            throw element.error("it nests deeper than the limit of " + MapFiles.MAX_DEPTH);
        }
        boolean array = parser.currentToken() == JsonToken.START_ARRAY;
        StringBuilder values = new StringBuilder();
        for (JsonToken token = parser.nextToken(); !token.isStructEnd(); token = parser.nextToken()) {
            if (token.isStructStart()) {
                element.add(container(array ? "" : parser.currentName(), depth + 1));
            } else if (array) {
                values.append(parser.getText()).append(',');
            } else if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
                element.attributes.put(parser.currentName(), parser.getText());
            }
        }
        element.text = values.toString();
        return element;
    }
}
