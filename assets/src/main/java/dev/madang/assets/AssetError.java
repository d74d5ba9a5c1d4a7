package dev.madang.assets;

import dev.madang.UserError;
import dev.madang.assets.internal.files.LookupException;
import java.util.function.Supplier;

/** A file that is missing, damaged, too large or not supported. The message starts with the file's name. */
public final class AssetError extends UserError {
    AssetError(String file, String problem) {
        super(file + ": " + problem);
    }

    AssetError(String file, String problem, Throwable cause) {
        super(file + ": " + problem, cause);
    }

    /** Runs code that looks for a file, and throws its failure as the error that games catch. */
    static <T> T fromLookup(Supplier<T> lookup) {
        try {
            return lookup.get();
        } catch (LookupException e) {
            String problem = String.valueOf(e.getMessage());
            Throwable cause = e.getCause();
            throw cause == null ? new AssetError(e.file(), problem) : new AssetError(e.file(), problem, cause);
        }
    }
}
