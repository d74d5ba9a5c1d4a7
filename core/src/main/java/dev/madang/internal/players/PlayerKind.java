package dev.madang.internal.players;

/** Where a player's input comes from, as the server sees it. */
public enum PlayerKind {
    LOCAL,
    BOT,
    REMOTE
}
