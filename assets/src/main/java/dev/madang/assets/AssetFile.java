package dev.madang.assets;

import dev.madang.assets.internal.files.AssetPaths;
import dev.madang.assets.internal.files.AssetRoot;
import dev.madang.assets.internal.files.FileStamp;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A file among a game's {@link Assets}, from {@link Assets#file(String)}. It has been found, and not yet read: give it
 * to the {@code load} method of a kind of asset. Immutable; any thread.
 */
public final class AssetFile {
    /** The most that one file may hold, which is 512 MB. */
    public static final int MAX_BYTES = 512 << 20;

    private final Assets assets;
    private final AssetRoot root;
    /** Where it is below the root; for an embedded file, where its host is. */
    private final String assetPath;

    private final String name;
    private final Path path;
    private final byte @Nullable [] embedded;
    private final @Nullable Map<Path, FileStamp> opened;
    /** What has been read from an embedded file. It is kept here, so that it goes when its host's contents do. */
    private final Map<AssetReader<?>, Asset<?>> readings = new ConcurrentHashMap<>();

    private AssetFile(
            Assets assets,
            AssetRoot root,
            String assetPath,
            String name,
            Path path,
            byte @Nullable [] embedded,
            @Nullable Map<Path, FileStamp> opened) {
        this.assets = assets;
        this.root = root;
        this.assetPath = assetPath;
        this.name = name;
        this.path = path;
        this.embedded = embedded;
        this.opened = opened;
    }

    static AssetFile find(Assets assets, AssetRoot root, String assetPath) {
        return new AssetFile(
                assets,
                root,
                assetPath,
                root.nameOf(assetPath),
                AssetError.fromLookup(() -> root.find(assetPath)),
                null,
                null);
    }

    /** Returns the name that errors give: its path below the asset root, or the path of a user's own file. */
    public String name() {
        return name;
    }

    /**
     * Follows a reference that this file makes: a path from this file's folder, which may have {@code ../}.
     *
     * @throws AssetError if it is absolute or a URL, leaves the asset root, or names nothing
     */
    public AssetFile resolve(String reference) {
        try {
            AssetFile target =
                    find(assets, root, AssetError.fromLookup(() -> AssetPaths.resolve(assetPath, reference)));
            return opened == null ? target : target.recordingSources(opened);
        } catch (AssetError e) {
            throw error("it refers to " + e.getMessage(), e);
        }
    }

    /** Treats bytes from inside this file, such as a model's image, as a file of their own. They are not copied. */
    public AssetFile embed(String label, byte[] content) {
        return new AssetFile(assets, root, assetPath, name + " (" + label + ")", path, content, null);
    }

    /** Starts to read it in the background, unless this reader already has. */
    @SuppressWarnings("unchecked") // The key is the reader, which fixes the type.
    public <T> Asset<T> load(AssetReader<T> reader) {
        return embedded == null
                ? assets.load(this, path, reader)
                : assets.start((Asset<T>) readings.computeIfAbsent(reader, key -> new Asset<>(this, reader)));
    }

    /** Starts to decode it as an image, if its assets have an {@link Assets#setImageReader image reader}. */
    public void preloadImage() {
        AssetReader<?> reader = assets.imageReader;
        if (reader != null) {
            load(reader);
        }
    }

    /**
     * Reads it whole. Do not change the array.
     *
     * @throws AssetError if it cannot be read, or is over {@link #MAX_BYTES}
     */
    public byte[] bytes() {
        if (embedded != null) {
            return embedded;
        }
        try {
            requireSmallEnough();
            return Files.readAllBytes(path);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /**
     * Opens it, to be read a part at a time. The caller closes it.
     *
     * @throws AssetError if it cannot be opened, or is over {@link #MAX_BYTES}
     */
    public InputStream stream() {
        if (embedded != null) {
            return new ByteArrayInputStream(embedded);
        }
        try {
            requireSmallEnough();
            return Files.newInputStream(path);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Returns an error that names this file, for a reader to throw. */
    public AssetError error(String problem) {
        return new AssetError(name, problem);
    }

    /** Returns an error that names this file and keeps the exception behind it, for a reader to throw. */
    public AssetError error(String problem, Throwable cause) {
        return new AssetError(name, problem, cause);
    }

    /** Tells whether another is the same file, by whatever name it was found. */
    @Override
    public boolean equals(Object other) {
        return other instanceof AssetFile that && path.equals(that.path) && embedded == that.embedded;
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    Assets assets() {
        return assets;
    }

    AssetFile keptBy(Assets keeper) {
        return new AssetFile(keeper, root, assetPath, name, path, embedded, null);
    }

    /** Returns the same file, which notes in a map each time that it, or one that it refers to, is opened. */
    AssetFile recordingSources(Map<Path, FileStamp> sources) {
        return new AssetFile(assets, root, assetPath, name, path, embedded, sources);
    }

    private void requireSmallEnough() {
        FileStamp stamp = FileStamp.of(path);
        if (opened != null) {
            opened.put(path, stamp);
        }
        if (stamp.size() > MAX_BYTES) {
            throw error("it has " + (stamp.size() >> 20) + " MB, and the limit is " + (MAX_BYTES >> 20) + " MB");
        }
    }

    private AssetError unreadable(IOException cause) {
        return error("it cannot be read (" + cause + ")", cause);
    }
}
