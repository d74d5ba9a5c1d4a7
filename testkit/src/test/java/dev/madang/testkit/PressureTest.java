package dev.madang.testkit;

import static dev.madang.testkit.Park.ROUGH;
import static dev.madang.testkit.Prairie.logOf;
import static dev.madang.testkit.Prairie.riderOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.SyncTest;
import dev.madang.internal.engine.TimeState;
import dev.madang.internal.record.GlobalState;
import dev.madang.internal.record.WorldState;
import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.Prairie.Canyon;
import dev.madang.testkit.Prairie.Cargo;
import dev.madang.testkit.Prairie.Climber;
import dev.madang.testkit.Prairie.Greeting;
import dev.madang.testkit.Prairie.Plea;
import dev.madang.testkit.Prairie.Post;
import dev.madang.testkit.Prairie.Reins;
import dev.madang.testkit.Prairie.Rider;
import dev.madang.testkit.Prairie.Settler;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PressureTest {
    private final TestMatch match = new TestMatch(Prairie.class, ROUGH);
    private final World server = match.server();
    private final TestClient client = match.join(Controller.IDLE);
    private final TestClient other = match.join(Controller.IDLE);

    private Settler settlerOf(TestClient of) {
        return (Settler) Ref.to(of.player()).get(server);
    }

    @Test
    void ownershipMovesWithItsCallbacksSecretsAndPredictionAndWhatWasInFlightIsCounted() {
        client.setController(Prairie.riding(Vec2.X));
        other.setController(Prairie.riding(Vec2.Y));
        Ref<Rider> horse = Ref.to(riderOf(client, match));
        horse.get(server).purse = 50;
        match.step(60);

        settlerOf(other).possess(horse.get(server));
        client.player().send(new Plea(1, 0, "sent beside the inputs that are dropped"));
        match.step(90);

        assertThat(logOf(client.world())).containsExactly("gained Rider#3", "lost Rider#3");
        assertThat(logOf(other.world())).containsExactlyInAnyOrder("gained Rider#5", "lost Rider#5", "gained Rider#3");
        assertThat(List.of(client, other))
                .extracting(each -> horse.get(each.world()).purse)
                .containsExactly(0, 50);
        assertThat(horse.get(other.world()).transform().xy().y())
                .isGreaterThan(horse.get(server).transform().xy().y());
        assertThat(match.refusedInputs()).isPositive();
        assertThat(settlerOf(client).gold).isEqualTo(10);
        assertThat(client.closedBecause()).isNull();
    }

    @Test
    void aFieldThatAlwaysNotifiesDoesSoAgainWhenTheServerConfirmsIt() {
        match.step(60);
        boolean[] fired = {false};
        client.setController(Controller.of(Rider.class, rider -> {
            Reins reins = new Reins(Vec2.ZERO, !fired[0], new Vec2(99, 99), 0);
            fired[0] = true;
            return reins;
        }));
        match.step(60);

        assertThat(client.corrections()).isZero();
        assertThat(logOf(client.world()))
                .filteredOn(line -> line.startsWith("shots"))
                .containsExactly("shots 0 to 1", "shots 0 to 1");
        assertThat(logOf(other.world()))
                .filteredOn(line -> line.startsWith("shots"))
                .containsExactly("shots 0 to 1");
    }

    /** The target runs at 6 m/s and is 0.2 m in radius, so two ticks of error would miss. */
    @ParameterizedTest
    @CsvSource({"0, true", "200, true", "900, false"})
    void aShotAtTheDrawnPositionOfARunnerHitsWithinTheCappedWindow(int lag, boolean hits) {
        SyncTest.watch(match.simulation());
        client.setConditions(Conditions.lag(lag).loss(2));
        other.setController(Prairie.riding(new Vec2(6, 0)));
        Ref<Rider> target = Ref.to(riderOf(other, match));
        match.step(90);
        Vec2[] drawn = {Vec2.ZERO};
        int[] countdown = {300};
        client.setController(Controller.of(
                Rider.class, rider -> new Reins(Vec2.ZERO, --countdown[0] < 0 && countdown[0] % 10 == 0, drawn[0], 0)));

        for (int i = 0; i < 600; i++) {
            match.step();
            client.draw(() -> drawn[0] = target.get(client.world()).transform().xy());
        }

        Rider shooter = riderOf(client, match);
        assertThat(shooter.shots).isGreaterThan(20);
        assertThat(shooter.hits).isEqualTo(hits ? shooter.shots : 0);
    }

    @Test
    void aDroppedPlayerComesBackToTheSameState() {
        Ref<Settler> settler = Ref.to(settlerOf(client));
        settler.get(server).gold = 7;
        client.drop();
        match.step(120);
        assertThat(settler.get(other.world()).isConnected()).isFalse();

        client.reconnect();
        match.stepUntil(client::isPlaying);
        client.setController(Prairie.riding(Vec2.X));
        match.step(400);

        assertThat(client.player().id()).isEqualTo(settler.id());
        assertThat(((Settler) client.player()).gold).isEqualTo(7);
        assertThat(settler.get(other.world()).isConnected()).isTrue();
        assertThat(riderOf(client, match).transform().xy().x()).isGreaterThan(5);
        assertThat(logOf(server)).containsExactly("Player 1 joins", "Player 2 joins");
    }

    @Test
    void aPlayerWhoStaysAwayTooLongLeavesIsToldSoAndCanJoinAnew() {
        long id = client.player().id();
        client.drop();
        match.step(6 * 60);
        client.reconnect();
        match.stepUntil(() -> client.closedBecause() != null);
        assertThat(client.closedBecause()).contains("too late");
        client.reconnect();
        match.stepUntil(client::isPlaying);

        assertThat(client.player().id()).isNotEqualTo(id);
        assertThat(logOf(server)).endsWith("Player 1 leaves", "Player 1 joins");
    }

    @Test
    void theLevelChangesAndNobodyIsDropped() {
        client.setController(pawn -> new Reins(Vec2.X, false, Vec2.ZERO, 0));
        server.spawn(Post.class);
        settlerOf(client).gold = 7;
        match.step(60);
        List<String> oldLog = logOf(client.world());

        settlerOf(client).send(new Greeting("farewell"));
        match.step(2);
        server.changeLevel(Canyon.class, canyon -> canyon.depth = 3);
        match.step(180);

        assertThat(server.all(Player.class)).hasSize(2);
        assertThat(client.world().all(Post.class)).isEmpty();
        assertThat(((Settler) client.player()).gold).isEqualTo(7);
        assertThat(client.player().pawn()).isInstanceOf(Climber.class);
        assertThat(client.player().pawn().transform().xy().y()).isGreaterThan(5);
        assertThat(oldLog).endsWith("farewell");
        assertThat(logOf(client.world())).containsExactly("welcome");
        client.setController(Controller.IDLE);
        match.step(60);
        match.assertClientsAgree();
    }

    @Test
    void twelveMegabytesArriveWhileSnapshotsFlowAndAClientThatStopsReadingIsDroppedAlone() {
        byte[] bytes = new byte[12 << 20];
        RandomStream random = new RandomStream(1);
        for (int i = 0; i < bytes.length; i += 3) {
            bytes[i] = (byte) random.nextLong();
        }
        client.setController(Prairie.riding(Vec2.X));
        other.stall(40);
        settlerOf(client).send(new Cargo(bytes));
        settlerOf(other).send(new Cargo(bytes));
        Ref<Settler> reader = Ref.to(settlerOf(client));

        long mostInASecond = 0;
        for (int second = 1; ((Settler) client.player()).cargoHash == 0; second++) {
            long before = client.bytesReceived();
            reader.get(server).gold = second;
            match.step(60);
            assertThat(((Settler) client.player()).gold).isEqualTo(second);
            assertThat(second).isLessThan(25);
            mostInASecond = Math.max(mostInASecond, client.bytesReceived() - before);
        }
        match.stepUntil(() -> other.closedBecause() != null);

        assertThat(((Settler) client.player()).cargoHash).isEqualTo(Arrays.hashCode(bytes));
        assertThat(mostInASecond).as("a megabyte for each round trip").isLessThan(8 << 20);
        assertThat(other.closedBecause()).isEqualTo("this client stopped reading what the server sends");
        assertThat(client.closedBecause()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"65536", "2147483648", "4294967296"})
    void nothingChangesWhenTheTickPassesAPowerOfTwo(long boundary) {
        RawMatch raw = new RawMatch(simulation -> {
            simulation.world().spawn(Post.class).transform().translate(3, 4, 0);
            WorldState state = Engine.of(simulation).state().copy();
            GlobalState old = state.globals();
            Engine.of(simulation)
                    .state()
                    .restore(new WorldState(
                            new GlobalState(old.seed(), new TimeState(boundary - 200, false, 1), old.lastId(), 0),
                            state.records()));
        });
        var runner = raw.connect(Prairie.riding(Vec2.X));
        var watcher = raw.connect(Controller.IDLE);
        raw.step(120);

        Ref<Rider> rider =
                Ref.to((Rider) runner.simulation().world().localPlayer().pawn());
        for (int i = 0; i < 300; i++) {
            float before =
                    rider.get(watcher.simulation().world()).transform().xy().x();
            raw.step(1);
            assertThat(rider.get(watcher.simulation().world()).transform().xy().x() - before)
                    .isBetween(0f, 2.2f / 60);
            assertThat(watcher.simulation()
                            .world()
                            .first(Post.class)
                            .transform()
                            .xy())
                    .isEqualTo(new Vec2(3, 4));
        }

        assertThat(raw.simulation.world().tick()).isGreaterThan(boundary);
        assertThat(runner.totals().corrections()).isZero();
    }
}
