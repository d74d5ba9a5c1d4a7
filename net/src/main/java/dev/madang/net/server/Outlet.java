package dev.madang.net.server;

import dev.madang.engine.Catalog;
import dev.madang.engine.Pace;
import dev.madang.engine.Records;
import dev.madang.engine.Viewer;
import dev.madang.net.wire.Channel;
import dev.madang.net.wire.ClassTable;
import dev.madang.net.wire.Message;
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

    /** Notes whether the client has a message's actor, before a new level makes it forget. */
    Outgoing carryOver(Outgoing outgoing) {
        NetActor target = directory.find(outgoing.message().actorId());
        boolean seen =
                target != null && Records.isSameActor(target.record(), outgoing.record()) && replicator.has(target);
        return seen ? new Outgoing(outgoing.message(), outgoing.record(), true) : outgoing;
    }

    /** Sends a message if the client has its actor. */
    void send(Outgoing outgoing, long playerId, long frame, Pace pace) {
        Message message = outgoing.message();
        NetActor target = directory.find(message.actorId());
        boolean inSight = (target != null && Records.isSameActor(target.record(), outgoing.record()))
                ? replicator.has(target)
                : outgoing.isForAll(catalog) || Records.owner(outgoing.record()) == playerId;
        boolean leftBehind = outgoing.seenBefore() && (target == null || target.gone);
        if (!(inSight || leftBehind) || !outgoing.isFor(playerId)) {
            return;
        }
        if (target == null || target.gone || !Records.hasPart(catalog, target.record(), message.part())) {
            Viewer viewer = Viewer.of(catalog, outgoing.record(), playerId);
            message = message.with(new Message.Target(viewer, Records.view(catalog, outgoing.record(), viewer)));
        }
        List<NetActor> named = new ArrayList<>();
        for (long id : message.handler().reliable() ? message.namedActors().toLongArray() : new long[0]) {
            NetActor actor = directory.find(id);
            if (actor != null && replicator.has(actor)) {
                replicator.introduce(actor, frame, pace);
                named.add(actor);
            }
        }
        channel.send(message, classes);
        named.forEach(replicator::keep);
    }
}
