package dev.madang.internal.engine;

import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.record.StateClass;
import dev.madang.world.Actor;

/** Takes the messages that must leave this process. */
public interface Outbox {
    /**
     * Sends a message to the other side.
     *
     * @param part the class, the actor's own or a component's, that has the handler
     */
    void send(Actor target, StateClass part, MessageHandler handler, Object message);
}
