package dev.madang.assets.internal.gltf;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.madang.assets.AssetFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of a {@code .gltf} or {@code .glb} file, of a version that can be read.
 *
 * @param binary the buffer inside a {@code .glb}
 */
record Document(AssetFile file, Json root, @Nullable ByteBuffer binary, ModelBudget budget) {
    private static final int GLB_MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER = 12;
    private static final int CHUNK_HEADER = 8;

    /** Tells the two forms apart by their content, whatever the file's name. */
    static Document read(AssetFile file) {
        ByteBuffer bytes = ByteBuffer.wrap(file.bytes()).order(ByteOrder.LITTLE_ENDIAN);
        ModelBudget budget = new ModelBudget(bytes.limit());
        if (!bytes.hasRemaining()) {
            throw file.error("it is empty");
        }
        ByteBuffer json = bytes;
        ByteBuffer binary = null;
        if (bytes.limit() >= Integer.BYTES && bytes.getInt(0) == GLB_MAGIC) {
            skipHeader(file, bytes);
            json = nextChunk(file, bytes, JSON_CHUNK);
            if (json == null) {
                throw file.error("it is damaged: its first chunk is not JSON");
            }
            binary = nextChunk(file, bytes, BINARY_CHUNK);
        }
        Json root = parse(file, json);
        checkVersion(root.get("asset"));
        return new Document(file, root, binary, budget);
    }

    Json list(String name) {
        return root.get(name);
    }

    /** Says what is left out of a file that can still be used. */
    void warn(String problem) {
        System.getLogger("dev.madang.assets")
                .log(System.Logger.Level.WARNING, "{0}", file.error(problem).getMessage());
    }

    private static void skipHeader(AssetFile file, ByteBuffer bytes) {
        if (bytes.limit() < HEADER) {
            throw file.error("it is cut short within its header");
        }
        if (bytes.getInt(4) != 2) {
            throw file.error("it is binary glTF of version " + bytes.getInt(4) + "; export it as glTF 2.0");
        }
        long length = Integer.toUnsignedLong(bytes.getInt(8));
        if (length > bytes.limit() || length < HEADER) {
            throw file.error("it is cut short or damaged: its header promises " + length + " bytes, but it has "
                    + bytes.limit());
        }
        bytes.position(HEADER).limit((int) length);
    }

    /** Returns the next chunk's content, or null if there is none or it is of another type. */
    private static @Nullable ByteBuffer nextChunk(AssetFile file, ByteBuffer bytes, int type) {
        if (bytes.remaining() < CHUNK_HEADER) {
            return null;
        }
        long length = Integer.toUnsignedLong(bytes.getInt());
        boolean wanted = bytes.getInt() == type;
        if (length > bytes.remaining()) {
            throw file.error(
                    "it is damaged: a chunk promises " + length + " bytes, but " + bytes.remaining() + " follow");
        }
        ByteBuffer content = bytes.slice(bytes.position(), (int) length);
        bytes.position(bytes.position() + (int) length);
        return wanted ? content : null;
    }

    private static Json parse(AssetFile file, ByteBuffer json) {
        try {
            return new Json(file, JsonTrees.parse(json));
        } catch (StreamConstraintsException e) {
            throw file.error(
                    "its JSON is past a limit: " + e.getOriginalMessage().replaceAll(", from `.*`", ""), e);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String where = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            String cause = e.getOriginalMessage().replaceAll("(?s)( \\((start marker|for ).*|: enable `.*)", "");
            throw file.error("it is not glTF, or its JSON is damaged" + where + ": " + cause, e);
        } catch (IOException e) {
            throw file.error("it is not glTF: it is neither JSON nor a .glb", e);
        }
    }

    private static void checkVersion(Json asset) {
        if (!asset.exists()) {
            throw asset.error("is missing, so this is not a glTF file");
        }
        Json version = asset.get("version");
        version.require(version.text().startsWith("2."), "2.0; export the model as glTF 2.0");
        Json least = asset.get("minVersion");
        least.require(least.text("2.0").equals("2.0"), "2.0; export the model as glTF 2.0");
    }
}
