package dev.madang.assets;

import dev.madang.UserError;

/** A file that is missing, damaged, too large or not supported. The message starts with the file's name. */
public final class AssetError extends UserError {
    AssetError(String file, String problem) {
        super(file + ": " + problem);
    }

    AssetError(String file, String problem, Throwable cause) {
        super(file + ": " + problem, cause);
    }
}
