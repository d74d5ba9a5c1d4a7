package dev.madang.assets.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where files are looked for, and what no reference may leave.
 *
 * @param folders real paths, searched in order
 * @param prefix goes before an asset path to make the name in an error
 * @param where ends the sentence "there is no such file"
 */
public record AssetRoot(List<Path> folders, String prefix, String where) {
    public String nameOf(String assetPath) {
        return prefix + assetPath;
    }

    /** Returns the real path of a regular file. Letter case and the composing of accents may differ, as they may on macOS. */
    public Path find(String assetPath) {
        try {
            for (Path folder : folders) {
                Path file = findIn(folder, assetPath);
                if (file == null || !Files.isRegularFile(file)) {
                    continue;
                }
                Path real = file.toRealPath();
                if (!real.startsWith(folder)) {
                    throw new LookupException(
                            nameOf(assetPath), "a link leads out of the asset root; copy the file into it");
                }
                return real;
            }
        } catch (IOException | InvalidPathException e) {
            throw new LookupException(nameOf(assetPath), "it cannot be read (" + e + ")", e);
        }
        throw new LookupException(nameOf(assetPath), "there is no such file" + where);
    }

    private @Nullable Path findIn(Path folder, String assetPath) throws IOException {
        Path path = folder;
        for (String name : AssetPaths.names(assetPath)) {
            if (Files.exists(path.resolve(name))) {
                path = path.resolve(name);
                continue;
            }
            List<Path> matches = Files.isDirectory(path) ? namedAlike(path, name) : List.of();
            if (matches.size() > 1) {
                throw new LookupException(
                        nameOf(assetPath),
                        "it could be any of "
                                + matches.stream().map(Path::getFileName).toList()
                                + "; write it in the same letter case as one");
            }
            if (matches.isEmpty()) {
                return null;
            }
            path = matches.get(0);
        }
        return path;
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    private static List<Path> namedAlike(Path folder, String name) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(
                            child -> composed(child.getFileName().toString()).equalsIgnoreCase(composed(name)))
                    .sorted()
                    .toList();
        }
    }
}
