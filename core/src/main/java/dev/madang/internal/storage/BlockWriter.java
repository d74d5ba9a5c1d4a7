package dev.madang.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Compresses blocks and writes each whole, so that a file which is cut off is good up to its last one. */
public final class BlockWriter {
    private final OutputStream out;
    private final FileKind kind;
    private long position;
    private int blocks;

    public BlockWriter(OutputStream out, FileKind kind) {
        this.out = out;
        this.kind = kind;
    }

    public void write(Block.Kind blockKind, int steps, byte[] raw) throws IOException {
        if (position == 0) {
            append(ByteBuffer.allocate(FileKind.HEADER_BYTES)
                    .put(kind.magic.getBytes(UTF_8))
                    .putInt(kind.version)
                    .array());
        }
        byte[] stored = deflate(raw, Deflater.DEFAULT_STRATEGY);
        if (raw.length > (long) stored.length * Limits.INFLATION) {
            // This way no byte shrinks to less than a bit, so readers will not take the block for a bomb.
            stored = deflate(raw, Deflater.HUFFMAN_ONLY);
        }
        Block block = new Block(
                blockKind, steps, raw.length, stored.length, Block.checksumOf(stored), position + Block.HEADER_BYTES);
        block.checkSizes();
        FileProblem.requireAtMost(++blocks, Limits.BLOCKS, "blocks");
        FileProblem.requireAtMost(block.offset() + stored.length, kind.maxBytes, "bytes");
        append(block.header());
        append(stored);
    }

    private void append(byte[] bytes) throws IOException {
        out.write(bytes);
        position += bytes.length;
    }

    private static byte[] deflate(byte[] raw, int strategy) throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        Deflater deflater = new Deflater();
        deflater.setStrategy(strategy);
        try (OutputStream deflating = new DeflaterOutputStream(stored, deflater)) {
            deflating.write(raw);
        } finally {
            deflater.end();
        }
        return stored.toByteArray();
    }
}
