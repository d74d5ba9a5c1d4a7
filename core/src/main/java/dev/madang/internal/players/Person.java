package dev.madang.internal.players;

import dev.madang.UserError;
import java.util.function.Supplier;

/**
 * Who asks for a seat. None of this is state, so it changes no hash and reaches no other player.
 *
 * @param identity gives what stands for the person's key, or is empty if there is none. It is asked only for a save or
 *     a load, since an offline game may have to read a file for it.
 * @param account the name that an authenticator admitted the person under, or empty
 * @param name what the person would like to be called, or empty
 */
public record Person(Supplier<String> identity, String account, String name) {
    public static final Person UNKNOWN = new Person(() -> "", "", "");

    /** The most UTF-16 units in a display name. */
    public static final int MAX_NAME_LENGTH = 64;

    /** Returns a display name as one trimmed line, with nothing in it that reverses the direction of the text around it. */
    public static String tidyName(String name) {
        return UserError.oneLine(name)
                .replaceAll("[\\u202A-\\u202E\\u2066-\\u2069]", "")
                .strip();
    }

    /** Returns a display name as {@link #tidyName} does, and refuses one that is too long. */
    public static String checkedName(String name) {
        String tidy = tidyName(name);
        if (tidy.length() > MAX_NAME_LENGTH) {
            throw new UserError("A display name can have " + MAX_NAME_LENGTH + " characters at most, and this one has "
                    + tidy.length());
        }
        return tidy;
    }
}
