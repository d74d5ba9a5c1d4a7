package dev.madang.abilities;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.abilities.internal.text.TextFile;
import dev.madang.net.Authenticator;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.SimulatedNetwork;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandshakeTest {
    @ParameterizedTest
    @CsvSource({"30,", "31,the server and this client define \"file.burn\" differently; run the same build on both"})
    @SuppressWarnings("unchecked")
    void aClientWithATunedNumberIsRefused(int damage, String refusal, @TempDir Path folder) throws Exception {
        String text =
                TextFile.at(Yard.class.getResource("effects.toml")).read().replace("[5, 30]", "[5, " + damage + "]");
        try (OtherBuild build = new OtherBuild(Files.writeString(folder.resolve("effects.toml"), text))) {
            SimulatedNetwork network = new SimulatedNetwork(1);
            Server server = new Server(Simulation.start(Duel.class, 1), network, Authenticator.OPEN, () -> 1);
            Class<? extends GameRules<?>> rules = (Class<? extends GameRules<?>>) build.loadClass(Duel.class.getName());
            Client client = new Client(
                    rules, network.connect(() -> Conditions.PERFECT), Controller.IDLE, Introduction.ofStranger(""));
            for (int tick = 0; tick < 60; tick++) {
                network.advance(1.0 / 60);
                server.step();
                client.advance(1.0 / 60, step -> {
                    step.run();
                    return true;
                });
            }
            assertThat(client.closedBecause()).isEqualTo(refusal);
            assertThat(client.simulation() == null).isEqualTo(refusal != null);
        }
    }
}
