package dev.madang.assets.internal.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.madang.assets.AssetFile;
import dev.madang.assets.Assets;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Model;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** A glTF document that a test edits. Its JSON may have single quotes, and keys without any. */
final class Draft {
    private static final AssetFile FLAG = Assets.beside(Draft.class).file("flag.gltf");
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    final JsonNode root;

    private Draft(String json) {
        root = parse(json);
    }

    /** A square on two joints, with a morph target, a texture, and a clip of each kind. */
    static Draft flag() {
        return new Draft(new String(FLAG.bytes(), StandardCharsets.UTF_8));
    }

    /** One node, with one primitive of these positions. */
    static Draft of(float... positions) {
        Draft draft = new Draft("{asset: {version: '2.0'}, nodes: [{mesh: 0}], meshes: [{primitives: [{}]}]}");
        return draft.attribute("POSITION", draft.floats("VEC3", positions));
    }

    static Draft triangle() {
        return of(0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    Draft set(String pointer, Object json) {
        JsonPointer path = JsonPointer.compile(pointer);
        JsonNode value = parse(json.toString());
        if (root.at(path.head()) instanceof ArrayNode list) {
            list.set(path.last().getMatchingIndex(), value);
        } else {
            root.withObject(path.head()).set(path.last().getMatchingProperty(), value);
        }
        return this;
    }

    Draft attribute(String name, int accessor) {
        return set("/meshes/0/primitives/0/attributes/" + name, accessor);
    }

    /** Adds an item to one of the document's lists, and returns its index. */
    int add(String list, String json) {
        return root.withArrayProperty(list).add(parse(json)).size() - 1;
    }

    int view(int... bytes) {
        ByteBuffer content = ByteBuffer.allocate(bytes.length);
        for (int value : bytes) {
            content.put((byte) value);
        }
        return view(content.array());
    }

    /** Adds an accessor of some bytes, which has further properties. */
    int accessor(String properties, int... bytes) {
        return add("accessors", "{bufferView: " + view(bytes) + ", " + properties + "}");
    }

    int floats(String type, float... values) {
        ByteBuffer content = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        content.asFloatBuffer().put(values);
        int count = values.length / (type.equals("SCALAR") ? 1 : type.charAt(3) - '0');
        return add(
                "accessors",
                "{bufferView: " + view(content.array()) + ", componentType: 5126, type: '" + type + "', count: " + count
                        + "}");
    }

    byte[] gltf() {
        return root.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** Moves the first buffer out of the JSON, and returns its bytes. */
    byte[] takeBuffer() {
        String uri = ((ObjectNode) root.at("/buffers/0")).remove("uri").textValue();
        return Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
    }

    byte[] glb() {
        byte[] binary = takeBuffer();
        String text = root.toString();
        byte[] json = (text + " ".repeat(-text.length() & 3)).getBytes(StandardCharsets.UTF_8);
        int length = 28 + json.length + binary.length;
        return ByteBuffer.allocate(length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(new byte[] {'g', 'l', 'T', 'F'})
                .putInt(2)
                .putInt(length)
                .putInt(json.length)
                .put(new byte[] {'J', 'S', 'O', 'N'})
                .put(json)
                .putInt(binary.length)
                .put(new byte[] {'B', 'I', 'N', 0})
                .put(binary)
                .array();
    }

    Model model() {
        return read(gltf());
    }

    Mesh mesh() {
        return model().parts().get(0).mesh();
    }

    static Model read(byte[] content) {
        return Gltf.read(file(content));
    }

    static AssetFile file(byte[] content) {
        return FLAG.embed("edited", content);
    }

    static float[] array(FloatBuffer buffer) {
        float[] values = new float[buffer.remaining()];
        buffer.get(values);
        return values;
    }

    private int view(byte[] content) {
        String uri =
                "data:application/gltf-buffer;base64," + Base64.getEncoder().encodeToString(content);
        int buffer = add("buffers", "{byteLength: " + content.length + ", uri: '" + uri + "'}");
        return add("bufferViews", "{buffer: " + buffer + ", byteLength: " + content.length + "}");
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
