package dev.madang.save;

import dev.madang.UserError;

/**
 * A save that could not be written or loaded. The message is one line that names the file and the cause, fit to show a
 * player. If nothing catches it, the game prints that line and exits with status 2.
 */
public final class SaveError extends UserError {
    SaveError(String line, Throwable cause) {
        super(line, cause);
    }
}
