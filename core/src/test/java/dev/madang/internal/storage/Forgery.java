package dev.madang.internal.storage;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.zip.InflaterInputStream;

/** Rewrites a file's blocks with sound checksums, so that what is wrong reaches the code behind them. */
public final class Forgery {
    private Forgery() {}

    /** Copies a file, with the contents of one block changed. */
    public static void rewrite(Path from, Path to, FileKind kind, int changedBlock, UnaryOperator<byte[]> change)
            throws IOException {
        byte[] original = Files.readAllBytes(from);
        try (BlockFile file = BlockFile.open(from, kind);
                OutputStream out = Files.newOutputStream(to)) {
            BlockWriter writer = new BlockWriter(out, kind);
            for (int i = 0; i < file.blocks().size(); i++) {
                Block block = file.blocks().get(i);
                try (InputStream in = new InflaterInputStream(
                        new ByteArrayInputStream(original, (int) block.offset(), block.storedBytes()))) {
                    byte[] raw = in.readAllBytes();
                    writer.write(block.kind(), block.steps(), i == changedBlock ? change.apply(raw) : raw);
                }
            }
            writer.write(Block.Kind.END, 0, new byte[0]);
        }
    }

    public static UnaryOperator<byte[]> changingAByte(Random random) {
        return raw -> {
            raw[random.nextInt(raw.length)] = (byte) (random.nextBoolean() ? random.nextInt(4) : random.nextInt());
            return raw;
        };
    }
}
