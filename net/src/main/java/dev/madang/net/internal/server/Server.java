package dev.madang.net.internal.server;

import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.ServerLimits;
import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.net.Authenticator;
import dev.madang.net.EndReason;
import dev.madang.net.internal.meter.Traffic;
import dev.madang.net.internal.wire.ClassTable;
import dev.madang.net.internal.wire.Hello;
import dev.madang.net.internal.wire.Message;
import dev.madang.net.internal.wire.Protocol;
import dev.madang.net.internal.wire.Token;
import dev.madang.net.internal.wire.VersionCodec;
import dev.madang.net.transport.Link;
import dev.madang.net.transport.Listener;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/** Opens a simulation to clients. Step this in place of the simulation, on the simulation's thread. */
public final class Server implements AutoCloseable {
    static final System.Logger LOG = System.getLogger("dev.madang.net");

    private static final int MAX_HANDSHAKES = 256;
    private static final int ACCEPTED_PER_STEP = 8;

    /**
     * Counts since the start, over all clients. Bytes are those handed to the transport.
     *
     * @param refusedMessages and {@code refusedInputs} were for an actor that the sender did not have
     * @param refusedClients were turned away, kicked, or dropped for a fault
     */
    public record Totals(long bytesIn, long bytesOut, long refusedMessages, long refusedInputs, long refusedClients) {}

    private final Simulation simulation;
    private final Engine engine;
    private final Listener listener;
    private final ServerContext context;
    private final List<ClientConnection> connections = new ArrayList<>();
    private final List<OutgoingMessage> outgoing = new ArrayList<>();
    private Hello hello;
    private long level;
    private long frame;
    /** Messages go out with this frame's snapshot, and run when a client shows it. */
    private long nextSnapshot;

    private long departedBytesIn;
    private long departedBytesOut;

    /**
     * Starts serving.
     *
     * @param secrets gives challenges, and the tokens with which players reconnect, so on a real network it must be unguessable
     */
    public Server(Simulation simulation, Listener listener, Authenticator authenticator, LongSupplier secrets) {
        this.simulation = simulation;
        this.listener = listener;
        engine = Engine.of(simulation);
        frame = simulation.world().tick();
        int tickRate = simulation.world().tickRate();
        int interval = SnapshotRate.snapshotInterval(tickRate);
        nextSnapshot = (frame / interval + 2) * interval;
        Class<?> rulesClass = simulation.world().rules(GameRules.class).getClass();
        // One is the game's and one the engine's, so no merge that kept one jar's registry alone passes.
        List.of(rulesClass, Player.class).forEach(engine.catalog()::requireListed);
        String rules = rulesClass.getName();
        hello = new Hello(rules, tickRate, 0, frame, Token.NONE, ClassTable.of(engine.catalog()));
        level = engine.server().level();
        VersionCodec codec = new VersionCodec(hello.classes());
        NetActors netActors = new NetActors(engine);
        context = new ServerContext(
                engine,
                netActors,
                new SharedInputs(engine, hello.classes(), netActors.shared.pawns),
                codec,
                new SnapshotPacker(codec, interval),
                new SessionTable(engine, secrets),
                authenticator,
                new RefusalLog(tickRate));
        engine.catalog().ropes().setHolder(marker -> connections.forEach(each -> each.showWords(marker)));
        engine.messages().setOutbox(this::post);
    }

    /** Takes in what clients sent, steps the simulation, and sends a snapshot if one is due. */
    public void step() {
        frame++;
        double seconds = 1 / (hello.tickRate() * (double) simulation.world().timeScale());
        accept();
        for (int i = 0; i < connections.size(); i++) {
            connections.get(i).receive(frame, seconds);
        }
        context.sessions().elapse(seconds);
        connections.removeIf(this::finishIfOver);
        context.refusals().step();
        simulation.step();
        context.netActors().noteStep();
        context.sharedInputs().noteStep();
        if (frame == nextSnapshot) {
            context.netActors().resolveShortLivedRecipients(this::playerIds);
            engine.presenter().readOnly(this::sendSnapshots);
            nextSnapshot += SnapshotRate.snapshotInterval(hello.tickRate());
        }
    }

    /** Returns how many clients have a player, with those that were cut off and may yet come back. */
    public int clients() {
        return context.sessions().size();
    }

