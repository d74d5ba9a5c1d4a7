package dev.madang.testkit;

import static dev.madang.testkit.Park.ROUGH;
import static dev.madang.testkit.Workshop.logOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.testkit.Workshop.Glint;
import dev.madang.testkit.Workshop.Job;
import dev.madang.testkit.Workshop.Jobs;
import dev.madang.testkit.Workshop.Nail;
import dev.madang.testkit.Workshop.Worker;
import dev.madang.world.Controller;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sequences, events, pools, cosmetics and rewinds, over a network. */
class ToolkitTest {
    private final TestMatch match = new TestMatch(Workshop.class, ROUGH);
    private final World server = match.server();
    private final Jobs jobs = new Jobs();
    private final TestClient client = match.join(jobs);
    private final TestClient watcher = match.join(Controller.IDLE);

    @BeforeEach
    void settle() {
        match.step(60);
    }

    private Worker worker() {
        return server.first(Worker.class);
    }

    private void perform(Job job) {
        jobs.queue.add(job);
        match.stepUntil(jobs.queue::isEmpty);
    }

    @Test
    void sequencesEventsAndPoolsArePredicted() {
        for (int i = 0; i < 10; i++) {
            perform(Job.HAMMER);
            perform(Job.NAIL);
            match.step(25);
            assertThat(client.copyOf(worker()).count).isEqualTo(3 * (i + 1));
        }
        match.step(60);

        assertThat(client.corrections()).as(client.lastCorrection()).isZero();
        match.assertClientsAgree();
    }

    @Test
    void aCosmeticShowsAtOnceAndOnceThoughItsTickRunsAgainAndAgain() {
        for (int i = 0; i < 12; i++) {
            if (i == 4) {
                perform(Job.SPARK);
                assertThat(logOf(client.world())).containsExactly("sparkle");
            }
            worker().transform().translate(1, 0, 0);
            match.step();
        }
        match.step(90);

        assertThat(client.corrections()).isGreaterThanOrEqualTo(5);
        for (World world : List.of(server, client.world(), watcher.world())) {
            assertThat(logOf(world)).containsExactly("sparkle");
            assertThat(world.all(Glint.class)).hasSize(1);
        }
    }

    @Test
    void aCosmeticThatNeverHappenedIsTakenBack() {
        worker().tired = true;
        perform(Job.SPARK);
        assertThat(client.world().all(Glint.class)).hasSize(1);

        match.step(60);

        assertThat(client.world().all(Glint.class)).isEmpty();
        assertThat(logOf(watcher.world())).isEmpty();
    }

    @Test
    void aCosmeticThatTheClientDidNotPredictIsNotTakenForOneThatItDid() {
        perform(Job.SPARK);
        long predictedTick = client.world().tick();
        match.stepUntil(() -> server.tick() >= predictedTick - 2);
        worker().tired = true;
        worker().send(new Workshop.Sparkle(1));
        match.step(60);

        assertThat(logOf(client.world())).containsExactly("sparkle", "sparkle");
        assertThat(client.world().all(Glint.class)).hasSize(1);
    }

    @Test
    void nothingOfAPooledActorsEarlierLifeShowsOnAnyPeer() {
        Nail first = server.spawn(Workshop.NAIL, nail -> nail.bends = 4);
        first.transform().setPosition(new Vec2(50, 0));
        server.spawn(Workshop.Loot.class).transform().setParent(first);
        match.stepUntil(() -> !first.isAlive());

        Nail second = server.spawn(Workshop.NAIL);
        Ref<Nail> reused = Ref.to(second);
        assertThat(second).isSameAs(first);
        int[] drawn = {0};
        for (int i = 0; i < 60; i++) {
            match.step();
            watcher.draw(() -> {
                Nail copy = reused.get(watcher.world());
                if (copy != null) {
                    drawn[0]++;
                    assertThat(copy.transform().xy()).isEqualTo(Vec2.ZERO);
                    assertThat(copy.transform().children()).isEmpty();
                }
            });
        }

        assertThat(drawn[0]).isGreaterThan(10);
        for (World world : List.of(server, client.world(), watcher.world())) {
            assertThat(logOf(world)).containsExactly("bent 0 to 4");
        }
    }

    @Test
    void aPooledActorThatIsDespawnedTwiceGoesToOneOwnerOnEveryPeer() {
        Nail spent = server.spawn(Workshop.NAIL);
        match.stepUntil(() -> watcher.world().first(Nail.class) != null);
        spent.despawn();
        spent.despawn();
        match.step();
        spent.despawn();
        match.step();

        server.spawn(Workshop.NAIL, nail -> nail.bends = 1);
        server.spawn(Workshop.NAIL, nail -> nail.bends = 2);

        for (World world : List.of(server, client.world(), watcher.world())) {
            match.stepUntil(() -> world.all(Nail.class).size() == 2);
            assertThat(world.all(Nail.class)).extracting(nail -> nail.bends).containsExactly(1, 2);
        }
    }

    @Test
    void clientsFollowARewindAndThenPredictAgain() {
        for (int i = 0; i < 60; i++) {
            perform(Job.COUNT);
        }
        match.step(20);
        long tick = server.tick();

        for (int i = 0; i < 50; i++) {
            server.rewind(server.deltaTime());
            match.step();
        }
        assertThat(client.world().tick()).isLessThan(tick - 30);
        match.step(60);
        long corrections = client.corrections();
        perform(Job.HAMMER);
        match.step(60);

        assertThat(worker().count).isBetween(15, 35);
        assertThat(client.corrections()).isEqualTo(corrections);
        match.assertClientsAgree();
    }

    @Test
    void aClientThatJoinedAfterTheMomentOfARewindPlaysOn() {
        Jobs lateJobs = new Jobs();
        TestClient late = match.join(lateJobs);
        server.spawn(Workshop.Vault.class);
        match.step(10);

        server.rewind(1.5f);
        match.step(90);
        lateJobs.queue.add(Job.COUNT);
        match.step(60);

        assertThat(late.closedBecause()).isNull();
        assertThat(((Worker) late.player().pawn()).count).isEqualTo(1);
        match.assertClientsAgree();
    }
}
