package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.Authenticator;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.server.Server;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LargeMessageTest extends Fixture {
    @SuppressWarnings("ArrayRecordComponent")
    record Cargo(byte[] bytes) {}

    static final class Docker extends Player {
        transient byte[] unloaded;

        @Rpc(Route.CLIENT)
        void on(Cargo cargo) {
            unloaded = cargo.bytes();
        }
    }

    static final class Harbour extends GameRules<Docker> {
        @Replicated
        int tide;

        @Override
        protected void tick() {
            tide++;
        }
    }

    @Test
    void twelveMegabytesReachOneClientWhileSnapshotsKeepFlowing() {
        QuicListener listener = listen();
        Simulation simulation = Simulation.start(Harbour.class, 1);
        Server server = new Server(simulation, listener, Authenticator.OPEN, new RandomStream(1)::nextLong);
        Client client =
                new Client(Harbour.class, dial(listener.joinAddress()), Controller.IDLE, Introduction.ofStranger(""));
        await(() -> {
            step(server, client);
            return client.simulation();
        });
        Docker docker = client.simulation().world().first(Docker.class);
        byte[] cargo = noise(12_000_000);

        simulation.world().first(Docker.class).send(new Cargo(cargo));
        int tideAtSending = simulation.world().rules(Harbour.class).tide;
        Set<Integer> tidesUnderWay = new LinkedHashSet<>();
        byte[] unloaded = await(() -> {
            step(server, client);
            int tide = client.simulation().world().rules(Harbour.class).tide;
            if (tide > tideAtSending && client.totals().bytesIn() < cargo.length) {
                tidesUnderWay.add(tide);
            }
            return docker.unloaded;
        });

        assertThat(Arrays.mismatch(unloaded, cargo)).isEqualTo(-1);
        assertThat(tidesUnderWay).hasSizeGreaterThan(1);
        assertThat(client.closedBecause()).isNull();
    }

    private static void step(Server server, Client client) {
        server.step();
        client.advance(1.0 / 60, tick -> {
            tick.run();
            return true;
        });
    }
}
