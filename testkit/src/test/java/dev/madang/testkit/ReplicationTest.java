package dev.madang.testkit;

import static dev.madang.testkit.Park.ROUGH;
import static dev.madang.testkit.Park.logOf;
import static dev.madang.testkit.Park.runnerOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.Park.Badge;
import dev.madang.testkit.Park.Runner;
import dev.madang.testkit.Park.Sign;
import dev.madang.testkit.Park.Tracker;
import dev.madang.testkit.Park.Trap;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.Ref;
import dev.madang.world.Snapshot;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplicationTest {
    private final TestMatch match = new TestMatch(Park.class, ROUGH);
    private final World server = match.server();

    @Test
    void eachFieldReachesOnlyItsAudience() {
        TestClient owner = match.join(Controller.IDLE);
        TestClient other = match.join(Controller.IDLE);
        Sign sign = server.spawn(Sign.class);
        sign.setOwner(runnerOf(owner, match).player());
        sign.color = 1;
        sign.pin = 1234;
        sign.cost = 99;
        sign.add(new Tracker());
        server.spawn(Trap.class);
        runnerOf(owner, match).secret = 7;
        match.step(60);

        assertThat(owner.copyOf(sign))
                .extracting(s -> s.color, s -> s.pin, s -> s.cost)
                .containsExactly(1, 1234, 5);
        assertThat(other.copyOf(sign))
                .extracting(s -> s.color, s -> s.pin, s -> s.cost)
                .containsExactly(1, 0, 5);
        assertThat(owner.copyOf(sign).find(Tracker.class)).isNull();
        assertThat(owner.copyOf(runnerOf(owner, match)).secret).isZero();
        assertThat(owner.world().all(Trap.class)).isEmpty();
        match.assertClientsAgree();
    }

    @Test
    void anActorAppearsByOneRuleOnAHostAClientAndALateJoiner() {
        match.simulation().join(Controller.IDLE);
        TestClient early = match.join(Controller.IDLE);
        server.spawn(Sign.class, sign -> {
            sign.text = "stop";
            sign.color = 3;
        });
        match.step(60);
        TestClient late = match.join(Controller.IDLE);
        match.step(60);

        for (World world : List.of(server, early.world(), late.world())) {
            assertThat(logOf(world)).containsExactly("text blank to stop in color 3", "color 0 to 3");
        }
    }

    @Test
    void aChangeNotifiesOnceWithTheOldValue() {
        TestClient owner = match.join(Park.running(Vec2.X));
        TestClient other = match.join(Controller.IDLE);
        for (int health : new int[] {70, 20}) {
            runnerOf(owner, match).health = health;
            match.step(60);
        }

        for (World world : List.of(server, owner.world(), other.world())) {
            assertThat(logOf(world)).containsExactly("health 100 to 70", "health 70 to 20");
        }
    }

    @Test
    void componentsAndParentsReplicate() {
        TestClient client = match.join(Controller.IDLE);
        Ref<Sign> sign = Ref.to(server.spawn(Sign.class));
        match.step(30);

        sign.get(server).add(new Badge()).rank = 2;
        sign.get(server).transform().setParent(runnerOf(client, match));
        match.step(30);
        assertThat(sign.get(client.world()).component(Badge.class).rank).isEqualTo(2);
        assertThat(sign.get(client.world()).transform().parent())
                .isSameAs(client.player().pawn());

        sign.get(server).component(Badge.class).setEnabled(false);
        match.step(30);
        assertThat(sign.get(client.world()).component(Badge.class).isEnabled()).isFalse();

        sign.get(server).component(Badge.class).remove();
        match.step(30);
        assertThat(sign.get(client.world()).find(Badge.class)).isNull();
    }

    @Test
    void aLeaverVanishesForTheOthers() {
        TestClient stayer = match.join(Controller.IDLE);
        TestClient leaver = match.join(Controller.IDLE);
        match.step(30);
        assertThat(stayer.world().all(Player.class)).hasSize(2);

        leaver.leave();
        match.step(90);

        assertThat(stayer.world().all(Player.class)).containsExactly(stayer.player());
        assertThat(stayer.world().all(Runner.class)).hasSize(1);
    }

    @Test
    void aPlayerWhomTheRulesDespawnIsDisconnected() {
        TestClient client = match.join(Controller.IDLE);
        Ref<Runner> runner = Ref.to(runnerOf(client, match));

        runner.get(server).player().despawn();
        match.stepUntil(() -> client.closedBecause() != null);

        assertThat(client.closedBecause()).isEqualTo("the server removed this player");
        assertThat(runner.get(server)).isNull();
    }

    @Test
    void aRemotePawnIsDrawnAtAnEvenPace() {
        TestClient watcher = match.join(Controller.IDLE);
        Ref<Runner> runner = Ref.to(runnerOf(match.join(Park.running(Vec2.X)), match));
        match.step(120);

        List<Float> drawn = new ArrayList<>();
        for (int frame = 0; frame < 1200; frame++) {
            match.step();
            watcher.draw(
                    () -> drawn.add(runner.get(watcher.world()).transform().xy().x()));
        }

        float pace = Runner.SPEED / 60;
        for (int i = 1; i < drawn.size(); i++) {
            assertThat(drawn.get(i) - drawn.get(i - 1)).isBetween(0.85f * pace, 1.15f * pace);
        }
    }

    @Test
    void anActorThatStartsToMoveDoesNotCreepFirst() {
        TestClient client = match.join(Controller.IDLE);
        Ref<Sign> sign = Ref.to(server.spawn(Sign.class));
        match.step(100);

        sign.get(server).transform().translate(10, 0, 0);
        List<Float> seen = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            match.step();
            seen.add(sign.get(client.world()).transform().xy().x());
        }

        assertThat(seen).startsWith(0f).endsWith(10f).isSorted();
        assertThat(seen.stream().filter(x -> x > 0 && x < 10).findFirst().orElse(5f))
                .isLessThan(9);
    }

    @Test
    void stillActorsCostNoBytes() {
        TestClient client = match.join(Controller.IDLE);
        match.step(120);
        long empty = bytesIn(client, 300);

        for (int i = 0; i < 2000; i++) {
            server.spawn(Sign.class).transform().setPosition(i, 0, 0);
        }
        match.step(240);

        match.assertClientsAgree();
        assertThat(bytesIn(client, 300)).isLessThan(empty * 5 / 4);
    }

    @Test
    void anActorLargerThanADatagramArrivesAndThenChangesCheaply() {
        TestClient client = match.join(Controller.IDLE);
        Ref<Sign> sign = Ref.to(server.spawn(Sign.class));
        RandomStream random = new RandomStream(1);
        for (int i = 0; i < 2000; i++) {
            sign.get(server).scribbles.add(random.nextLong());
        }
        match.step(120);
        match.assertClientsAgree();

        sign.get(server).scribbles.set(1000, 0L);

        assertThat(bytesIn(client, 60)).isLessThan(2000 * Long.BYTES / 2);
        match.assertClientsAgree();
    }

    @Test
    void clientsFollowARestoreOnTheServer() {
        TestClient client = match.join(Controller.IDLE);
        Ref<Sign> old = Ref.to(server.spawn(Sign.class));
        match.step(30);
        Snapshot before = match.simulation().capture();
        old.get(server).despawn();
        server.spawn(Sign.class);
        runnerOf(client, match).health = 1;
        match.step(30);

        match.simulation().restore(before);
        server.spawn(Runner.class);
        match.step(60);

        assertThat(old.get(client.world())).isNotNull();
        match.assertClientsAgree();
    }

    @Test
    void theAgreementCheckNamesWhatDiffers() {
        TestClient client = match.join(Controller.IDLE);
        Ref<Sign> sign = Ref.to(server.spawn(Sign.class));
        match.step(60);

        client.setConditions(Conditions.PERFECT.loss(100));
        sign.get(server).color = 4;
        match.step(30);

        assertThatThrownBy(match::assertClientsAgree).hasMessage("On client 1, Sign#4.color is 0, not 4");
    }

    private long bytesIn(TestClient client, int ticks) {
        long before = client.bytesReceived();
        match.step(ticks);
        return client.bytesReceived() - before;
    }
}
