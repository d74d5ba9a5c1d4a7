package dev.madang.internal.actors;

/** How far an actor is through its life. */
public enum Life {
    /** Constructed, and not yet in a world. */
    NEW,
    ALIVE,
    /** Despawned, but its end hooks have yet to run. */
    DYING,
    GONE
}
