package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.Authenticator;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.identity.Identity;
import dev.madang.net.internal.identity.Introduction;
import dev.madang.net.internal.server.Server;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.net.transport.SimulatedNetwork;
import dev.madang.testkit.Ring.Boxer;
import dev.madang.testkit.Ring.Moves;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a client may not see changes no byte that it gets, even of a pawn whose inputs it shares. */
class HiddenFieldTest {
    @ParameterizedTest
    @ValueSource(classes = {Ring.class, OwnerlessPredictionTest.WholeWorld.class})
    void hiddenFieldsAndSecretRollsChangeNoByte(Class<? extends Ring> rules) {
        List<String> plain = packetsWith(rules, boxer -> {});

        assertThat(packetsWith(rules, boxer -> {
                    boxer.plan = "feint " + boxer.world().secretRandom().nextLong();
                    boxer.luck++;
                }))
                .hasSizeGreaterThan(200)
                .isEqualTo(plain);
        assertThat(packetsWith(rules, boxer -> boxer.health--)).isNotEqualTo(plain);
    }

    private static List<String> packetsWith(Class<? extends Ring> rules, Consumer<Boxer> write) {
        Simulation simulation = Simulation.start(rules, 1);
        SimulatedNetwork network = new SimulatedNetwork(1);
        Server server = new Server(simulation, network, Authenticator.OPEN, new RandomStream(1)::nextLong);
        Player rival = simulation.joinBot(pawn -> pawn.world().tick() % 20 == 0 ? Moves.JAB : Moves.REST);
        List<String> packets = new ArrayList<>();
        Link link = RawMatch.tapped(network.connect(() -> Conditions.lag(150).loss(5)), bytes -> {
            packets.add(HexFormat.of().formatHex(bytes));
            return bytes;
        });
        Client client =
                new Client(rules, link, pawn -> Moves.REST, new Introduction(Identity.derivedFrom("watcher"), "", ""));
        for (int tick = 0; tick < 400; tick++) {
            write.accept((Boxer) rival.pawn());
            network.advance(1.0 / 60);
            server.step();
            client.advance(1.0 / 60, step -> {
                step.run();
                return true;
            });
        }
        assertThat(client.closedBecause()).isNull();
        return packets;
    }
}
