package dev.madang.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Works on the places of files below a root: names with {@code /} between them, and no {@code .} or {@code ..}. */
final class Places {
    /** A path from a root or a drive, or a URL. Any other colon is part of a name, as in {@code boss:1.png}. */
    private static final Pattern ABSOLUTE = Pattern.compile("(?i)/|([a-z]|file|data|jar):|[a-z][a-z0-9+.-]*:/");

    private static final int MAX_LENGTH = 4096;

    private Places() {}

    /** Returns the place that a reference leads to from the folder of the file at {@code from}. */
    static String resolve(String from, String reference) {
        if (reference.length() > MAX_LENGTH) {
            throw new AssetError(
                    reference.substring(0, 40) + "…", "a path may have up to " + MAX_LENGTH + " characters");
        }
        String relative = reference.replace('\\', '/');
        if (ABSOLUTE.matcher(relative).lookingAt()) {
            throw new AssetError(reference, "an absolute path or a URL is not followed; make it a relative path");
        }
        List<String> names = new ArrayList<>(names(from.substring(0, from.lastIndexOf('/') + 1)));
        for (String name : names(relative)) {
            if (!name.equals("..")) {
                names.add(name);
            } else if (names.isEmpty()) {
                throw new AssetError(reference, "this path leaves the asset root; move the file into it");
            } else {
                names.remove(names.size() - 1);
            }
        }
        return String.join("/", names);
    }

    static List<String> names(String place) {
        return Pattern.compile("/")
                .splitAsStream(place)
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .toList();
    }
}
