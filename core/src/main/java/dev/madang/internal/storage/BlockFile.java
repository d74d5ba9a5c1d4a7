package dev.madang.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** An open save or replay. Opening reads only the blocks' headers, and each block is checked when it is read. */
public final class BlockFile implements AutoCloseable {
    private final SeekableByteChannel channel;
    private final List<Block> blocks = new ArrayList<>();
    private boolean finished;
    private int version;
    private @Nullable ChecksumError damage;

    private BlockFile(SeekableByteChannel channel) {
        this.channel = channel;
    }

    public static BlockFile open(Path path, FileKind kind) {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new FileProblem("it is not an ordinary file");
        }
        try {
            return open(Files.newByteChannel(path), kind);
        } catch (IOException e) {
            throw FileProblem.of(e);
        }
    }

    /** Takes over the channel, and closes it if the file is refused. */
    public static BlockFile open(SeekableByteChannel channel, FileKind kind) throws IOException {
        try {
            BlockFile file = new BlockFile(channel);
            file.checkHeader(kind);
            try {
                file.findBlocks();
            } catch (ChecksumError damage) {
                if (kind == FileKind.SAVE) {
                    throw damage;
                }
                file.damage = damage;
            }
            return file;
        } catch (IOException | FileProblem e) {
            channel.close();
            throw e;
        }
    }

    /** Returns the blocks that are there in full, without the one that marks the end. */
    public List<Block> blocks() {
        return blocks;
    }

    /** Tells whether its writer came to the end, and nothing has been cut off since. */
    public boolean isFinished() {
        return finished;
    }

    /** Returns the version of its format. */
    public int version() {
        return version;
    }

    /** Returns the damage at which the list of a replay's blocks ends, or null. A save with any does not open. */
    public @Nullable ChecksumError damage() {
        return damage;
    }

    /** Returns a block's contents, or throws a {@link ChecksumError}. */
    public ByteSource read(Block block) {
        byte[] stored;
        try {
            stored = bytesAt(block.offset(), block.storedBytes());
        } catch (IOException e) {
            throw FileProblem.of(e);
        }
        if (Block.checksumOf(stored) != block.checksum()) {
            throw new ChecksumError(block.offset() - Block.HEADER_BYTES);
        }
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(stored))) {
            byte[] raw = in.readNBytes(block.rawBytes());
            FileProblem.requireSound(raw.length == block.rawBytes() && in.read() < 0, "a block of the wrong size");
            return new ByteSource(raw);
        } catch (IOException e) {
            throw FileProblem.damaged("a block that does not inflate");
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void checkHeader(FileKind kind) throws IOException {
        byte[] header = bytesAt(0, FileKind.HEADER_BYTES);
        String magic = new String(header, 0, Math.min(header.length, FileKind.MAGIC_BYTES), UTF_8);
        if (!kind.magic.startsWith(magic)) {
            throw new FileProblem(Arrays.stream(FileKind.values())
                    .filter(other -> other.magic.equals(magic))
                    .map(other -> "it is a " + other.noun + ", not a " + kind.noun)
                    .findFirst()
                    .orElse("it is not a Madang " + kind.noun));
        }
        if (header.length < FileKind.HEADER_BYTES) {
            throw new FileProblem(header.length == 0 ? "it is empty" : "it is cut short; use another copy");
        }
        version = ByteBuffer.wrap(header).getInt(FileKind.MAGIC_BYTES);
        FileProblem.requireSound(version > 0, "an impossible version");
        if (version > kind.version) {
            throw new FileProblem("it has a newer format, version " + version + ", and this build reads up to version "
                    + kind.version + "; update the game");
        }
        FileProblem.requireAtMost(channel.size(), kind.maxBytes, "bytes");
    }

    private void findBlocks() throws IOException {
        long size = channel.size();
        for (long at = FileKind.HEADER_BYTES; !finished && at + Block.HEADER_BYTES <= size; ) {
            Block block = Block.parse(
                    Arrays.copyOf(bytesAt(at, Block.HEADER_BYTES), Block.HEADER_BYTES), at + Block.HEADER_BYTES);
            at = block.offset() + block.storedBytes();
            if (at > size) {
                return;
            }
            finished = block.kind() == Block.Kind.END;
            if (finished) {
                read(block).requireEnd();
                if (at != size) {
                    throw new ChecksumError(at);
                }
            } else {
                blocks.add(block);
                FileProblem.requireAtMost(blocks.size(), Limits.BLOCKS, "blocks");
            }
        }
    }

    /** Returns fewer if the file ends first. */
    private byte[] bytesAt(long position, int count) throws IOException {
        return Channels.newInputStream(channel.position(position)).readNBytes(count);
    }
}
