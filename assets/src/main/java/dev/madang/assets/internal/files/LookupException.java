package dev.madang.assets.internal.files;

import dev.madang.assets.AssetError;
import org.jspecify.annotations.Nullable;

/** A file that cannot be found or may not be opened. The API turns it into an {@link AssetError}. */
public final class LookupException extends RuntimeException {
    private final String file;

    LookupException(String file, String problem) {
        this(file, problem, null);
    }

    LookupException(String file, String problem, @Nullable Throwable cause) {
        super(problem, cause);
        this.file = file;
    }

    public String file() {
        return file;
    }
}
