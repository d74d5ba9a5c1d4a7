package dev.madang.testkit;

import dev.madang.net.Authenticator;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Link;
import dev.madang.net.transport.SimulatedNetwork;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A match of {@link Prairie} whose links a test can get at. */
final class RawMatch {
    final Simulation simulation = Simulation.start(Prairie.class, 1);
    final SimulatedNetwork network = new SimulatedNetwork(1);
    final Server server;
    private final List<Client> clients = new ArrayList<>();

    RawMatch(Consumer<Simulation> setup) {
        setup.accept(simulation);
        server = new Server(simulation, network, Authenticator.OPEN, new RandomStream(1)::nextLong);
    }

    Link link() {
        return network.connect(() -> Park.ROUGH);
    }

    Client connect(Controller controller) {
        return connect(link(), controller);
    }

    Client connect(Link link, Controller controller) {
        clients.add(new Client(Prairie.class, link, controller, Introduction.ofStranger("")));
        return clients.get(clients.size() - 1);
    }

    void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            network.advance(1.0 / 60);
            server.step();
            clients.forEach(client -> client.advance(1.0 / 60, tick -> {
                tick.run();
                return true;
            }));
        }
    }

    /** A link through which a test sees, and may change, what arrives. */
    static Link tapped(Link link, UnaryOperator<byte[]> incoming) {
        return new Link() {
            @Override
            public byte[] serverPin() {
                return link.serverPin();
            }

            @Override
            public void sendDatagram(byte[] bytes) {
                link.sendDatagram(bytes);
            }

            @Override
            public void sendReliable(byte[] bytes) {
                link.sendReliable(bytes);
            }

            @Override
            public Event poll() {
                Event event = link.poll();
                return event instanceof Received got
                        ? new Received(incoming.apply(got.bytes()), got.reliable())
                        : event;
            }

            @Override
            public void close(String reason) {
                link.close(reason);
            }
        };
    }
}
