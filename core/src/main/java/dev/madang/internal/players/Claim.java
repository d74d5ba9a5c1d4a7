package dev.madang.internal.players;

/**
 * Whose a saved player is. A player with an account goes to that account, whatever this says.
 *
 * @param name the display name that its person had asked for, or empty
 * @param anyLocal whether whoever plays at the machine that loads it may have it too, as with an offline game's
 */
public record Claim(String identity, String name, boolean anyLocal) {
    /** That of a bot, and of each player in a save of version 1. Anybody may have such a player. */
    public static final Claim NONE = new Claim("", "", false);
}