    public Totals totals() {
        RefusalLog refusals = context.refusals();
        return new Totals(
                departedBytesIn
                        + connections.stream()
                                .mapToLong(each -> each.channel.bytesIn())
                                .sum(),
                departedBytesOut
                        + connections.stream()
                                .mapToLong(each -> each.channel.bytesOut())
                                .sum(),
                refusals.messages,
                refusals.inputs,
                refusals.clients);
    }

    /** Returns, by the id of their players, the clients that predict an actor, and how. */
    public Map<Long, Recipient> predictorsOf(long actorId) {
        Map<Long, Recipient> predictors = new LinkedHashMap<>();
        NetActor actor = context.netActors().find(actorId);
        for (ClientConnection connection : connections) {
            Recipient recipient = actor == null ? null : connection.recipientOf(actor);
            if (recipient != null && recipient.predicts()) {
                predictors.put(connection.playerId(), recipient);
            }
        }
        return predictors;
    }

    /** Returns the meter of the state that is sent, over all clients. */
    public Traffic traffic() {
        return context.codec().traffic();
    }

    /** Tells the clients, and stops listening. Their players stay in the world. */
    @Override
    public void close() {
        if (simulation.hasEnded()) {
            close(EndReason.MATCH_ENDED, Protocol.MATCH_ENDED);
        } else {
            close(EndReason.SERVER_STOPPED, Protocol.SERVER_STOPPED);
        }
    }

    /** Stops likewise, and tells the clients that it is for a fault. */
    public void fail() {
        close(EndReason.SERVER_CRASHED, Protocol.SERVER_FAILED);
    }

    private void close(EndReason reason, String text) {
        connections.forEach(connection -> connection.channel.close(reason, text));
        listener.close();
    }

    private void accept() {
        for (int i = 0; i < ACCEPTED_PER_STEP; i++) {
            Link link = listener.accept();
            if (link == null) {
                return;
            }
            List<ClientConnection> unfinished = connections.stream()
                    .filter(each -> !each.hasJoined() && each.channel.closedBecause() == null)
                    .toList();
            if (unfinished.size() >= MAX_HANDSHAKES) {
                unfinished.get(0).channel.close("the server has too many unfinished handshakes");
            }
            connections.add(new ClientConnection(link, context, hello));
        }
    }

    private void sendSnapshots() {
        context.netActors().publish(frame);
        if (engine.server().level() != level) {
            endLevel();
        }
        context.sharedInputs().publish(this::upcomingInputs);
        ServerLimits limits = engine.server().limits();
        for (ClientConnection connection : connections) {
            connection.sendSnapshot(outgoing, engine.state().time(), limits);
        }
        outgoing.clear();
        context.netActors().finishSnapshot();
    }

    private List<Optional<StepInput.Input>> upcomingInputs(long playerId) {
        for (ClientConnection connection : connections) {
            if (playerId != 0 && connection.playerId() == playerId) {
                return connection.upcomingInputs();
            }
        }
        return engine.server().delayedInputs(playerId);
    }

    private void endLevel() {
        List<OutgoingMessage> finalMessages =
                outgoing.stream().takeWhile(each -> each.level() == level).toList();
        outgoing.subList(0, finalMessages.size()).clear();
        level = engine.server().level();
        hello = new Hello(hello.rules(), hello.tickRate(), hello.epoch() + 1, frame, Token.NONE, hello.classes());
        connections.forEach(connection ->
                connection.restart(hello, finalMessages, engine.state().time()));
        context.netActors().forgetLevel();
    }

    private void post(Actor target, StateClass part, MessageHandler handler, Object value) {
        if (part.isServerOnly() || StateClass.of(target.getClass()).isServerOnly()) {
            return;
        }
        Message message = new Message(
                nextSnapshot, target.id(), part, handler, handler.codec().encode(value), null);
        message.namedActors().forEach((long id) -> context.netActors().noteNamed(id));
        outgoing.add(new OutgoingMessage(
                message,
                Records.copy(engine.state().lastRecord(target.id())),
                engine.server().level()));
    }

    private LongStream playerIds() {
        return connections.stream().mapToLong(ClientConnection::playerId);
    }

    private boolean finishIfOver(ClientConnection connection) {
        if (!connection.isOver()) {
            return false;
        }
        departedBytesIn += connection.channel.bytesIn();
        departedBytesOut += connection.channel.bytesOut();
        connection.finish();
        return true;
    }
}
