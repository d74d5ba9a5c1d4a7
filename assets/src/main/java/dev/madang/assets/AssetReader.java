package dev.madang.assets;

/**
 * Turns a file into a value. It runs on any thread. Keep each reader in a {@code static final} field, since the cache
 * tells kinds of asset apart by their reader.
 */
@FunctionalInterface
public interface AssetReader<T> {
    /** Returns an immutable value, or throws the file's {@link AssetFile#error}. */
    T read(AssetFile file);
}
