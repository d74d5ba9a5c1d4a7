package dev.madang.assets.internal.gltf;

/**
 * What one file may cost. A few bytes can ask for an accessor of a billion zeros, or use one mesh a million times, so
 * the reader counts each thing here before it makes it.
 */
final class ModelBudget {
    static final int JSON_TOKENS = 10_000_000;
    static final int JSON_NESTING = 100;

    private static final long NUMBERS_FOR_ANY_FILE = 4_000_000;
    private static final long NUMBERS_A_BYTE = 16;
    private static final long NUMBERS = 128_000_000;
    private static final long PARTS = 1_000_000;
    private static final long PLACED_VERTICES = 250_000_000;

    private long bytes;
    private long numbers;
    private long parts;
    private long placedVertices;

    ModelBudget(long fileBytes) {
        bytes = fileBytes;
    }

    /** Notes a buffer that was read from another file. */
    void addBytes(long count) {
        bytes += count;
    }

    /** Counts numbers of four bytes that are about to be unpacked, and returns how many. */
    int spend(long count, Json on) {
        numbers += count;
        long limit = Math.min(NUMBERS, NUMBERS_FOR_ANY_FILE + NUMBERS_A_BYTE * bytes);
        if (numbers > limit) {
            throw on.error("brings the model to " + numbers + " numbers, and the limit for " + bytes
                    + " bytes of glTF is " + limit);
        }
        return (int) count;
    }

    /** Counts one use of a primitive. */
    void place(long vertices, Json node) {
        placedVertices += vertices;
        if (++parts > PARTS) {
            throw node.error("brings the scene past the limit of " + PARTS + " primitives");
        }
        if (placedVertices > PLACED_VERTICES) {
            throw node.error("brings the scene past the limit of " + PLACED_VERTICES + " vertices");
        }
    }
}
