package dev.madang.net.server;

import dev.madang.engine.Catalog;
import dev.madang.engine.Pace;
import dev.madang.engine.Records;
import dev.madang.engine.Viewer;
import dev.madang.net.wire.Channel;
import dev.madang.net.wire.ClassTable;
import dev.madang.net.wire.Message;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;

/** Sends one client the messages that are for it, each with what its handler will need. */
final class Outlet {
    private final Channel channel;
    private final ClassTable classes;
    private final Catalog catalog;
    private final Directory directory;
    private final Replicator replicator;

    Outlet(Channel channel, ClassTable classes, Directory directory, Replicator replicator) {
        this.channel = channel;
        this.classes = classes;
        this.directory = directory;
        this.replicator = replicator;
        catalog = classes.catalog();
    }

    /**
     * Sends a message if the client has its actor.
     *
     * @param datagrams whether one may be sent; if not, an unreliable message goes reliably
     */
    void send(Outgoing outgoing, long playerId, long rulesId, boolean datagrams, long frame, Pace pace) {
        Message message = outgoing.message();
        NetActor target = directory.find(message.actorId());
        boolean inSight = (target != null && Records.isSameActor(target.record(), outgoing.record()))
                ? replicator.has(target)
                : outgoing.isForAll(catalog) || Records.owner(outgoing.record()) == playerId;
        if (!inSight || !outgoing.isFor(playerId)) {
            return;
        }
        if (target == null || target.gone || !Records.hasPart(catalog, target.record(), message.part())) {
            Viewer viewer = Viewer.of(catalog, outgoing.record(), playerId);
            message = message.with(new Message.Target(viewer, Records.view(catalog, outgoing.record(), viewer)));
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
            NetActor actor = directory.find(id);
            if (actor != null && replicator.has(actor)) {
                replicator.introduce(actor, frame, pace);
                named.add(actor);
            }
        }
        channel.sendReliable(message, classes);
        named.forEach(replicator::keep);
    }
}
