package dev.madang.assets.internal.gltf;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A list of numbers, vectors or matrices, which is known to fit in its buffers. It unpacks only what is asked for. */
final class Accessor {
    private final Json json;
    private final ModelBudget budget;
    private final NumberType numbers;
    private final boolean normalized;
    private final int count;
    /** Where in an element each of its numbers starts. */
    private final int[] offsets;

    private final int elementBytes;
    private final int stride;
    /** Without it, each element is zero. */
    private final @Nullable ByteBuffer data;
    /** The elements that a sparse accessor replaces, in order. */
    private int[] replaced = {};

    private ByteBuffer replacements = ByteBuffer.allocate(0);

    Accessor(Json json, Document document, Buffers buffers) {
        this.json = json;
        budget = document.budget();
        numbers = NumberType.of(json.get("componentType"));
        normalized = json.get("normalized").flag();
        json.get("normalized").require(!normalized || numbers.one > 0, "false for numbers of four bytes");
        count = json.get("count").count();

        String type = type();
        json.get("type").require(type.matches("SCALAR|(VEC|MAT)[234]"), "SCALAR, VEC2 to VEC4 or MAT2 to MAT4");
        int rows = type.equals("SCALAR") ? 1 : type.charAt(3) - '0';
        int columns = type.startsWith("MAT") ? rows : 1;
        // Each column of a matrix starts on a multiple of four bytes.
        int columnBytes = columns == 1 ? rows * numbers.bytes : (rows * numbers.bytes + 3) & ~3;
        elementBytes = columns * columnBytes;
        offsets = new int[rows * columns];
        Arrays.setAll(offsets, i -> i / rows * columnBytes + i % rows * numbers.bytes);

        Json view = json.get("bufferView");
        stride = view.exists() ? strideOf(view.itemOf(document.list("bufferViews"))) : elementBytes;
        data = view.exists() ? span(json, (count - 1L) * stride + elementBytes, buffers) : null;
        if (json.get("sparse").exists()) {
            readSparse(json.get("sparse"), buffers);
        }
    }

    String type() {
        return json.get("type").text();
    }

    int count() {
        return count;
    }

    /** Tells whether it has a buffer view or sparse values. With neither it is all zeros, or an extension fills it. */
    boolean hasData() {
        return data != null || replaced.length > 0;
    }

    /** Checks that it holds floats or normalised integers. */
    Accessor fractions() {
        if (numbers != NumberType.FLOAT && !normalized) {
            throw json.error("must hold floats or be normalized");
        }
        return this;
    }

    /** Checks that it holds unsigned integers. */
    Accessor wholes() {
        if (!numbers.isUnsigned() || normalized) {
            throw json.error("must hold unsigned integers that are not normalized");
        }
        return this;
    }

    float[] floats() {
        return floats(count, i -> i);
    }

    /** Returns the numbers of some elements. */
    float[] floats(int[] elements) {
        return floats(elements.length, i -> elements[i]);
    }

    /** Returns each element as an index into some vertices. */
    int[] indices(int vertexCount) {
        int[] indices = new int[budget.spend(count, json)];
        for (int i = 0; i < count; i++) {
            double index = read(i, Arrays.binarySearch(replaced, i), 0);
            if (index >= vertexCount) {
                throw json.error(
                        "names vertex " + (long) index + ", but its primitive has " + vertexCount + " vertices");
            }
            indices[i] = (int) index;
        }
        return indices;
    }

    private float[] floats(int length, IntUnaryOperator elements) {
        float[] floats = new float[budget.spend((long) length * offsets.length, json)];
        for (int i = 0, at = 0; i < length; i++) {
            int element = elements.applyAsInt(i);
            int replacement = Arrays.binarySearch(replaced, element);
            for (int offset : offsets) {
                float value = (float) read(element, replacement, offset);
                if (!Float.isFinite(value)) {
                    throw json.error("holds " + value + " in element " + element);
                }
                floats[at++] = normalized ? Math.max(value / numbers.one, -1) : value;
            }
        }
        return floats;
    }

    private double read(int element, int replacement, int offset) {
        if (replacement >= 0) {
            return numbers.read(replacements, replacement * elementBytes + offset);
        }
        return data == null ? 0 : numbers.read(data, element * stride + offset);
    }

    private int strideOf(Json view) {
        int bytes = view.get("byteStride").whole(elementBytes);
        view.get("byteStride").require(bytes >= elementBytes, "at least the " + elementBytes + " bytes of " + json);
        return bytes;
    }

    private void readSparse(Json sparse, Buffers buffers) {
        int length = sparse.get("count").count();
        Json indexType = sparse.get("indices").get("componentType");
        NumberType type = NumberType.of(indexType);
        indexType.require(type.isUnsigned(), "an unsigned integer type");
        ByteBuffer indices = span(sparse.get("indices"), (long) length * type.bytes, buffers);
        replacements = span(sparse.get("values"), (long) length * elementBytes, buffers);
        replaced = new int[budget.spend(length, sparse)];
        for (int i = 0; i < length; i++) {
            double index = type.read(indices, i * type.bytes);
            if (index >= count || (i > 0 && index <= replaced[i - 1])) {
                throw sparse.error("has the index " + (long) index + "; they must rise, and stay below " + count);
            }
            replaced[i] = (int) index;
        }
    }

    private static ByteBuffer span(Json owner, long length, Buffers buffers) {
        ByteBuffer view = buffers.view(owner.get("bufferView"));
        return Buffers.slice(view, owner.get("byteOffset").whole(0), length, owner, "its buffer view");
    }
}
