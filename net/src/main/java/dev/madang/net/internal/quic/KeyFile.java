package dev.madang.net.internal.quic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.madang.UserError;
import dev.madang.internal.files.AtomicFile;
import dev.madang.internal.files.OwnerOnly;
import dev.madang.net.EndReason;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Where a server leaves its join address for the same user's {@code --join localhost}. */
final class KeyFile {
    private final Path folder;
    private final Path file;
    private final int port;

    KeyFile(Path folder, int port) {
        this.folder = folder;
        this.file = folder.resolve(port + ".key");
        this.port = port;
    }

    static Path defaultFolder() {
        return Path.of(System.getProperty("user.home"), ".madang", "keys");
    }

    /** A failure is only a warning, since a server in a container often has no home to write to. */
    void write(JoinAddress address) {
        try {
            // A user without a home gets "?" for one, which would put the key in the working directory.
            if (!folder.isAbsolute()) {
                throw new IOException("this user has no home folder");
            }
            Files.createDirectories(folder, OwnerOnly.attribute(folder, "rwx------"));
            if (OwnerOnly.isPosix(folder)) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
            try (AtomicFile draft = new AtomicFile(file)) {
                draft.out().write((address.text() + "\n").getBytes(UTF_8));
                draft.publish();
            }
        } catch (ClosedByInterruptException cancelled) {
            // The player has cancelled the match, so nobody will look for its key.
        } catch (IOException e) {
            warn("Cannot write " + file + " (" + e + "); join with the printed address instead of localhost");
        }
    }

    JoinAddress read() {
        try {
            return JoinAddress.parse(Files.readString(file), port);
        } catch (NoSuchFileException e) {
            throw new ServerGone(
                    EndReason.NO_ANSWER,
                    "this user runs no server on port " + port + " of this machine; start one with"
                            + " --server or --host, or join with the address that the server printed");
        } catch (IOException | UserError e) {
            throw new UserError(
                    "cannot read a key from " + file + "; restart the server, or join with the address that it printed",
                    e);
        }
    }

    /** Returns what to say of a file whose server does not answer, or has another key. */
    String stale() {
        return "the server that wrote " + file + " no longer answers on port " + port
                + "; start it again, or join with the address that a running server printed";
    }

    /** Spares a file that a server on the same port of another IP address has written since. */
    void delete(JoinAddress written) {
        try {
            if (Files.exists(file) && Files.readString(file).strip().equals(written.text())) {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            warn("Cannot delete " + file + " (" + e + "); its key is of no use any more");
        }
    }

    private static void warn(String message) {
        System.getLogger(KeyFile.class.getName()).log(System.Logger.Level.WARNING, message);
    }
}
