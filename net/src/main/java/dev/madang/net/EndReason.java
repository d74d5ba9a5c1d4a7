package dev.madang.net;

/** Why a match has ended or could not start, as a value that a game's screens can act on and translate. */
public enum EndReason {
    /** The rules ended the match. */
    MATCH_ENDED,
    /** The host left, or the server was told to stop. */
    SERVER_STOPPED,
    SERVER_CRASHED,
    /** The rules removed this player. The detail is their own text, which may be empty. */
    KICKED,
    /** The game's {@code authenticate} said no. The detail is its own text. */
    REFUSED,
    SERVER_FULL,
    /** The server runs another game, or another version of this one. */
    DIFFERENT_BUILD,
    /** This person has joined the same server from another process. */
    PLAYING_ELSEWHERE,
    /** The connection broke, and did not come back in time. */
    CONNECTION_LOST,
    /** The text is no join address, or only a part of one. */
    BAD_ADDRESS,
    /** A server answers at the address, and its key is another. It has probably been started again. */
    STALE_ADDRESS,
    NO_ANSWER,
    /** The port is in use, or may not be used. */
    CANNOT_LISTEN,
    /** The router opened no port: it has UPnP, PCP and NAT-PMP turned off, or refused. */
    NO_PORT_MAPPING,
    /** The router is itself behind another, as with many mobile and some home providers, so a port on it is of no use. */
    SHARED_ADDRESS,
    /** A relay is needed, and the game names no TURN server. */
    NO_RELAY,
    RELAY_UNREACHABLE,
    /** The TURN server refused the credentials, or has no room. */
    RELAY_REFUSED,
    /** The game forces the relay, and the address has none. */
    RELAY_REQUIRED,
    /** A save or a replay is missing, damaged, or from another game. */
    BAD_FILE,
    /** Anything else. The detail says what. */
    OTHER
}
