package dev.madang.desktop.internal.store;

/**
 * Something that went wrong with a stored file, which the player should hear of.
 *
 * @param file its path; for damage, where the damaged file is now
 * @param cause in English, for the log
 */
public record Problem(Kind kind, String file, String cause) {
    public enum Kind {
        DAMAGED("A damaged file is kept as %s, and what could be read of it is in use: %s"),
        UNREADABLE("Cannot read all of %s, so defaults are in use: %s"),
        UNWRITABLE("Cannot write %s, so changes last for this run only: %s"),
        NEWER("%s is from a newer version of the game, so it is neither used nor changed: %s");

        private final String line;

        Kind(String line) {
            this.line = line;
        }
    }

    public String line() {
        return kind.line.formatted(file, cause);
    }
}
