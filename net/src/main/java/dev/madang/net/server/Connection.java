package dev.madang.net.server;

import dev.madang.engine.Engine;
import dev.madang.engine.Pace;
import dev.madang.engine.Records;
import dev.madang.engine.Seat;
import dev.madang.engine.Viewer;
import dev.madang.net.transport.Link;
import dev.madang.net.wire.BitReader;
import dev.madang.net.wire.BitWriter;
import dev.madang.net.wire.Channel;
import dev.madang.net.wire.Hello;
import dev.madang.net.wire.InputPacket;
import dev.madang.net.wire.MalformedPacket;
import dev.madang.net.wire.Message;
import dev.madang.net.wire.PacketKind;
import dev.madang.net.wire.Protocol;
import dev.madang.net.wire.StateHeader;
import dev.madang.net.wire.ViewCodec;
import dev.madang.state.Route;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The server's side of one client, from the handshake on. */
final class Connection {
    private static final int MAX_WAITING_MESSAGES = 4096;

    final Channel channel;

    private final Engine engine;
    private final Hello hello;
    private final InputBuffer inputs;
    private final Queue<Message> inbox = new ArrayDeque<>();
    private boolean asksToJoin;
    private @Nullable Seat seat;
    /** The player that the client has been told it is. */
    private long welcomedAs;

    private @Nullable Replicator replicator;
    private StateHeader.@Nullable Echo echo;
    /** The actors that the client predicts because its pawn leans on them. */
    private LongSet guests = new LongLinkedOpenHashSet();

    private long newestStamp = -1;
    private long frame;
    private long refusedMessages;

    Connection(Link link, Engine engine, Hello hello) {
        this.engine = engine;
        this.hello = hello;
        channel = new Channel(link);
        inputs = new InputBuffer(engine.catalog(), hello.tickRate());
        channel.sendReliable(hello.encode());
    }

    /** Takes the client's player out of the game. */
    void leave() {
        String who = seat == null ? "A client was turned away" : "Player " + seat.number() + " left";
        Server.LOG.log(Level.INFO, who + ": " + channel.closedBecause());
        if (seat != null) {
            seat.leave();
        }
    }

    long refusedMessages() {
        return refusedMessages;
    }

    /** Takes in all that the client has sent, before the world steps to {@code frame}. */
    void receive(long frame) {
        this.frame = frame;
        try {
            channel.receive(this::receive);
            runMessages();
        } catch (RuntimeException e) {
            Server.LOG.log(Level.ERROR, "Game code threw on what a client sent, so that client is dropped", e);
            channel.close("the server could not handle what this client sent");
        }
        if (asksToJoin && seat == null && channel.closedBecause() == null) {
            join();
        }
        if (seat != null && seat.playerId() == 0) {
            channel.close("the server removed this player");
        }
    }

    void sendSnapshot(Directory directory, List<NetActor> changed, List<Outgoing> messages, Pace pace) {
        if (replicator == null || seat == null || seat.playerId() == 0) {
            return;
        }
        // A rewind or a load may have put this client behind another player.
        if (welcomedAs != seat.playerId()) {
            welcomedAs = seat.playerId();
            BitWriter welcome = PacketKind.WELCOME.begin();
            welcome.writeUnsigned(welcomedAs);
            channel.sendReliable(welcome);
            for (NetActor actor : directory.all()) {
                replicator.changed(actor, viewerOf(actor), frame);
            }
        }
        LongSet earlierGuests = guests;
        guests = new LongLinkedOpenHashSet();
        engine.leanedOn(welcomedAs, earlierGuests::contains, guests::add);
        earlierGuests.addAll(guests);
        for (long id : earlierGuests.toLongArray()) {
            NetActor actor = directory.find(id);
            if (actor != null) {
                replicator.changed(actor, viewerOf(actor), frame);
            }
        }
        for (NetActor actor : changed) {
            replicator.changed(actor, viewerOf(actor), frame);
        }
        for (Outgoing outgoing : messages) {
            if (outgoing.isFor(welcomedAs)) {
                send(withTarget(outgoing, directory), directory, replicator, pace);
            }
        }
        replicator.sendSnapshot(frame, pace, echo);
        echo = null;
    }

    private Viewer viewerOf(NetActor actor) {
        Viewer viewer = actor.viewerFor(welcomedAs);
        if (!guests.contains(actor.id())) {
            return viewer;
        }
        return viewer == Viewer.OBSERVER ? Viewer.GUEST : Viewer.PREDICTOR;
    }

    private Message withTarget(Outgoing outgoing, Directory directory) {
        Message message = outgoing.message();
        NetActor actor = directory.find(message.actorId());
        if (actor != null && !actor.isGone() && (message.part().isActor() || actor.has(message.part()))) {
            return message;
        }
        Viewer viewer = Viewer.of(engine.catalog(), outgoing.record(), welcomedAs);
        return message.with(new Message.Target(viewer, Records.view(engine.catalog(), outgoing.record(), viewer)));
    }

    private void send(Message message, Directory directory, Replicator replicator, Pace pace) {
        List<NetActor> named = new ArrayList<>();
        if (message.handler().reliable()) {
            message.namedActors()
                    .longStream()
                    .mapToObj(directory::find)
                    .filter(Objects::nonNull)
                    .forEach(named::add);
        }
        named.forEach(actor -> replicator.introduce(actor, frame, pace));
        channel.send(message, hello.classes());
        named.forEach(replicator::keep);
    }

    private void join() {
        seat = engine.joinRemote(pawn -> inputs.take(frame, pawn));
        replicator = new Replicator(channel, new ViewCodec(hello.classes()));
        Server.LOG.log(Level.INFO, "Player " + seat.number() + " joined");
    }

    private void receive(PacketKind kind, BitReader in, boolean reliable) {
        switch (kind) {
            case JOIN -> asksToJoin = true;
            case INPUT -> receive(InputPacket.read(in, hello.classes()));
            case MESSAGE -> receive(channel.readMessage(in, reliable, hello.classes(), true));
            default -> throw new MalformedPacket("a client cannot send " + kind);
        }
    }

    private void receive(InputPacket packet) {
        if (replicator == null) {
            return;
        }
        replicator.acknowledge(packet);
        inputs.add(
                packet, frame, Protocol.maxLead(hello.tickRate(), engine.pace().timeScale()));
        if (packet.stamp() > newestStamp) {
            newestStamp = packet.stamp();
            echo = new StateHeader.Echo(packet.stamp(), frame, inputs.newestFrame());
        }
    }

    private void receive(@Nullable Message message) {
        if (message != null) {
            inbox.add(message);
        }
        if (inbox.size() > MAX_WAITING_MESSAGES) {
            channel.close("this client had more than " + MAX_WAITING_MESSAGES + " messages waiting");
        }
    }

    /** Runs each message after the frame in which the client sent it, so that it keeps its place among the inputs. */
    private void runMessages() {
        for (Message message; (message = inbox.peek()) != null && isDue(message); ) {
            inbox.remove();
            int[] target = engine.record(message.actorId());
            boolean fromOwner = seat != null
                    && seat.playerId() != 0
                    && Records.exists(target)
                    && Records.owner(target) == seat.playerId();
            if (fromOwner && message.handler().route() == Route.SERVER) {
                engine.deliver(message.actorId(), message.value(engine.catalog()), Route.SERVER);
            } else {
                refusedMessages++;
            }
        }
    }

    /** A client that has left has no more inputs to wait for, and its last words still count. */
    private boolean isDue(Message message) {
        return message.frame() < frame || channel.closedBecause() != null;
    }
}
