package dev.madang.app.internal.match;

import dev.madang.internal.engine.Engine;
import dev.madang.net.internal.discovery.Announcement;
import dev.madang.net.internal.discovery.Beacon;
import dev.madang.net.internal.quic.QuicListener;
import dev.madang.world.Player;
import dev.madang.world.Simulation;

/** Keeps what this network is told of a discoverable match up to date. Main thread only. */
final class Advertising implements AutoCloseable {
    private final String name;
    private final QuicListener listener;
    private final Simulation simulation;
    private final Beacon beacon;
    private volatile Announcement announcement;

    Advertising(String game, String name, QuicListener listener, Simulation simulation) {
        this.name = name;
        this.listener = listener;
        this.simulation = simulation;
        announcement = describe();
        beacon = Beacon.open(game, () -> announcement);
    }

    void update() {
        announcement = describe();
    }

    @Override
    public void close() {
        beacon.close();
    }

    private Announcement describe() {
        Engine engine = Engine.of(simulation);
        return new Announcement(
                name,
                engine.state().count(Player.class),
                engine.server().limits().maxPlayers(),
                listener.port(),
                listener.joinKey());
    }
}
