package dev.madang.storage;

import dev.madang.engine.OwnerOnly;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;

/**
 * A new file that only its owner can read. It starts under another name, so that an older file lends it no permissions,
 * and stays whole until this takes its place.
 */
public final class Draft implements AutoCloseable {
    private final Path target;
    private final Path temporary;
    private final FileChannel channel;

    public Draft(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileProblem("it is not an ordinary file");
        }
        target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path folder = Objects.requireNonNull(target.getParent());
        temporary = Files.createTempFile(folder, ".madang", ".draft", OwnerOnly.attribute(folder, "rw-------"));
        channel = FileChannel.open(temporary, StandardOpenOption.WRITE);
    }

    /** Returns an unbuffered stream whose {@code flush} waits until the disk has everything. Closing it closes this. */
    public OutputStream out() {
        OutputStream bytes = Channels.newOutputStream(channel);
        return new FilterOutputStream(bytes) {
            @Override
            public void write(byte[] source, int from, int count) throws IOException {
                bytes.write(source, from, count);
            }

            @Override
            public void flush() throws IOException {
                channel.force(true);
            }

            @Override
            public void close() throws IOException {
                Draft.this.close();
            }
        };
    }

    /** Gives it its real name in one step. Writing can go on afterwards. */
    public void publish() throws IOException {
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Deletes it, unless it has been published. */
    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(temporary);
    }
}
