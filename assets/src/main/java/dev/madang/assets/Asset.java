package dev.madang.assets;

import dev.madang.UserError;
import dev.madang.assets.internal.files.FileStamp;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A handle to what a file holds. Keep the handle and call {@link #get} at each use, so that you see a file that has
 * been reloaded. Any thread.
 */
public final class Asset<T> {
    private final AssetFile file;
    private final AssetReader<T> reader;
    /** The files that the last reading opened, and how each was then. */
    private volatile Map<Path, FileStamp> sources = Map.of();

    private volatile @Nullable T value;
    private @Nullable RuntimeException failure;

    Asset(AssetFile file, AssetReader<T> reader) {
        this.file = file;
        this.reader = reader;
    }

    /** Returns the file's name, as errors give it. */
    public String name() {
        return file.name();
    }

    /** Returns the file that it is read from. */
    public AssetFile file() {
        return file;
    }

    /**
     * Returns the value. If it is still loading, this waits; if it was released, it is read again.
     *
     * @throws AssetError if the file cannot be read
     */
    public T get() {
        T known = value;
        return known != null ? known : loadOnce();
    }

    /** Lets go of the value, and with it of its texture or sound buffer. The handle stays usable. */
    public synchronized void release() {
        value = null;
        failure = null;
        sources = Map.of();
    }

    boolean isLoaded() {
        return value != null;
    }

    /** Loads it ahead of its use. A failure is kept for {@link #get} to throw. */
    synchronized void preload() {
        if (value == null && failure == null) {
            read();
        }
    }

    /** A file is often seen half written, so one that cannot be read leaves the old value in use. */
    void reloadIfChanged() {
        if (sources.entrySet().stream().anyMatch(source -> !source.getValue().equals(FileStamp.of(source.getKey())))) {
            RuntimeException problem = read();
            if (problem != null) {
                String cause = UserError.oneLine(String.valueOf(problem.getMessage()));
                System.getLogger("dev.madang.assets").log(System.Logger.Level.WARNING, "Not reloaded: {0}", cause);
            }
        }
    }

    private synchronized T loadOnce() {
        preload();
        T loaded = value;
        if (loaded == null) {
            throw Objects.requireNonNull(failure);
        }
        return loaded;
    }

    private synchronized @Nullable RuntimeException read() {
        Map<Path, FileStamp> opened = new ConcurrentHashMap<>();
        try {
            value = reader.read(file.recordingSources(opened));
            failure = null;
        } catch (RuntimeException e) {
            failure = e;
        }
        sources = Map.copyOf(opened);
        return failure;
    }
}
