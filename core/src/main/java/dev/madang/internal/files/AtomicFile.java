package dev.madang.internal.files;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A new file that only its owner can read. It starts under another name, so that an older file lends it no permissions,
 * and stays whole until this takes its place. A draft is locked while its process lives, which tells it from one that a
 * killed process has left.
 */
public final class AtomicFile implements AutoCloseable {
    private static final String PREFIX = ".madang";
    private static final String SUFFIX = ".draft";

    private final Path target;
    private Path temporary;
    private FileChannel channel;

    public AtomicFile(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "it is not an ordinary file");
        }
        target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path folder = Objects.requireNonNull(target.getParent());
        deleteAbandoned(folder);
        while (true) {
            temporary = Files.createTempFile(folder, PREFIX, SUFFIX, OwnerOnly.attribute(folder, "rw-------"));
            // Until it is locked, another process may take it for abandoned.
            try {
                channel = FileChannel.open(temporary, StandardOpenOption.WRITE);
            } catch (NoSuchFileException deleted) {
                continue;
            }
            if (lock(channel) != Lock.TAKEN && Files.exists(temporary)) {
                return;
            }
            channel.close();
        }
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
                AtomicFile.this.close();
            }
        };
    }

    /** Gives it its real name in one step. Writing can go on afterwards. */
    public void publish() throws IOException {
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Publishes it, unless a file has its name by now. */
    public void publishIfFirst() throws IOException {
        try {
            Files.move(temporary, target);
        } catch (FileAlreadyExistsException e) {
            // Another process has created it meanwhile, and that one serves both.
        }
    }

    /**
     * Publishes it, and first moves any file with its name to the first free one of {@code NAME.1.EXT}, {@code NAME.2.EXT}
     * and so on. Returns where that is now, or null.
     */
    public @Nullable Path publishKeepingEarlier() throws IOException {
        Path kept = Files.exists(target) && Files.size(target) > 0 ? moveAside() : null;
        publish();
        return kept;
    }

    /** Deletes it, unless it has been published. */
    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(temporary);
    }

    private Path moveAside() throws IOException {
        String name = String.valueOf(target.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        for (int number = 1; ; number++) {
            try {
                return Files.move(
                        target, target.resolveSibling(name.substring(0, dot) + "." + number + name.substring(dot)));
            } catch (FileAlreadyExistsException taken) {
                // An earlier run has this number.
            }
        }
    }

    /** Deletes the drafts that killed processes have left in a folder. Each new draft does so too. */
    public static void deleteAbandoned(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, PREFIX + "*" + SUFFIX)) {
            drafts.forEach(AtomicFile::deleteIfAbandoned);
        } catch (IOException | DirectoryIteratorException e) {
            // A folder that cannot be listed may still be written to.
        }
    }

    private static void deleteIfAbandoned(Path draft) {
        if (Files.isRegularFile(draft, LinkOption.NOFOLLOW_LINKS)) {
            try (FileChannel other = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                if (lock(other) == Lock.HELD) {
                    Files.delete(draft);
                }
            } catch (IOException e) {
                // It is another user's, or has just been published.
            }
        }
    }

    private enum Lock {
        HELD,
        TAKEN,
        UNSUPPORTED
    }

    /** Locks a byte far past the end, since Windows would keep readers out of any real one. */
    private static Lock lock(FileChannel file) {
        try {
            return file.tryLock(Long.MAX_VALUE - 1, 1, false) == null ? Lock.TAKEN : Lock.HELD;
        } catch (OverlappingFileLockException e) {
            return Lock.TAKEN;
        } catch (IOException e) {
            return Lock.UNSUPPORTED;
        }
    }
}
