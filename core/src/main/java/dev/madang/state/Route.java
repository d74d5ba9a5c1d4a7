package dev.madang.state;

/** Who sends an {@link Rpc} message, and where its handler runs. */
public enum Route {
    /** From the actor's owner to the server. One that anybody else sends is dropped. */
    SERVER,
    /** From the server to the actor's owner. What the handler writes to state is undone. */
    CLIENT,
    /** From the server to itself and every client, so once on a host. On clients, writes to state are undone. */
    MULTICAST,
    /**
     * A sound or a spark: it runs once on every peer, and at once on a client that predicts the sending, however often
     * that tick is re-simulated. If the prediction proves wrong, the client-local actors that the handler spawned are
     * despawned. What the handler writes to state is undone.
     */
    COSMETIC
}
