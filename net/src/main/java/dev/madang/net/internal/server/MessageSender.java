package dev.madang.net.internal.server;

import dev.madang.internal.engine.TimeState;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.registry.Catalog;
import dev.madang.net.internal.wire.Channel;
import dev.madang.net.internal.wire.ClassTable;
import dev.madang.net.internal.wire.Message;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;

/** Sends one client the messages that are for it, each with what its handler will need. */
final class MessageSender {
    private final Channel channel;
    private final ClassTable classes;
    private final Catalog catalog;
    private final NetActors netActors;
    private final Replicator replicator;

    MessageSender(Channel channel, ClassTable classes, NetActors netActors, Replicator replicator) {
        this.channel = channel;
        this.classes = classes;
        this.netActors = netActors;
        this.replicator = replicator;
        catalog = classes.catalog();
    }

    /**
     * Sends a message if the client has its actor.
     *
     * @param datagrams whether one may be sent; if not, an unreliable message goes reliably
     */
    void send(
            OutgoingMessage outgoing, long playerId, long rulesId, boolean datagrams, long frame, TimeState timeState) {
        Message message = outgoing.message();
        NetActor target = netActors.find(message.actorId());
        boolean hasActor = (target != null && Records.isSameActor(target.record(), outgoing.record()))
                ? replicator.has(target)
                : outgoing.isForAll(catalog) || Records.owner(outgoing.record()) == playerId;
        if (!hasActor || !outgoing.isFor(playerId)) {
            return;
        }
        if (target == null || target.gone || !Records.hasPart(catalog, target.record(), message.part())) {
            Recipient recipient = Recipient.of(catalog, outgoing.record(), playerId);
            // Flat, since it may wait long for a client that is away.
            int[] projection =
                    Records.flatten(catalog, Records.project(catalog, outgoing.record(), recipient), recipient);
            message = message.with(new Message.Target(recipient, projection));
        }
        if (datagrams && !message.handler().reliable()) {
            channel.send(message, classes);
            return;
        }
        // A handler may ask for the rules and the player, and the level may end before a snapshot has brought them.
        LongList needed = new LongArrayList(new long[] {rulesId, playerId});
        needed.addAll(message.namedActors());
        List<NetActor> named = new ArrayList<>();
        for (long id : needed.toLongArray()) {
            NetActor actor = netActors.find(id);
            if (actor != null && replicator.has(actor)) {
                replicator.introduce(actor, frame, timeState);
                named.add(actor);
            }
        }
        channel.sendReliable(message, classes);
        named.forEach(replicator::keep);
    }
}
