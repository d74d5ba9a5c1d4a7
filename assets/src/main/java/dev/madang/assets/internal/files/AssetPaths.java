package dev.madang.assets.internal.files;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Works on asset paths, which say where a file is below a root: names with {@code /} between them, and no {@code .} or {@code ..}. */
public final class AssetPaths {
    /** A path from a root or a drive, or a URL. Any other colon is part of a name, as in {@code boss:1.png}. */
    private static final Pattern ABSOLUTE = Pattern.compile("(?i)/|([a-z]|file|data|jar):|[a-z][a-z0-9+.-]*:/");

    private static final int MAX_LENGTH = 4096;

    private AssetPaths() {}

    /** Returns the asset path that a reference leads to from the folder of the file at {@code from}. */
    public static String resolve(String from, String reference) {
        if (reference.length() > MAX_LENGTH) {
            throw new LookupException(
                    reference.substring(0, 40) + "…", "a path may have up to " + MAX_LENGTH + " characters");
        }
        String relative = reference.replace('\\', '/');
        if (ABSOLUTE.matcher(relative).lookingAt()) {
            throw new LookupException(reference, "an absolute path or a URL is not followed; make it a relative path");
        }
        List<String> names = new ArrayList<>(names(from.substring(0, from.lastIndexOf('/') + 1)));
        for (String name : names(relative)) {
            if (!name.equals("..")) {
                names.add(name);
            } else if (names.isEmpty()) {
                throw new LookupException(reference, "this path leaves the asset root; move the file into it");
            } else {
                names.remove(names.size() - 1);
            }
        }
        return String.join("/", names);
    }

    static List<String> names(String assetPath) {
        return Pattern.compile("/")
                .splitAsStream(assetPath)
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .toList();
    }
}
