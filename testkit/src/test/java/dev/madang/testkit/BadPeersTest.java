package dev.madang.testkit;

import static dev.madang.testkit.Park.ROUGH;
import static dev.madang.testkit.Prairie.logOf;
import static dev.madang.testkit.Prairie.riderOf;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.StateClass;
import dev.madang.math.Vec2;
import dev.madang.net.Admission;
import dev.madang.net.internal.client.Client;
import dev.madang.net.internal.wire.ClassTable;
import dev.madang.net.internal.wire.InputPacket;
import dev.madang.net.internal.wire.ViewReport;
import dev.madang.net.transport.Link;
import dev.madang.testkit.Prairie.Bush;
import dev.madang.testkit.Prairie.Diary;
import dev.madang.testkit.Prairie.Plan;
import dev.madang.testkit.Prairie.Plea;
import dev.madang.testkit.Prairie.Reins;
import dev.madang.testkit.Prairie.Rider;
import dev.madang.testkit.Prairie.Settler;
import dev.madang.testkit.Prairie.Stone;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadPeersTest {
    private final Logger logger = Logger.getLogger("dev.madang");
    private final List<String> logged = new ArrayList<>();
    private final Handler handler = new Handler() {
        @Override
        public void publish(LogRecord line) {
            logged.add(line.getMessage());
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    private final TestMatch match = new TestMatch(Prairie.class, ROUGH);
    private final World server = match.server();
    private final TestClient bystander = match.join(Prairie.riding(Vec2.X));

    @BeforeEach
    void listen() {
        logger.addHandler(handler);
        logger.setUseParentHandlers(false);
    }

    @AfterEach
    void theBystanderNoticedNothing() {
        logger.removeHandler(handler);
        logger.setUseParentHandlers(true);
        assertThat(bystander.closedBecause()).isNull();
        assertThat(bystander.corrections()).isZero();
    }

    private String reasonOf(TestClient client) {
        match.stepUntil(() -> client.closedBecause() != null);
        return client.closedBecause();
    }

    @Test
    void theAuthenticatorNamesAdmitsAndRefuses() {
        match.setAuthenticator(ticket -> switch (ticket) {
            case "good" -> completedFuture(Admission.as("Hana"));
            case "broken" -> failedFuture(new IllegalStateException("the database is down"));
            case "slow" -> new CompletableFuture<>();
            default -> completedFuture(Admission.refused("that ticket has expired"));
        });

        TestClient hana = match.tryToJoin(Controller.IDLE, "good");
        assertThat(match.tryToJoin(Controller.IDLE, "old").closedBecause()).isEqualTo("that ticket has expired");
        assertThat(match.tryToJoin(Controller.IDLE, "broken").closedBecause())
                .contains("could not check")
                .doesNotContain("database");
        assertThat(match.tryToJoin(Controller.IDLE, "slow").closedBecause())
                .contains("handshake took more than 30 seconds");
        TestClient hanaAgain = match.tryToJoin(Controller.IDLE, "good");

        assertThat(reasonOf(hana)).contains("connected again");
        assertThat(hanaAgain.player().name()).isEqualTo("Hana");
        assertThat(logOf(server)).containsExactly("Player 1 joins", "Hana joins");
    }

    @Test
    void aFullServerTurnsClientsAwayAndAKickGivesItsReasonAsPlainText() {
        match.simulation().join(Controller.IDLE);
        match.join(Controller.IDLE);
        TestClient last = match.join(Controller.IDLE);
        assertThat(match.tryToJoin(Controller.IDLE, "").closedBecause())
                .isEqualTo("the server is full, with 4 players");

        riderOf(last, match).player().kick("spam\n\u001b[2Jagain");

        assertThat(reasonOf(last)).isEqualTo("kicked: spam??[2Jagain");
        assertThat(match.join(Controller.IDLE).isPlaying()).isTrue();
    }

    @Test
    void gameCodeThatThrowsOnAMessageOrInputCostsOnlyItsSender() {
        TestClient talker = match.join(Controller.IDLE);
        talker.player().send(new Plea(0, 0, ""));
        assertThat(reasonOf(talker)).contains("could not handle");

        // The client's copy of the pawn would throw too, so this one speaks the protocol by hand.
        RawMatch raw = new RawMatch(simulation -> {});
        Link link = raw.link();
        Client cheat = raw.connect(link, Controller.IDLE);
        raw.step(60);
        for (int copy = 0; copy < 3; copy++) {
            sendInputs(raw, link, new Reins(Vec2.ZERO, false, Vec2.ZERO, 1), 30);
        }
        raw.step(60);

        assertThat(cheat.closedBecause()).contains("could not handle this client's input");
        assertThat(raw.simulation.world().all(Player.class)).isEmpty();
    }

    @Test
    void extraInputsBuyNoExtraSpeed() {
        RawMatch raw = new RawMatch(simulation -> {});
        Link link = raw.link();
        raw.connect(link, Controller.IDLE);
        raw.step(60);

        for (int tick = 0; tick < 120; tick++) {
            for (int copy = 0; copy < 5; copy++) {
                sendInputs(raw, link, new Reins(Vec2.X, tick % 2 == 0, Vec2.ZERO, 0), 100 + copy);
            }
            raw.step(1);
        }

        assertThat(raw.simulation.world().first(Rider.class).transform().xy().x())
                .isBetween(1f, 2.001f);
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY})
    void numbersThatAreNotFiniteNeverReachGameCode(float poison) {
        TestClient talker = match.join(Controller.IDLE);
        TestClient aimer = match.join(Controller.IDLE);
        talker.player().send(new Plea(1, poison, ""));
        aimer.setController(pawn -> new Reins(Vec2.ZERO, true, new Vec2(poison, 0), 0));

        while (talker.closedBecause() == null || aimer.closedBecause() == null) {
            match.step();
            assertThat(server.all(Settler.class)).allMatch(settler -> settler.gold == 0);
            assertThat(server.all(Rider.class)).allMatch(rider -> rider.shots == 0);
            assertThat(server.tick()).isLessThan(600);
        }

        assertThat(List.of(talker.closedBecause(), aimer.closedBecause()))
                .allMatch(reason -> reason.contains("not a finite FLOAT"));
    }

    @Test
    void aBurstOfMessagesWaitsItsTurnAndAFloodIsCutOff() {
        TestClient eager = match.join(Controller.IDLE);
        for (int i = 0; i < 1000; i++) {
            eager.player().send(new Plea(10, 0, ""));
        }
        match.step(60);
        assertThat(server.all(Settler.class).get(1).gold).isBetween(250, 750);
        match.step(180);
        assertThat(server.all(Settler.class).get(1).gold).isEqualTo(1000);

        assertThatThrownBy(() -> eager.player().send(new Plea(1, 0, "x".repeat(300_000))))
                .hasMessageContaining("over the limit of 262144");
        for (int i = 0; i < 20_000; i++) {
            eager.player().send(new Plea(10, 0, ""));
        }
        assertThat(reasonOf(eager)).contains("more than 500 messages a second");
    }

    @Test
    void strangersAreCountedBoundedAndBarelyLogged() {
        logger.setLevel(Level.INFO);
        RawMatch raw = new RawMatch(simulation -> {});
        List<Link> silent = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            silent.add(raw.link());
        }
        Client honest = raw.connect(Controller.IDLE);
        raw.step(120);
        logger.setLevel(null);

        assertThat(honest.simulation()).isNotNull();
        assertThat(raw.server.totals().refusedClients()).isEqualTo(silent.size() + 1 - 256);
        assertThat(logged).filteredOn(line -> line.contains("turned away")).hasSize(10);
    }

    @Test
    void aClientThatGetsDamagedSnapshotsPlaysOnOrLeavesWithAReason() {
        int disconnected = 0;
        for (int seed = 0; seed < 60; seed++) {
            RandomStream random = new RandomStream(seed);
            RawMatch raw = new RawMatch(simulation -> simulation.world().spawn(Stone.class).velocity = Vec2.X);
            boolean[] damaging = {false};
            Client victim = raw.connect(
                    RawMatch.tapped(raw.link(), bytes -> {
                        byte[] damaged = bytes.clone();
                        damaged[random.nextInt(damaged.length)] ^= (byte) (damaging[0] ? 1 << random.nextInt(8) : 0);
                        return damaged;
                    }),
                    Prairie.riding(Vec2.X));
            raw.step(60);
            damaging[0] = true;
            raw.step(120);
            if (victim.closedBecause() != null) {
                assertThat(victim.closedBecause()).contains("malformed");
                disconnected++;
            }
        }
        assertThat(disconnected).isGreaterThan(30);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void twoRunsThatDifferOnlyInWhatIsHiddenSendTheSameBytes(long seed) {
        List<String> plain = bytesSentWithSecrets(seed, 0, false);

        assertThat(bytesSentWithSecrets(seed, 1, false)).hasSizeGreaterThan(200).isEqualTo(plain);
        assertThat(bytesSentWithSecrets(seed, 1, true))
                .as("a change that is not hidden")
                .isNotEqualTo(plain);
    }

    private static List<String> bytesSentWithSecrets(long seed, int secrets, boolean leak) {
        RawMatch raw = new RawMatch(simulation -> {});
        World world = raw.simulation.world();
        Player rival = raw.simulation.joinBot(Controller.IDLE);
        List.of(Stone.class, Prairie.Cloud.class, Prairie.Boulder.class)
                .forEach(type -> world.spawn(type).setOwner(rival));
        world.spawn(Diary.class).setOwner(rival);
        world.spawn(Plan.class).team = 1;
        world.spawn(Bush.class).transform().translate(500, 0, 0);
        List<String> sent = new ArrayList<>();
        raw.connect(
                RawMatch.tapped(raw.link(), bytes -> {
                    sent.add(HexFormat.of().formatHex(bytes));
                    return bytes;
                }),
                Prairie.riding(Vec2.X));

        RandomStream open = new RandomStream(seed);
        RandomStream hidden = new RandomStream(seed + 100);
        for (int tick = 0; tick < 600; tick++) {
            Stone stone = world.all(Stone.class).get(open.nextInt(3));
            stone.velocity = open.chance(0.02f) ? open.inCircle(open.nextInt(2)) : stone.velocity;
            if (hidden.chance(0.3f * secrets)) {
                Stone any = world.all(Stone.class).get(hidden.nextInt(3));
                any.buried++;
                any.vein++;
                any.cracks = leak ? 1 : 0;
                world.first(Diary.class).page++;
                world.first(Plan.class).step++;
                world.first(Bush.class).berries++;
                ((Rider) rival.pawn()).purse++;
            }
            raw.step(1);
        }
        return sent;
    }

    /** Sends one input for each of the coming frames. */
    private static void sendInputs(RawMatch raw, Link link, Reins reins, int frames) {
        StateClass pawnClass = StateClass.of(Rider.class);
        long now = raw.simulation.world().tick();
        int[] words = pawnClass.input().encode(reins);
        var inputs = new InputPacket.Inputs(
                raw.simulation.world().first(Rider.class).id(),
                pawnClass,
                LongStream.range(now, now + frames)
                        .mapToObj(frame -> new InputPacket.Input(frame, words))
                        .toList());
        link.sendDatagram(new InputPacket(0, 0, now + frames - 1, ViewReport.NONE, 0, 0, 0, inputs)
                .encode(ClassTable.of(Engine.of(raw.simulation).catalog()))
                .toBytes());
    }
}
