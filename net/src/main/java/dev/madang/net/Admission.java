package dev.madang.net;

import org.jspecify.annotations.Nullable;

/** A server's answer to a client that asks to join. Immutable. */
public final class Admission {
    private final String name;
    private final @Nullable String refusal;

    private Admission(String name, @Nullable String refusal) {
        this.name = name;
        this.refusal = refusal;
    }

    /** Lets the client in as a player with a number for a name. */
    public static Admission anonymous() {
        return new Admission("", null);
    }

    /**
     * Lets the client in under a name that is its account's alone. If a player of that name is in the game, this client
     * takes that player over, as one does that returns after its process was restarted.
     */
    public static Admission as(String name) {
        return new Admission(name, null);
    }

    /** Turns the client away, and tells it why. */
    public static Admission refused(String reason) {
        return new Admission("", reason);
    }

    /** Returns the name, or an empty string. */
    public String name() {
        return name;
    }

    public @Nullable String refusal() {
        return refusal;
    }
}
