package dev.madang.net.server;

import dev.madang.engine.Engine;
import dev.madang.engine.Records;
import dev.madang.engine.StateClass;
import dev.madang.net.transport.Link;
import dev.madang.net.transport.Listener;
import dev.madang.net.wire.ClassTable;
import dev.madang.net.wire.Hello;
import dev.madang.net.wire.Message;
import dev.madang.net.wire.Protocol;
import dev.madang.state.codec.MessageHandler;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import java.util.ArrayList;
import java.util.List;

/** Opens a simulation to clients. Step this in place of the simulation, on the simulation's thread. */
public final class Server implements AutoCloseable {
    static final System.Logger LOG = System.getLogger("dev.madang.net");

    private final Simulation simulation;
    private final Engine engine;
    private final Listener listener;
    private final Hello hello;
    private final Directory directory;
    private final List<Connection> connections = new ArrayList<>();
    private final List<Outgoing> outgoing = new ArrayList<>();
    private long frame;
    /** Messages go out with this frame's snapshot, and run when a client shows it. */
    private long nextSnapshot;

    private Totals departed = new Totals(0, 0, 0);

    /** Counts since the start, over all clients. Bytes are those handed to the transport. */
    public record Totals(long bytesIn, long bytesOut, long refusedMessages) {
        Totals plus(Connection connection) {
            return new Totals(
                    bytesIn + connection.channel.bytesIn(),
                    bytesOut + connection.channel.bytesOut(),
                    refusedMessages + connection.refusedMessages());
        }
    }

    public Server(Simulation simulation, Listener listener) {
        this.simulation = simulation;
        this.listener = listener;
        engine = simulation.engine();
        frame = simulation.world().tick();
        nextSnapshot = frame + 2;
        String rules = simulation.world().rules(GameRules.class).getClass().getName();
        hello = new Hello(rules, simulation.world().tickRate(), ClassTable.of(engine.catalog()));
        directory = new Directory(engine, frame);
        engine.setOutbox(this::post);
    }

    /** Takes in what clients sent, steps the simulation, and sends a snapshot if one is due. */
    public void step() {
        frame++;
        for (Link link; (link = listener.accept()) != null; ) {
            connections.add(new Connection(link, engine, hello));
        }
        for (Connection connection : List.copyOf(connections)) {
            connection.receive(frame);

            if (connection.channel.closedBecause() != null) {
                drop(connection);
            }
        }
        simulation.step();
        directory.noteStep();
        if (frame == nextSnapshot) {
            sendSnapshots();
            nextSnapshot += Protocol.snapshotInterval(hello.tickRate());
        }
    }

    public Totals totals() {
        Totals totals = departed;
        for (Connection connection : connections) {
            totals = totals.plus(connection);
        }
        return totals;
    }

    /** Tells the clients, and stops listening. Their players stay in the world. */
    @Override
    public void close() {
        connections.forEach(connection -> connection.channel.close(Protocol.SERVER_STOPPED));
        listener.close();
    }

    private void sendSnapshots() {
        List<NetActor> changed = directory.publish(frame);
        for (Connection connection : connections) {
            connection.sendSnapshot(directory, changed, outgoing, engine.pace());
        }
        outgoing.clear();
        directory.finishSnapshot();
    }

    private void post(Actor target, StateClass part, MessageHandler handler, Object value) {
        if (part.isServerOnly() || StateClass.of(target.getClass()).isServerOnly()) {
            return;
        }
        Message message = new Message(
                nextSnapshot, target.id(), part, handler, handler.codec().encode(value), null);
        message.namedActors().forEach((long id) -> directory.noteNamed(id));
        outgoing.add(new Outgoing(message, Records.copy(engine.lastRecord(target.id()))));
    }

    private void drop(Connection connection) {
        connections.remove(connection);
        departed = departed.plus(connection);
        connection.leave();
    }
}
