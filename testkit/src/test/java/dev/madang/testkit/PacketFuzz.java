package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.PacketKind;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.world.Controller;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Plays a real match, and speaks for one end of one connection: after its handshake, or from its first packet. */
record PacketFuzz(boolean towardServer) implements FuzzTarget {
    private static final int MAX_PACKETS = 64;
    private static final int MAX_PAUSE = 3;
    /** Messages and snapshots wait for their frame. */
    private static final int SETTLING_STEPS = 10;

    // The bits of a chunk's kind.
    private static final int RELIABLE = 1;
    /** It counts in the first chunk only. */
    private static final int FROM_THE_START = 2;
    /** Sends the packet in two pieces, as one is that would be too long for a fuzzer to work on. */
    private static final int IN_PIECES = 4;

    @Override
    public List<byte[]> seeds() {
        return List.of(
                record(0, 2, world -> {}),
                record(0, 8, world -> {}),
                record(0, 20, world -> {}),
                record(IN_PIECES, 8, world -> {}),
                record(FROM_THE_START, 3, world -> {}),
                record(FROM_THE_START, 20, world -> {}),
                record(0, 12, world -> world.setTimeScale(0.5f)),
                record(0, 12, world -> world.setPaused(true)),
                record(0, 12, world -> world.betweenSteps(PacketFuzz::addSharedPawn)),
                // A transfer of two chunks, then small edits of its rope, and a transfer of a large edit.
                record(0, 20, world -> TransferTest.spawnAtlas(world, 10_000).restless = true),
                record(0, 12, world -> world.changeLevel(Prairie.class, next -> Bustle.populate(next.world()))));
    }

    @Override
    public String feed(byte[] input) {
        List<Chunk> chunks = Chunk.split(input).stream().limit(MAX_PACKETS).toList();
        Scene scene =
                new Scene(towardServer, chunks.isEmpty() ? 0 : chunks.get(0).kind());
        scene.link.intercept(packet -> {});
        for (Chunk chunk : chunks) {
            scene.step(chunk.steps() % (MAX_PAUSE + 1));
            packetsOf(chunk).forEach(scene.link::inject);
            if (scene.hijacked.closedBecause() != null) {
                break;
            }
        }
        scene.step(SETTLING_STEPS);

        assertThat(scene.bystander.closedBecause()).isNull();

        // It predicts the medley while that has no owner. A difference in its own pawn would be named first.
        assertThat(scene.bystanderCorrections).allMatch(each -> each.isEmpty() || each.startsWith("Medley#"));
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

    private static void addSharedPawn(Simulation simulation) {
        simulation
                .joinBot(Controller.of(
                        Ring.Boxer.class,
                        boxer -> new Ring.Moves(0.5f, boxer.world().tick() % 4 == 0, false, false)))
                .possess(simulation.world().spawn(Ring.Boxer.class));
    }

    private static List<Link.Received> packetsOf(Chunk chunk) {
        byte[] bytes = chunk.bytes();
        boolean reliable = (chunk.kind() & RELIABLE) != 0 || bytes.length > Link.MAX_DATAGRAM;
        if (!reliable || (chunk.kind() & IN_PIECES) == 0) {
            return List.of(new Link.Received(bytes, reliable));
        }
        return List.of(piece(bytes, 0, bytes.length / 2), piece(bytes, bytes.length / 2, bytes.length));
    }

    private static Link.Received piece(byte[] whole, int from, int to) {
        BitWriter head = PacketKind.PIECE.begin();
        head.writeBit(to == whole.length);
        byte[] piece = Arrays.copyOf(head.toBytes(), 1 + to - from);
        System.arraycopy(whole, from, piece, 1, to - from);
        return new Link.Received(piece, true);
    }

    /** A client closes on any exception, which must not hide one of the engine's own. */
    private static boolean cameFromGameCode(RuntimeException failure) {
        return Stream.of(failure.getStackTrace())
                .map(StackTraceElement::getClassName)
                .takeWhile(name -> !name.startsWith("dev.madang.net."))
                .anyMatch(name -> name.startsWith("dev.madang.testkit.") && !name.endsWith("_State"));
    }

    /** Every scene runs alike, so what the real end says in one is valid in the next. */
    private byte[] record(int kind, int steps, Consumer<World> event) {
        Scene scene = new Scene(towardServer, kind);
        List<Chunk> chunks = new ArrayList<>();
        int[] pause = {0};
        scene.link.intercept(packet -> {
            chunks.add(new Chunk(kind | (packet.reliable() ? RELIABLE : 0), pause[0], packet.bytes()));
            pause[0] = 0;
            scene.link.inject(packet);
        });
        event.accept(scene.match.simulation.world());
        for (int i = 0; i < steps; i++) {
            scene.step(1);
            pause[0]++;
        }
        return Chunk.join(chunks);
    }

    private static final class Scene {
        final RawMatch match = new RawMatch(simulation -> Bustle.populate(simulation.world()));
        final Client bystander = match.connect(perfectLink(), Prairie.riding(Vec2.X));
        final Set<String> bystanderCorrections = new LinkedHashSet<>();
        final HijackedLink link;
        final Client hijacked;

        Scene(boolean towardServer, int kind) {
            while (bystander.simulation() == null) {
                match.step(1);
            }
            link = new HijackedLink(perfectLink(), towardServer);
            hijacked = match.connect(link, Bustle.rider());
            while ((kind & FROM_THE_START) == 0 && hijacked.simulation() == null) {
                step(1);
            }
        }

        void step(int steps) {
            for (int i = 0; i < steps; i++) {
                Bustle.stir(match.simulation.world());
                Medley.stir(match.simulation.world());
                if (hijacked.simulation() != null) {
                    Medley.speak(hijacked.simulation().world());
                }
                match.step(1);
                bystanderCorrections.add(bystander.totals().lastCorrection());
            }
        }

        private Link perfectLink() {
            return match.network.connect(() -> Conditions.PERFECT);
        }
    }
}
