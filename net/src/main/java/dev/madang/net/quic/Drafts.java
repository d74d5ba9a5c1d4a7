package dev.madang.net.quic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.madang.engine.OwnerOnly;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Set;
import java.util.UUID;

/**
 * Writes a secret to a draft that only this user can read, and moves that into place. So nobody reads half of a file,
 * and no older file lends its permissions. A process that is killed in between leaves its draft for a later sweep.
 */
final class Drafts {
    private static final String PREFIX = ".madang-";
    private static final String SUFFIX = ".draft";
    /** Only a server that starts in the same instant spoils an attempt, and each sweeps once. */
    private static final int ATTEMPTS = 16;

    private Drafts() {}

    static Path folderOf(Path file) {
        return requireNonNull(file.toAbsolutePath().getParent());
    }

    static Path newName(Path folder) {
        return folder.resolve(PREFIX + UUID.randomUUID() + SUFFIX);
    }

    static void write(Path file, String text, CopyOption... move) throws IOException {
        Path folder = folderOf(file);
        for (int attempt = 1; ; attempt++) {
            Path draft = newName(folder);
            try {
                try (OutputStream out = Channels.newOutputStream(Files.newByteChannel(
                        draft, Set.of(CREATE_NEW, WRITE), OwnerOnly.attribute(folder, "rw-------")))) {
                    out.write(text.getBytes(UTF_8));
                }
                Files.move(draft, file, move);
                return;
            } catch (NoSuchFileException swept) {
                if (attempt == ATTEMPTS) {
                    throw swept;
                }
            } finally {
                Files.deleteIfExists(draft);
            }
        }
    }

    /**
     * Deletes every draft in a folder. Neither a process id nor an age tells for sure whether its writer lives, so a
     * writer that does starts over.
     */
    static void sweep(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, PREFIX + "*" + SUFFIX)) {
            drafts.forEach(Drafts::deleteIfAllowed);
        } catch (IOException | DirectoryIteratorException e) {
            // A server may be allowed to read its certificate, and not to list the folder.
        }
    }

    private static void deleteIfAllowed(Path draft) {
        try {
            Files.deleteIfExists(draft);
        } catch (IOException e) {
            // It is another user's, or the folder is read-only. Neither should stop a server.
        }
    }
}
