package dev.madang.app;

import dev.madang.net.EndReason;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Starts and ends a game's matches, and tells how that is going. The ready-made menus are written on it, and so can a game's
 * own be. Views get it from {@code matches()}. Main thread only.
 *
 * <p>No method blocks or throws for what a player can get wrong. A request takes effect after the frame that makes it, and ends the
 * match that is running. Follow it by {@link #phase}; if that comes back to {@link Phase#IDLE}, {@link #outcome} says why.
 */
public interface Matches {
    /** How far a match has come. */
    enum Phase {
        /** There is no match, and the front screen shows. */
        IDLE,
        /** The match waits for its assets. */
        LOADING,
        /** A host is finding out how it can be reached. Toward the internet that takes up to 6 s. */
        OPENING,
        /** A client is looking for the server. */
        CONNECTING,
        /** A client has found the server, and waits to be admitted and for the world; also between levels. */
        JOINING,
        PLAYING,
        /** A client has lost its connection, and is dialling again. */
        RECONNECTING
    }

    /** What this process is to a match. */
    enum Role {
        OFFLINE,
        HOST,
        CLIENT,
        REPLAY
    }

    /**
     * Why a match has ended by itself, or could not start.
     *
     * @param reasons one, or one for each way that was tried
     * @param detail the game's own text if it kicked or refused this player; otherwise one line of English for a developer
     */
    record Outcome(List<EndReason> reasons, String detail) {}

    /**
     * A game on this network whose host has made it {@linkplain HostSettings#discoverable discoverable}.
     *
     * @param name the host's display name, which is that player's own text and may be empty
     * @param joinAddress for {@link #join}
     */
    record NearbyGame(String name, int players, int maxPlayers, String joinAddress) {}

    /** Starts a new offline game, with the game's {@code offlineBots()}. */
    void playOffline();

    /** Continues a save offline. */
    void playOffline(Path save);

    /** Plays, and lets others join. {@link #joinAddress} has an address only once it is known to lead here. */
    void host(HostSettings settings);

    /** Plays on a server, given its join address as it was pasted, or {@code localhost}. */
    void join(String address);

    /** Shows a replay, with its timeline. */
    void watch(Path replay);

    /** Ends the match, or cancels one that is starting. Unless {@link #hasFrontScreen}, the game then ends too. */
    void leave();

    /** Ends the game, as closing its window does. */
    void quit();

    /** Stops the clock of an offline game or a replay, or starts it again. Others wait on a networked one, so that goes on. */
    void setPaused(boolean paused);

    Phase phase();

    /** Returns null while the phase is {@link Phase#IDLE}. */
    @Nullable
    Role role();

    /** Returns why the last match is over; null if the player left it, and from the next request on. */
    @Nullable
    Outcome outcome();

    /** Returns what a friend joins this host with, or null. Whoever has it can join. It changes if a relay is restarted. */
    @Nullable
    String joinAddress();

    /** Tells whether this client's packets go through a relay just now. */
    boolean isRelayed();

    /** Tells whether there is a screen to go back to, which a run whose flags describe one match lacks. */
    boolean hasFrontScreen();

    /**
     * Returns the games that have been found on this network. The first call begins a search, which sends packets to the network
     * until this has not been called for a second. So call it in each frame that shows the list.
     */
    List<NearbyGame> nearbyGames();
}
