package dev.madang.desktop.internal.store;

import dev.madang.UserError;
import dev.madang.app.internal.launch.Clock;
import dev.madang.desktop.settings.Settings;
import dev.madang.desktop.settings.Stored;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** The folder of one game and profile. It says when its files are written, and collects what goes wrong with them. */
public final class PlayerFolder {
    /** A slider changes a value in every frame, and each write waits for the disk. */
    private static final double SECONDS_BETWEEN_WRITES = 1;

    private static final int LAST_TRIES = 40;
    private static final long NANOS_BETWEEN_TRIES = 25_000_000;

    /** Something that may hold changes which its file lacks. */
    public interface Unsaved {
        /** Returns false if changes are left. */
        boolean save();

        /** Reports that the changes are lost. */
        void giveUp();
    }

    private final List<Unsaved> members = new ArrayList<>();
    private final Set<String> recordNames = new HashSet<>();
    private final List<Problem> problems = new ArrayList<>();
    private boolean open;
    private @Nullable Path path;
    private @Nullable Path scratch;
    private double nextWrite;

    /** Given null, nothing is read or written. */
    public void open(@Nullable Path folder) {
        open = true;
        path = folder;
    }

    public boolean isOpen() {
        return open;
    }

    public void add(Unsaved member) {
        members.add(member);
    }

    public <T extends Record> Stored<T> record(String name, T defaults) {
        if (!name.matches("[A-Za-z0-9_-]{1,64}")) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" cannot name stored data; give up to 64 letters, digits, dashes and underscores");
        }
        String fileName = name.toLowerCase(Locale.ROOT) + ".json";
        if (!recordNames.add(fileName)) {
            throw new IllegalArgumentException(
                    "There is already stored data " + name + "; declare each once, in a field");
        }
        StoredRecord<T> record = new StoredRecord<>(this, fileName, defaults);
        add(record);
        return record;
    }

    /** Returns null in a run that stores nothing. */
    public <D extends Document> @Nullable StoredFile<D> file(String name, Function<String, D> parser) {
        requireOpen();
        return path == null ? null : new StoredFile<>(path.resolve(name), parser, this::report);
    }

    /** Returns the folder for a game's own files. */
    public Path create() {
        requireOpen();
        if (path == null) {
            return scratch();
        }
        try {
            Files.createDirectories(path);
        } catch (IOException e) {
            report(new Problem(Problem.Kind.UNWRITABLE, path.toString(), e.toString()));
        }
        return path;
    }

    /** Returns what has gone wrong so far, oldest first. */
    public List<Problem> problems() {
        return problems;
    }

    public void report(Problem problem) {
        if (problems.stream()
                .noneMatch(old -> old.kind() == problem.kind() && old.file().equals(problem.file()))) {
            problems.add(problem);
            System.getLogger(Settings.class.getName())
                    .log(System.Logger.Level.WARNING, UserError.oneLine(problem.line()));
        }
    }

    /** Writes the changes, unless it has just done so. {@code time} is in seconds. */
    public void saveIfDue(double time) {
        if (time >= nextWrite) {
            nextWrite = time + SECONDS_BETWEEN_WRITES;
            members.forEach(Unsaved::save);
        }
    }

    /** Writes the last changes, and waits a moment for another process that is writing too. */
    public void close(Clock clock) {
        List<Unsaved> left = new ArrayList<>(members);
        left.removeIf(Unsaved::save);
        for (int tries = 0; tries < LAST_TRIES && !left.isEmpty() && !isUnwritable(); tries++) {
            clock.sleep(NANOS_BETWEEN_TRIES);
            left.removeIf(Unsaved::save);
        }
        left.forEach(Unsaved::giveUp);
        if (scratch != null) {
            FileUtils.deleteQuietly(scratch.toFile());
            scratch = null;
        }
    }

    private boolean isUnwritable() {
        return problems.stream().anyMatch(problem -> problem.kind() == Problem.Kind.UNWRITABLE);
    }

    private Path scratch() {
        try {
            scratch = scratch != null ? scratch : Files.createTempDirectory("madang");
            return scratch;
        } catch (IOException e) {
            throw new UserError("Cannot make a temporary folder for the game's files (" + e + ")", e);
        }
    }

    private void requireOpen() {
        if (!open) {
            throw new IllegalStateException("The player's folder depends on --profile, so a constructor cannot use it;"
                    + " read stored data in start, in beginMatch or in a frame");
        }
    }
}
