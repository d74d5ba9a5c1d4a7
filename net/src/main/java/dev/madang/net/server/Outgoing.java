package dev.madang.net.server;

import dev.madang.engine.Records;
import dev.madang.net.wire.Message;
import dev.madang.state.Route;

/** A message that waits for the next snapshot, with its actor's record as of the sending. */
@SuppressWarnings("ArrayRecordComponent")
record Outgoing(Message message, int[] record) {
    boolean isFor(long playerId) {
        return message.handler().route() != Route.CLIENT || Records.owner(record) == playerId;
    }
}
