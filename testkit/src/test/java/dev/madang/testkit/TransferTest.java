package dev.madang.testkit;

import static dev.madang.state.Route.MULTICAST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.TimeState;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.EntryHead;
import dev.madang.net.internal.wire.StateHeader;
import dev.madang.net.internal.wire.TransferChunk;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import dev.madang.state.Audience;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What can befall a large actor while its chunks are on their way. */
class TransferTest {
    private static final Conditions SLOW = Conditions.lag(100).rate(20_000, 200);

    static final class First extends GameRules<Player> {}

    static final class Second extends GameRules<Player> {}

    static final class Atlas extends Actor {
        record Ping() {}

        @Replicated
        int[] pages = {};

        @Replicated(to = Audience.OWNER)
        int[] notes = {};

        @Replicated
        long now;

        boolean visible = true;
        boolean restless;
        transient int pings;

        /** Returns about as many bytes on the wire. */
        int[] noise(int bytes) {
            return IntStream.range(0, bytes / 4)
                    .map(i -> random().nextInt(1 << 22))
                    .toArray();
        }

        @Override
        protected void tick() {
            now = world().tick();
            if (restless) {
                int[] edit = noise(now % 8 == 0 ? 1600 : 4);
                System.arraycopy(edit, 0, pages, random().nextInt(pages.length - edit.length), edit.length);
            }
        }

        @Override
        protected boolean isVisibleTo(Player player) {
            return visible;
        }

        @Rpc(MULTICAST)
        void on(Ping ping) {
            pings++;
        }
    }

    /** A match whose one client goes on getting datagrams while its stream is held up. */
    private static final class Stall {
        final RawMatch match = new RawMatch(simulation -> {});
        final World server = match.simulation.world();
        final HijackedLink link = new HijackedLink(match.network.connect(() -> Conditions.lag(50)), false);
        final Client client = match.connect(link, Controller.IDLE);
        private final List<Link.Received> held = new ArrayList<>();

        Stall() {
            match.step(60);
        }

        void holdStream() {
            link.intercept(packet -> {
                if (packet.reliable()) {
                    held.add(packet);
                } else {
                    link.inject(packet);
                }
            });
        }

        /** Lets the stream go on, and returns the client's world a second later. */
        World release() {
            assertThat(held).isNotEmpty();
            held.forEach(link::inject);
            link.intercept(link::inject);
            match.step(60);
            assertThat(client.closedBecause()).isNull();
            return Objects.requireNonNull(client.simulation()).world();
        }
    }

    static Atlas spawnAtlas(World world, int bytes) {
        return world.spawn(Atlas.class, atlas -> atlas.pages = atlas.noise(bytes));
    }

    @Test
    void onASlowLinkAMessageDoesNotWaitForATransfer() {
        TestMatch match = new TestMatch(First.class, SLOW);
        Atlas small = spawnAtlas(match.server(), 0);
        TestClient client = match.join(Controller.IDLE);
        Atlas large = spawnAtlas(match.server(), 400_000);
        match.step(300);
        small.send(new Atlas.Ping());
        match.step(60);
        assertThat(client.copyOf(small).pings).isEqualTo(1);

        match.step(30 * 60);
        assertThat(client.copyOf(large).pages).isEqualTo(large.pages);
    }

    @ParameterizedTest
    @ValueSource(ints = {300, 450, 600, 690})
    void onASlowLinkTheLevelCanChangeDuringATransfer(int ticks) {
        TestMatch match = new TestMatch(First.class, SLOW);
        TestClient client = match.join(Controller.IDLE);
        spawnAtlas(match.server(), 1_500_000);
        match.step(ticks);
        match.server().changeLevel(Second.class, next -> spawnAtlas(next.world(), 10_000));
        match.step(150);

        assertThat(client.world().all(Second.class)).hasSize(1);
        assertThat(client.world().all(Atlas.class))
                .singleElement()
                .satisfies(atlas ->
                        assertThat(atlas.pages).isEqualTo(match.server().first(Atlas.class).pages));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 30})
    void aTransferGoesOnAfterALostConnection(int loss) {
        TestMatch match = new TestMatch(First.class, Conditions.lag(100).loss(loss));
        TestClient client = match.join(Controller.IDLE);
        Atlas atlas = spawnAtlas(match.server(), 300_000);
        match.step(30);
        client.drop();
        match.step(180);
        atlas.pages[7]++;
        client.reconnect();
        match.step(900);

        assertThat(client.copyOf(atlas).pages).isEqualTo(atlas.pages);
        assertThat(client.bytesReceived()).isLessThan(400_000);
    }

    @Test
    void aTransferThatDatagramsHaveLongOvertakenIsPassedOver() {
        Stall stall = new Stall();
        Atlas atlas = stall.server.spawn(Atlas.class);
        atlas.setOwner(stall.server.first(Player.class));
        stall.match.step(60);
        stall.holdStream();
        atlas.notes = atlas.noise(3000);
        stall.match.step(10);
        atlas.setOwner(null);
        stall.match.step(300);

        Atlas copy = stall.release().first(Atlas.class);
        assertThat(copy.notes).isEmpty();
        assertThat(stall.server.tick() - copy.now).isLessThan(15);
    }

    @Test
    void aLateTransferDoesNotBringBackAnActorThatHasGone() {
        Stall stall = new Stall();
        stall.holdStream();
        Atlas atlas = spawnAtlas(stall.server, 3000);
        stall.match.step(10);
        atlas.despawn();
        stall.match.step(300);

        assertThat(stall.release().all(Atlas.class)).isEmpty();
    }

    @Test
    void aMessageFindsAnActorThatWasHiddenAndShownBeforeItsTransferArrived() {
        Stall stall = new Stall();
        stall.holdStream();
        Atlas atlas = spawnAtlas(stall.server, 3000);
        stall.match.step(10);
        atlas.visible = false;
        stall.match.step(2);
        atlas.visible = true;
        atlas.send(new Atlas.Ping());
        stall.match.step(10);

        assertThat(stall.release().first(Atlas.class).pings).isEqualTo(1);
    }

    @Test
    void chunksThatBreakTheRulesEndTheConnectionWithAReason() {
        assertThat(reasonAfter(new TransferChunk(true, false, new byte[9]), false))
                .endsWith("a chunk came in a datagram");
        assertThat(reasonAfter(new TransferChunk(false, true, new byte[9]), true))
                .endsWith("a transfer's first chunk never arrived");
        assertThat(reasonAfter(new TransferChunk(true, true, new byte[0]), true))
                .endsWith("the packet ends too early");
        for (TransferChunk.Baseline baseline :
                List.of(TransferChunk.Baseline.RECENT, TransferChunk.Baseline.TRANSFERRED)) {
            BitWriter bytes = new BitWriter();
            new TransferChunk.Head(baseline, 60, 58).write(bytes);
            assertThat(reasonAfter(new TransferChunk(true, true, bytes.toBytes()), true))
                    .endsWith("a delta's baseline never arrived");
        }
    }

    /** Sends a client a chunk of an actor that it has never heard of. */
    private static String reasonAfter(TransferChunk chunk, boolean reliable) {
        Stall stall = new Stall();
        BitWriter packet = new StateHeader(reliable ? 0 : 40, 60, new TimeState(60, false, 1), 0, 0, null).encode();
        packet.writeUnsigned(1);
        packet.writeGolomb(999, 0);
        packet.append(EntryHead.CHUNK.encode());
        packet.append(chunk.encode());
        stall.link.inject(new Link.Received(packet.toBytes(), reliable));
        stall.match.step(1);
        return String.valueOf(stall.client.closedBecause());
    }
}
