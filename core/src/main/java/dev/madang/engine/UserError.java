package dev.madang.engine;

/** A mistake that the message alone explains, so a game prints that one line and no stack trace. */
public class UserError extends RuntimeException {
    public UserError(String causeAndFix) {
        super(causeAndFix);
    }

    public UserError(String causeAndFix, Throwable cause) {
        super(causeAndFix, cause);
    }
}
