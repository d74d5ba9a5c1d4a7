package dev.madang.assets.internal.files;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds the folders of each kind of root. */
public final class AssetRoots {
    /** Names a source folder that is searched before the class path, so that an edit shows with no build. */
    private static final String SOURCES = "madang.resources";

    private AssetRoots() {}

    public static AssetRoot folder(Path folder) {
        try {
            return new AssetRoot(List.of(folder.toRealPath()), "", " in " + folder);
        } catch (IOException e) {
            throw new LookupException(folder.toString(), "there is no such folder of assets", e);
        }
    }

    public static AssetRoot packageOf(Class<?> type) {
        String folder = type.getPackageName().replace('.', '/');
        List<Path> folders = new ArrayList<>();
        try {
            String sources = System.getProperty(SOURCES);
            if (sources != null && Files.isDirectory(Path.of(sources, folder))) {
                folders.add(Path.of(sources, folder).toRealPath());
            }
            // Gradle keeps classes and resources apart, so there may be several.
            for (URL url : Collections.list(type.getClassLoader().getResources(folder))) {
                folders.add(pathOf(url.toURI()).toRealPath());
            }
            // A jar never lists the unnamed package, and need not list any folder.
            URL own = type.getResource("/" + type.getName().replace('.', '/') + ".class");
            if (own != null) {
                folders.add(pathOf(own.toURI()).resolveSibling(".").toRealPath());
            }
        } catch (IOException | URISyntaxException e) {
            throw new LookupException(folder, "this folder of the class path cannot be read (" + e + ")", e);
        }
        return new AssetRoot(folders.stream().distinct().toList(), "", " in the resources under " + folder + "/");
    }

    private static Path pathOf(URI uri) throws IOException {
        try {
            if (uri.getScheme().equals("jar")) {
                // It stays open, as the class loader's own view of the jar does.
                return FileSystems.newFileSystem(uri, Collections.emptyMap())
                        .provider()
                        .getPath(uri);
            }
            return Path.of(uri);
        } catch (FileSystemAlreadyExistsException e) {
            return Path.of(uri);
        }
    }
}
