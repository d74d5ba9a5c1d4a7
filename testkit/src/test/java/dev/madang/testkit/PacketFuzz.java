package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.net.client.Client;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Plays a real match past the handshake, and then speaks for one end of one connection. */
record PacketFuzz(boolean towardServer) implements FuzzTarget {
    private static final int MAX_PACKETS = 64;
    private static final int MAX_PAUSE = 3;
    /** Messages and snapshots wait for their frame. */
    private static final int SETTLING_STEPS = 10;

    @Override
    public List<byte[]> seeds() {
        return List.of(
                record(2, scene -> {}),
                record(8, scene -> {}),
                record(20, scene -> {}),
                record(12, scene -> scene.match.simulation.world().setTimeScale(0.5f)),
                record(
                        12,
                        scene -> scene.match
                                .simulation
                                .world()
                                .changeLevel(Prairie.class, next -> Bustle.populate(next.world()))));
    }

    @Override
    public String feed(byte[] input) {
        Scene scene = new Scene(towardServer);
        scene.link.intercept(packet -> {});
        for (Chunk chunk : Chunk.split(input).stream().limit(MAX_PACKETS).toList()) {
            boolean reliable = chunk.kind() % 2 == 1 || chunk.bytes().length > Link.MAX_DATAGRAM;
            scene.step(chunk.steps() % (MAX_PAUSE + 1));
            scene.link.inject(new Link.Received(chunk.bytes(), reliable));
            if (scene.hijacked.closedBecause() != null) {
                break;
            }
        }
        scene.step(SETTLING_STEPS);

        assertThat(scene.bystander.closedBecause()).isNull();
        assertThat(scene.bystander.totals().corrections()).isZero();
        assertThat(scene.bystander.simulation()).isNotNull();
        RuntimeException failure = scene.hijacked.failure();
        if (failure != null && !cameFromGameCode(failure)) {
            throw failure;
        }
        String reason = scene.hijacked.closedBecause();
        if (reason != null) {
            assertThat(reason).isNotBlank().hasLineCount(1);
        }
        return reason;
    }

    /** A client closes on any exception, which must not hide one of the engine's own. */
    private static boolean cameFromGameCode(RuntimeException failure) {
        return Stream.of(failure.getStackTrace())
                .map(StackTraceElement::getClassName)
                .takeWhile(name -> !name.startsWith("dev.madang.net."))
                .anyMatch(name -> name.startsWith("dev.madang.testkit.") && !name.endsWith("_State"));
    }

    /** Every scene runs alike, so what the real end says in one is valid in the next. */
    private byte[] record(int steps, Consumer<Scene> event) {
        Scene scene = new Scene(towardServer);
        List<Chunk> chunks = new ArrayList<>();
        int[] pause = {0};
        scene.link.intercept(packet -> {
            chunks.add(new Chunk(packet.reliable() ? 1 : 0, pause[0], packet.bytes()));
            pause[0] = 0;
            scene.link.inject(packet);
        });
        event.accept(scene);
        for (int i = 0; i < steps; i++) {
            scene.step(1);
            pause[0]++;
        }
        return Chunk.join(chunks);
    }

    private static final class Scene {
        final RawMatch match = new RawMatch(simulation -> Bustle.populate(simulation.world()));
        final Client bystander = match.connect(perfectLink(), Prairie.riding(Vec2.X));
        final HijackedLink link;
        final Client hijacked;

        Scene(boolean towardServer) {
            link = new HijackedLink(perfectLink(), towardServer);
            hijacked = match.connect(link, Bustle.rider());
            while (hijacked.simulation() == null || bystander.simulation() == null) {
                step(1);
            }
        }

        void step(int steps) {
            for (int i = 0; i < steps; i++) {
                Bustle.stir(match.simulation.world());
                match.step(1);
            }
        }

        private Link perfectLink() {
            return match.network.connect(() -> Conditions.PERFECT);
        }
    }
}
