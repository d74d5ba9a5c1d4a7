package dev.madang.testkit;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * One packet or block of a fuzzer's input. Any bytes are a list of chunks, so no mutation is wasted.
 *
 * @param kind how a packet travels, or what a block holds
 * @param steps how many pass before a packet, or are in a block
 */
@SuppressWarnings("ArrayRecordComponent")
record Chunk(int kind, int steps, byte[] bytes) {
    private static final int HEADER_BYTES = 4;

    static List<Chunk> split(byte[] input) {
        List<Chunk> chunks = new ArrayList<>();
        ByteBuffer in = ByteBuffer.wrap(input);
        while (in.remaining() >= HEADER_BYTES) {
            int kind = Byte.toUnsignedInt(in.get());
            int steps = Byte.toUnsignedInt(in.get());
            byte[] bytes = new byte[Math.min(in.getChar(), in.remaining())];
            in.get(bytes);
            chunks.add(new Chunk(kind, steps, bytes));
        }
        return chunks;
    }

    static byte[] join(List<Chunk> chunks) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (Chunk chunk : chunks) {
            out.writeBytes(ByteBuffer.allocate(HEADER_BYTES + chunk.bytes.length)
                    .put((byte) chunk.kind)
                    .put((byte) chunk.steps)
                    .putChar((char) chunk.bytes.length)
                    .put(chunk.bytes)
                    .array());
        }
        return out.toByteArray();
    }
}
