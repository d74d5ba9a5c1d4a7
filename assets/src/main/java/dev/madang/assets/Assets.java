package dev.madang.assets;

import dev.madang.assets.internal.files.AssetPaths;
import dev.madang.assets.internal.files.AssetRoot;
import dev.madang.assets.internal.files.AssetRoots;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game's files, and a cache of what has been read from them. Names are paths below the asset root, with {@code /}
 * between folders. It works on servers and clients, on any thread.
 *
 * <pre>{@code
 * TiledMap map = TiledMap.load(Assets.beside(Valley.class).file(MAP)).get();
 * }</pre>
 *
 * <p>A game's views are handed their own. Rules, which also run where there is no window, use {@link #beside}.
 */
public final class Assets {
    private record Key(Path file, AssetReader<?> reader) {}

    private final Supplier<AssetRoot> finder;
    private final Executor background;
    private final Map<Key, Asset<?>> cache = new ConcurrentHashMap<>();
    /** Those whose files these have adopted. Rules may make new ones for each level, so they are held weakly. */
    private final Set<Assets> followed = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private @Nullable AssetRoot root;
    private int started;
    private int finished;
    volatile @Nullable AssetReader<?> imageReader;

    Assets(Supplier<AssetRoot> finder, Executor background) {
        this.finder = finder;
        this.background = background;
    }

    /** Returns the assets on the class path whose root is the folder of a class's package. */
    public static Assets beside(Class<?> type) {
        return new Assets(() -> AssetRoots.packageOf(type), loader());
    }

    /**
     * Returns the assets whose root is a folder. A missing folder is an {@link AssetError} when a file is first looked
     * for.
     */
    public static Assets in(Path folder) {
        return new Assets(() -> AssetRoots.folder(folder), loader());
    }

    /**
     * Finds a file below the root. A name in other letter case finds it too, unless several files would match.
     *
     * @throws AssetError if it is missing
     */
    public AssetFile file(String name) {
        return AssetFile.find(this, root(), AssetError.fromLookup(() -> AssetPaths.resolve("", name)));
    }

    /**
     * Finds a file that the user chose, anywhere. Its relative references are not held to the asset root.
     *
     * @throws AssetError if it is missing
     */
    public AssetFile file(Path own) {
        Path real;
        try {
            real = own.toRealPath();
        } catch (IOException e) {
            throw new AssetError(own.toString(), "there is no such file", e);
        }
        Path top = Objects.requireNonNull(real.getRoot());
        String assetPath =
                top.relativize(real).toString().replace(real.getFileSystem().getSeparator(), "/");
        return AssetFile.find(this, new AssetRoot(List.of(top), top.toString(), ""), assetPath);
    }

    /**
     * Returns a file that other assets found, such as the rules', for these to load, reload and release. From then on
     * {@link #reloadChanged} also covers what those others have loaded.
     */
    public AssetFile adopt(AssetFile file) {
        if (!file.assets().equals(this)) {
            followed.add(file.assets());
        }
        return file.keptBy(this);
    }

    /** Has the image of each new texture decoded in the background. 3D views and sketches do this for their assets. */
    public void setImageReader(AssetReader<?> reader) {
        imageReader = reader;
    }

    /** Returns the share of the loads that has finished, of those begun since it was last 1. */
    public synchronized float progress() {
        return started == 0 ? 1 : (float) finished / started;
    }

    /** Reads again each loaded asset of which a file has changed. A game's window does this twice a second. */
    public void reloadChanged() {
        reloadOwn();
        for (Assets other : followed.toArray(new Assets[0])) {
            other.reloadOwn();
        }
    }

    /** Does {@link Asset#release} for everything, as between levels. */
    public void releaseAll() {
        cache.values().forEach(Asset::release);
    }

    @SuppressWarnings("unchecked") // The key holds the reader, which fixes the type.
    <T> Asset<T> load(AssetFile file, Path path, AssetReader<T> reader) {
        return start((Asset<T>) cache.computeIfAbsent(new Key(path, reader), key -> new Asset<>(file, reader)));
    }

    <T> Asset<T> start(Asset<T> asset) {
        if (!asset.isLoaded()) {
            countStart();
            background.execute(() -> {
                try {
                    asset.preload();
                } finally {
                    countFinish();
                }
            });
        }
        return asset;
    }

    private void reloadOwn() {
        cache.values().forEach(Asset::reloadIfChanged);
    }

    private synchronized AssetRoot root() {
        if (root == null) {
            root = AssetError.fromLookup(finder);
        }
        return root;
    }

    private synchronized void countStart() {
        started++;
    }

    private synchronized void countFinish() {
        if (++finished == started) {
            started = finished = 0;
        }
    }

    /** Returns one thread, which is there only while there is work. */
    private static Executor loader() {
        return new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread thread = new Thread(work, "madang-assets");
            thread.setDaemon(true);
            return thread;
        });
    }
}
