package dev.madang.app.internal.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.madang.UserError;
import dev.madang.internal.files.OwnerOnly;
import dev.madang.net.internal.identity.Identity;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The person who plays in this process: a folder in {@code ~/.madang/profiles}, which holds an identity for all games.
 * Nothing is read or written until it is needed. Main thread only.
 */
final class Profile implements AutoCloseable {
    private static final String USUAL = "default";
    private static final String KEY_FILE = "identity.key";
    private static final int MAX_KEY_BYTES = 4096;

    private final Path profiles;
    private final String game;
    private final @Nullable String chosen;
    private @Nullable FileChannel claim;
    private String name;
    private @Nullable Identity identity;

    /** {@code chosen} is the name that the user gave, if any. */
    Profile(Path profiles, Class<?> game, @Nullable String chosen) {
        this.profiles = profiles;
        this.game = game.getName();
        this.chosen = chosen;
        name = chosen == null ? USUAL : chosen;
    }

    static Path usualFolder() {
        return Path.of(System.getProperty("user.home"), ".madang", "profiles");
    }

    /**
     * Marks this profile as playing with others for as long as the process lives. Unless the user has chosen one, a second
     * process of the game takes {@code default-2}, and so on, so that the two are two people.
     */
    void claim() {
        try {
            for (int number = 1; claim == null && (chosen == null || number == 1); number++) {
                String candidate = number == 1 ? name : USUAL + "-" + number;
                claim = lock(candidate);
                if (claim != null && !candidate.equals(name)) {
                    name = candidate;
                    identity = null;
                }
            }
        } catch (IOException e) {
            // With no lock, two processes would take each other's place, unless the user means them to be one person.
            identity =
                    chosen == null ? forThisRun("Cannot use the profiles in " + profiles + " (" + e + ")") : identity;
        }
    }

    /** Returns the identity, and makes it on first use. */
    Identity identity() {
        if (identity == null) {
            identity = readOrCreate();
        }
        return identity;
    }

    /** Returns what stands for the identity in a save. A save must not fail for want of one, so this may be empty. */
    String idForSaves() {
        try {
            return identity().id();
        } catch (UserError e) {
            warn(e.line());
            return "";
        }
    }

    @Override
    public void close() {
        try {
            if (claim != null) {
                claim.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns null if another process has the profile. The system takes the lock back however this one ends. */
    private @Nullable FileChannel lock(String profile) throws IOException {
        FileChannel file = FileChannel.open(createFolder(profile).resolve(encode(game) + ".lock"), CREATE, WRITE);
        try {
            if (file.tryLock() != null) {
                return file;
            }
        } catch (OverlappingFileLockException e) {
            // Another game in this process has it.
        } catch (IOException e) {
            file.close();
            throw e;
        }
        file.close();
        return null;
    }

    private Identity readOrCreate() {
        Path file = profiles.resolve(encode(name)).resolve(KEY_FILE);
        try {
            if (!Files.exists(file) || Files.size(file) == 0) {
                create(createFolder(name).resolve(KEY_FILE));
            }
        } catch (IOException e) {
            String problem = "Cannot keep an identity in " + file + " (" + e + ")";
            if (chosen != null) {
                throw new UserError(problem + "; let this user write there", e);
            }
            return forThisRun(problem);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Identity.decode(new String(in.readNBytes(MAX_KEY_BYTES), UTF_8));
        } catch (IOException e) {
            throw new UserError("Cannot read the identity " + file + " (" + e + "); let this user read it", e);
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new UserError("The identity " + file + " is damaged; restore it, or delete it to be a new person");
        }
    }

    /** A bot in a container often has no home, and no use for one. */
    private static Identity forThisRun(String problem) {
        warn(problem + ", so no save will know this player in another run");
        return Identity.generate(new SecureRandom());
    }

    private static void create(Path key) throws IOException {
        try (FileChannel file = FileChannel.open(key, Set.of(CREATE, WRITE), OwnerOnly.attribute(key, "rw-------"))) {
            // Two processes may both have found it missing.
            file.lock();
            if (file.size() == 0) {
                file.write(UTF_8.encode(Identity.generate(new SecureRandom()).encode()));
                file.force(true);
            }
        }
    }

    private Path createFolder(String profile) throws IOException {
        // A user without a home gets "?" for one, which would put the key in the working directory.
        if (!profiles.isAbsolute()) {
            throw new IOException("this user has no home folder");
        }
        return Files.createDirectories(profiles.resolve(encode(profile)), OwnerOnly.attribute(profiles, "rwx------"));
    }

    /** Returns a file name that means the same on every system, whatever its letter case and character set. */
    private static String encode(String text) {
        return URLEncoder.encode(text.toLowerCase(Locale.ROOT), UTF_8);
    }

    private static void warn(String line) {
        System.getLogger("dev.madang.app").log(System.Logger.Level.WARNING, UserError.oneLine(line));
    }
}
