package dev.madang.net.internal.server;

import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.net.internal.wire.Message;
import dev.madang.state.Interest;
import dev.madang.state.Route;

/**
 * A message that waits for the next snapshot, with its actor's record as of the sending.
 *
 * @param level the engine's count of levels when it was sent
 */
@SuppressWarnings("ArrayRecordComponent")
record OutgoingMessage(Message message, int[] record, long level) {
    /** Tells whether every client may have the actor, for when it is too late to ask. */
    boolean isForAll(Catalog catalog) {
        StateClass type = catalog.byHash(Records.classHash(record));
        return type.networked().interest() == Interest.ALWAYS
                && !type.choosesRecipients()
                && Records.parent(record) == 0;
    }

    boolean isFor(long playerId) {
        return message.handler().route() != Route.CLIENT || Records.owner(record) == playerId;
    }
}
