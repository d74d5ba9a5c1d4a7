package dev.madang.net;

import org.jspecify.annotations.Nullable;

/**
 * An {@link Authenticator}'s answer to a client that asks to join: come in, come in as an account, or stay out. A client
 * that is admitted is still turned away if the server is full. Immutable, so any thread may make one.
 */
public final class Admission {
    private final String name;
    private final @Nullable String refusal;

    private Admission(String name, @Nullable String refusal) {
        this.name = name;
        this.refusal = refusal;
    }

    /**
     * Lets the client in with no account. The server then knows the person by the key pair of their profile, and calls
     * them by the display name that they asked for, or else "Player 1" and the like.
     */
    public static Admission anonymous() {
        return new Admission("", null);
    }

    /**
     * Lets the client in under a name that is its account's alone. If a player of that name is in the game, this client
     * takes that player over, as one does that returns after its process was restarted. The name also finds the
     * player in a save, on whichever machine the person plays.
     *
     * @param name what {@code Player.accountName} returns; an empty one is the same as {@link #anonymous}
     */
    public static Admission as(String name) {
        return new Admission(name, null);
    }

    /**
     * Turns the client away, and tells it why.
     *
     * @param reason one line for the person to read, such as "that ticket has expired"; the first 300 characters are sent
     */
    public static Admission refused(String reason) {
        return new Admission("", reason);
    }

    /** Returns the account's name, or an empty string if the client is anonymous or refused. */
    public String name() {
        return name;
    }

    /** Returns why the client is turned away, or null if it is admitted. */
    public @Nullable String refusal() {
        return refusal;
    }
}
