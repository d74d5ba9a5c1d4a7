package dev.madang.internal.engine;

import dev.madang.internal.kernel.Kernel;
import dev.madang.state.Route;

/** The way for RPC messages out of this process and into it. */
public final class Messaging {
    private final Kernel kernel;

    Messaging(Kernel kernel) {
        this.kernel = kernel;
    }

    public void setOutbox(Outbox outbox) {
        kernel.messenger.setOutbox(outbox);
    }

    /** Runs a message that came from another peer, if its actor is there and has a handler with that route. */
    public void deliver(long actorId, Object message, Route route) {
        kernel.messenger.deliver(actorId, message, route);
    }
}
