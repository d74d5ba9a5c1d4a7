package dev.madang.net.internal.discovery;

import dev.madang.internal.players.Person;
import java.util.regex.Pattern;

/**
 * What a host tells those who look for it.
 *
 * @param name is made one line, and cut to 64 UTF-16 units
 * @param port the UDP port that the server listens on
 * @param key the part of the join address after the {@code #}
 */
public record Announcement(String name, int players, int maxPlayers, int port, String key) {
    private static final Pattern KEY = Pattern.compile("[\\w-]{1,43}");

    public Announcement {
        if (players < 0 || maxPlayers < 0) {
            throw new IllegalArgumentException("A number of players cannot be negative");
        }
        if (port < 1 || port > 0xFFFF) {
            throw new IllegalArgumentException("A port is a number from 1 to 65535, and not " + port);
        }
        if (!KEY.matcher(key).matches()) {
            throw new IllegalArgumentException("A join key has 1 to 43 base64url characters");
        }
        name = shortened(Person.tidyName(name));
    }

    private static String shortened(String name) {
        int most = Person.MAX_NAME_LENGTH;
        return name.length() <= most
                ? name
                : name.substring(0, Character.isHighSurrogate(name.charAt(most - 1)) ? most - 1 : most)
                        .strip();
    }

    /** Leaves out the key. */
    @Override
    public String toString() {
        return name + " (" + players + "/" + maxPlayers + ") on port " + port;
    }
}
