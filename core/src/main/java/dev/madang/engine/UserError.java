package dev.madang.engine;

/** A mistake that the message alone explains, so a game prints that one line and no stack trace. */
public class UserError extends RuntimeException {
    public UserError(String causeAndFix) {
        super(causeAndFix);
    }

    public UserError(String causeAndFix, Throwable cause) {
        super(causeAndFix, cause);
    }

    /** Returns the message as one line of plain text, since it may quote an argument or a file. */
    public final String line() {
        return String.valueOf(getMessage()).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
    }
}
