package dev.madang.internal.engine;

import dev.madang.state.Route;

/** The way for RPC messages out of this process and into it. */
public interface Messaging {

    void setOutbox(Outbox outbox);

    /** Runs a message that came from another peer, if its actor is there and has a handler with that route. */
    void deliver(long actorId, Object message, Route route);
}
