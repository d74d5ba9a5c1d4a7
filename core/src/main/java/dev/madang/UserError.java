package dev.madang;

/** A mistake that the message alone explains, so a game prints that one line and no stack trace. */
public class UserError extends RuntimeException {
    /** Takes one line that says what is wrong and what to do about it. */
    public UserError(String causeAndFix) {
        super(causeAndFix);
    }

    /** Also keeps the exception behind it, which is not printed. */
    public UserError(String causeAndFix, Throwable cause) {
        super(causeAndFix, cause);
    }

    /** Returns the message as one line of plain text, since it may quote an argument or a file. */
    public final String line() {
        return oneLine(String.valueOf(getMessage()));
    }

    /** Replaces each run of line breaks and control characters with a space. */
    public static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
    }
}
